import type { Game, SaveSlots } from '../../engine/state/game';

export function replaceSaves(game: Game, saves: SaveSlots): void {
  game.saves.clear();
  for (const [slot, save] of saves) game.saves.set(slot, save);
}
