import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { moveHero, moveVehicle } from '../world';
import { priority } from './priority';
import { rpgRt } from './rpg-rt';
import type { Scheduler } from './scheduler';

export { startCommonThreads } from './scheduler';

export function schedulerOf(game: Game): Scheduler {
  return game.state.options.scheduler === 'priority' ? priority : rpgRt;
}

export function nudge(game: Game, character: Character): void {
  if (character.role === 'event') schedulerOf(game).nudgeEvent(game, character);
  else if (character.role === 'hero') moveHero(game);
  else moveVehicle(game, character);
}
