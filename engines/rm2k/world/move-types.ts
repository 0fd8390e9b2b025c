import type { Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { restAfterStep, restAfterTurn } from './stepping';

/** How a page makes its event move by itself. */
export const MoveType = { still: 0, random: 1, vertical: 2, horizontal: 3, toward: 4, away: 5, route: 6 } as const;

/** The rest before an event's next move of its own. Random walkers vary theirs, so that they fall out of step. */
export function restFor(game: Game, event: Character, moveType: number): number {
  if (moveType === MoveType.random) return Math.floor((restAfterStep(event) * roll(game, 3, 6)) / 5);
  return moveType === MoveType.route ? restAfterTurn(event) : restAfterStep(event);
}
