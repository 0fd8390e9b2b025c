import type { Game, SaveSlots } from '../../state/game';
import { readSave, writeSave } from '../../../../formats/lcf';
import type { Take } from './replay';

export function replaceSaves(game: Game, saves: SaveSlots): void {
  game.saves.clear();
  for (const [slot, save] of saves) game.saves.set(slot, save);
}

/** UTF-8 whatever the game's code page, which another machine may detect otherwise. */
const dialectOf = ({ content }: Game): Parameters<typeof writeSave>[1] => ({
  codePage: 65001,
  edition: content.edition.engine,
});

export function storeSaves(game: Game): Take['saves'] {
  return [...game.saves].map(([slot, save]) => [
    slot,
    save === 'damaged' ? null : new Uint8Array(writeSave(save, dialectOf(game))),
  ]);
}

export function readStoredSaves(game: Game, stored: Take['saves']): SaveSlots {
  return new Map(stored.map(([slot, bytes]) => [slot, bytes ? readSave(bytes, dialectOf(game)) : 'damaged']));
}
