import { isTroopBeaten } from '../rules';
import type { Game } from '../state/game';
import { isRunning, type Thread } from '../state/thread';
import type { StopReason } from '../state/wiring';
import { refreshPagesMidTick } from '../world';
import { finishScript } from './calls';
import { execute } from './execute';
import { programOf } from './program';
import { advanceWaits } from './waits';

export interface Turn {
  /** Notice an end or a wait that the very last step led to, rather than leaving it for the next turn. */
  looksPastBudget: boolean;
  /** The caller can suspend the tick, so the debugger may stop it. */
  canHalt: boolean;
  /** The caller can wait for a host that is out of time, even if the debugger may not stop it. */
  givesWay?: boolean;
}

const UNINTERRUPTED: Turn = { looksPastBudget: false, canHalt: false };
const GIVING_WAY: Turn = { ...UNINTERRUPTED, givesWay: true };
const STEPS_PER_TIME_CHECK = 32;

function spendSteps(game: Game, thread: Thread, turn: Turn, budget: number): StopReason {
  const { looksPastBudget, canHalt, givesWay = canHalt } = turn;
  const { state } = game;
  const { probe, isOutOfTime } = game.wiring;
  const stopsAtVictory = thread === state.battleThread && game.content.rules.battleScriptsStopAtVictory;

  while (thread.steps < budget || looksPastBudget) {
    const held = advanceWaits(game, thread);
    if (held) return held;
    refreshPagesMidTick(game);
    if (!isRunning(thread)) return 'ended';

    const frame = thread.frames[thread.depth - 1];
    const program = programOf(game, frame);
    const { pc } = frame;
    if (pc >= program.commands.length) {
      if (thread.depth === 1) {
        finishScript(game, thread);
        return 'ended';
      }
      thread.depth--;
      thread.steps++;
      continue;
    }
    if (thread.steps >= budget) break;
    if (
      (probe?.beforeCommand(thread, frame, program.commands[pc], canHalt) && canHalt) ||
      (givesWay && isOutOfTime?.())
    ) {
      state.interlude = { kind: 'debugger' };
      return 'interlude';
    }

    const oneByOne = probe !== null || state.stage.request !== null || (stopsAtVictory && isTroopBeaten(game));
    const until = isOutOfTime ? Math.min(budget, thread.steps + STEPS_PER_TIME_CHECK) : budget;
    const reason = execute(game, thread, program, oneByOne ? thread.steps + 1 : until);
    if (reason) return reason;
    if (stopsAtVictory && isTroopBeaten(game)) return 'scene';
  }
  return 'budget';
}

/** Goes on with a turn, until the steps spent in it reach the budget. */
export function resumeThread(
  game: Game,
  thread: Thread,
  turn: Turn,
  budget: number = game.content.rules.stepBudget,
): StopReason {
  if (!isRunning(thread)) return 'ended';
  game.wiring.probe?.turnStarts(thread);
  const reason = spendSteps(game, thread, turn, budget);
  refreshPagesMidTick(game);
  game.wiring.probe?.turnEnds(thread, reason);
  return reason;
}

/** A thread's turn, with a budget of its own. */
export function runThread(game: Game, thread: Thread, turn: Turn = UNINTERRUPTED): StopReason {
  thread.steps = 0;
  return resumeThread(game, thread, turn);
}

/** Part of a tick that yields whenever the host is out of time. Where it stands is not in the state. */
export type Haltable<Result = void> = Generator<void, Result>;

/** `runThread`, for a caller that has no cursor to go on from. */
export function* runHaltably(game: Game, thread: Thread): Haltable {
  thread.steps = 0;
  while (resumeThread(game, thread, GIVING_WAY) === 'interlude' && game.state.interlude?.kind === 'debugger') {
    game.state.interlude = null;
    yield;
  }
}
