import {
  createGame,
  draw,
  GameError,
  isUpdateNext,
  step,
  type Frame,
  type Game,
  type GameOptions,
  type TickInput,
} from '../..';
import type { LoadedContent } from '../content';
import { phrase, wordingOf } from '../../../../locale/phrase';
import type { Play } from '../../../../playback/plays/play';

/** Over four hours of transitions, with no update between them. */
const MOST_STEPS_BETWEEN_UPDATES = 1_000_000;

/** One step, loading whatever it asks for on the way. */
export function stepNow(game: Game, loaded: LoadedContent, input: TickInput): void {
  while (!stepUntilHalted(game, loaded, input));
}

/** The same, but it returns false where the step is halted. The next call goes on from there. */
export function stepUntilHalted(game: Game, loaded: LoadedContent, input: TickInput): boolean {
  for (let stall = step(game, input); stall; stall = step(game, input)) {
    if (stall.kind === 'halted') return false;
    try {
      loaded.supply(stall);
    } catch (error) {
      if (stall.kind !== 'map' || !stall.askedBy) throw error;
      throw new GameError(phrase('game.askedBy', { cause: wordingOf(error), place: stall.askedBy }));
    }
  }
  return true;
}

/** Steps through transitions and pauses, with the buttons still held, until an update is next or the game ends. */
export function reachUpdate(game: Game, loaded: LoadedContent, input: TickInput): void {
  for (let steps = 0; !isUpdateNext(game) && !game.state.stage.ended; steps++) {
    if (steps > MOST_STEPS_BETWEEN_UPDATES) throw new GameError(phrase('game.endlessTransitions'));
    stepNow(game, loaded, input);
  }
}

/** One tick as plays count them: an update of the scene, and any transition that it begins. */
export function runTick(game: Game, loaded: LoadedContent, input: TickInput): void {
  stepNow(game, loaded, input);
  reachUpdate(game, loaded, input);
}

/** The whole picture, with every image that it uses loaded. */
export function drawNow(game: Game, loaded: LoadedContent): Frame {
  let frame = draw(game);
  for (; frame.lacking.length > 0; frame = draw(game)) {
    for (const { folder, name } of frame.lacking) loaded.supplyImage(folder, name);
  }
  return frame;
}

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
