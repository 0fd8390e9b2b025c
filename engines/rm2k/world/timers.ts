import { TICKS_PER_SECOND, type Game } from '../state/game';
import { requestRefresh } from '../state/memory';
import type { Timer } from '../state/system';

export function timerSeconds(game: Game, which: 0 | 1): number {
  return (game.state.timers[which].frames / TICKS_PER_SECOND) | 0;
}

/** The first second shown lasts a whole second too. */
export function setTimer(game: Game, timer: Timer, seconds: number): void {
  timer.frames = (seconds + 1) * TICKS_PER_SECOND - 1;
  requestRefresh(game);
}

export function stopTimer(timer: Timer): void {
  timer.active = timer.visible = false;
}

export function updateTimers(game: Game): void {
  for (const timer of game.state.timers) {
    if (!timer.active || timer.frames <= 0 || (game.state.battle && !timer.battle)) continue;
    if (timer.frames-- % TICKS_PER_SECOND === 0) requestRefresh(game);
    if (timer.frames < TICKS_PER_SECOND) stopTimer(timer);
  }
}
