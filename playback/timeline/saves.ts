import type { Game, SaveSlots } from '../../engine/state/game';
import { readSave, writeSave } from '../../formats/lcf';
import type { Take } from './replay';

const UTF_8 = { codePage: 65001 } as const;

export function replaceSaves(game: Game, saves: SaveSlots): void {
  game.saves.clear();
  for (const [slot, save] of saves) game.saves.set(slot, save);
}

export function storeSaves({ saves, content }: Game): Take['saves'] {
  const dialect = { ...UTF_8, edition: content.edition.engine };
  return [...saves].map(([slot, save]) => [slot, save === 'damaged' ? null : new Uint8Array(writeSave(save, dialect))]);
}

export function readStoredSaves(stored: Take['saves']): SaveSlots {
  return new Map(stored.map(([slot, bytes]) => [slot, bytes ? readSave(bytes, UTF_8) : 'damaged']));
}
