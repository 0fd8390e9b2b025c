// The Maniac patch's second memory, which all of a game's saves share.
import { readGlobalSave, writeGlobalSave, type GlobalSave } from '../../../formats/lcf/maniac-saves';
import { textCodec, UTF_8 } from '../../../formats/text';
import { GLOBAL_SAVE_FILE, readGameFile, writeGameFile } from '../state/files';
import type { Game } from '../state/game';

/** Throws a `FormatError` if the file is damaged, and then stays closed, so that nothing is written over it. */
export function openGlobalSave(game: Game): GlobalSave {
  if (game.state.globalSave) return game.state.globalSave;
  const bytes = readGameFile(game, GLOBAL_SAVE_FILE);
  const save = bytes ? readGlobalSave(bytes, textCodec(UTF_8)) : { switches: [], variables: [], strings: [] };
  return (game.state.globalSave = save);
}

export function storeGlobalSave(game: Game): void {
  const { globalSave } = game.state;
  if (globalSave) writeGameFile(game, GLOBAL_SAVE_FILE, writeGlobalSave(globalSave, textCodec(UTF_8)));
}

/** Writes it first. The patch does this by itself when the game goes to the title or ends. */
export function closeGlobalSave(game: Game): void {
  storeGlobalSave(game);
  game.state.globalSave = null;
}
