import { isPartyWipedOut } from '../rules';
import type { Game } from '../state/game';

/** Asks for the game over screen if the whole party has fallen outside a battle. */
export function checkGameOver(game: Game): boolean {
  if (game.state.battle || !isPartyWipedOut(game)) return false;
  game.state.stage.request = { kind: 'gameOver' };
  return true;
}
