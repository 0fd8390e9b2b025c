import { createGame, type Game, type GameOptions } from '../..';
import type { LoadedContent } from '../content';
import { reachUpdate, runTick } from './driver';
import type { Play } from './play';

export type AfterTick = (game: Game, tick: number) => void;

/** Plays from the start, and calls `afterTick` before the first tick and after each. It stops if the game ends. */
export function perform(
  loaded: LoadedContent,
  play: Play,
  options: Pick<GameOptions, 'saves' | 'scheduler'>,
  afterTick: AfterTick,
): Game {
  const game = createGame(loaded.content, { ...options, start: play.start, seed: play.seed });
  let buttons = 0;
  let next = 0;
  reachUpdate(game, loaded, buttons);
  afterTick(game, 0);
  for (let tick = 1; tick <= play.ticks && !game.state.stage.ended; tick++) {
    for (; next < play.input.length && play.input[next].tick <= tick; next++) buttons = play.input[next].buttons;
    runTick(game, loaded, buttons);
    afterTick(game, tick);
  }
  return game;
}
