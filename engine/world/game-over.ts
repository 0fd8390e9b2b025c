import { row } from '../state/content';
import type { Game } from '../state/game';

const DEATH = 1;

/** Asks for the game over screen if the whole party has fallen outside a battle. An empty party has not. */
export function checkGameOver({ state }: Game): boolean {
  const members = state.party.party;
  const isDown = (id: number): boolean => (row(state.actors, id)?.status[DEATH - 1] ?? 0) > 0;
  if (state.battle || members.length === 0 || !members.every(isDown)) return false;
  state.stage.request = { kind: 'gameOver' };
  return true;
}
