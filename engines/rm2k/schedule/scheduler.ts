import type { Character } from '../state/character';
import type { Game } from '../state/game';

/**
 * Each function runs until it is done or a script sets `state.interlude`. Calling it again, with the
 * interlude cleared, goes on from `state.cursor`.
 */
export interface Scheduler {
  tick(game: Game): void;
  /** Runs on entering a map, before it is shown. */
  enterMap(game: Game): void;
  /** Runs once the map is shown, if it was the foreground script that teleported there. */
  afterTeleport(game: Game): void;
  /** Gives an event that is in someone's way its turn early. */
  nudgeEvent(game: Game, event: Character): void;
}
