import { updateMessage } from '../message';
import { callCommonEvent, resumeThread, runThread, type Turn } from '../script';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import type { Cursor } from '../state/schedule';
import { clearThread, isRunning } from '../state/thread';
import {
  dueCommonAutorun,
  isPresent,
  isSwitchedOn,
  moveEvent,
  refreshPagesIfNeeded,
  refreshPagesMidTick,
  updatePanorama,
} from '../world';
import {
  moveParty,
  readyParallel,
  renewEventTurns,
  renewPartyTurns,
  startForegroundEvent,
  updateEffects,
  type Scheduler,
} from './scheduler';

const TURN: Turn = { looksPastBudget: false, canHalt: true };
const DONE = -1;

/** One part of a tick. Both functions return `DONE`, or the place at which the tick was suspended. */
interface Stage {
  run(game: Game): number;
  /** What the cursor calls this stage. Only those that can be suspended have a name, and go on with `resume`. */
  phase?: Cursor['phase'];
  resume?(game: Game, index: number): number;
}

function uninterrupted(work: (game: Game) => void): Stage {
  return {
    run(game) {
      work(game);
      return DONE;
    },
  };
}

function commonEventsFrom(game: Game, first: number): number {
  const { state, content } = game;
  for (let index = first; index < state.commonThreads.length; index++) {
    const thread = state.commonThreads[index];
    if (!isSwitchedOn(game, content.database.commonevents[thread.ownerId - 1])) continue;
    runThread(game, thread, TURN);
    if (state.interlude) return index;
  }
  return DONE;
}

const COMMON_EVENTS: Stage = {
  phase: 'commonEvents',
  run: (game) => commonEventsFrom(game, 0),
  resume(game, index) {
    const thread = game.state.commonThreads.at(index);
    if (thread) resumeThread(game, thread, TURN);
    return game.state.interlude ? index : commonEventsFrom(game, index + 1);
  },
};

function mapEventsFrom(game: Game, first: number): number {
  const { state } = game;
  const { events } = state.map;
  for (let index = first; index < events.length; index++) {
    const event = events[index];
    if (!isPresent(event)) continue;
    if (event.trigger === Trigger.parallel) {
      runThread(game, readyParallel(game, event), TURN);
      if (state.interlude) return index;
    }
    moveEvent(game, event);
  }
  return DONE;
}

const MAP_EVENTS: Stage = {
  phase: 'mapEvents',
  run: (game) => mapEventsFrom(game, 0),
  resume(game, index) {
    if (index < 0) return mapEventsFrom(game, ~index);
    const event = game.state.map.events.at(index);
    if (event?.active) {
      resumeThread(game, readyParallel(game, event), TURN);
      if (game.state.interlude) return index;
      moveEvent(game, event);
    }
    return mapEventsFrom(game, index + 1);
  },
};

/** Accepting an inn's offer suspends the tick, with nothing left to do here. */
const PARTY_AND_MESSAGE: Stage = {
  phase: 'afterMessage',
  run(game) {
    moveParty(game);
    updateMessage(game);
    return game.state.interlude ? 0 : DONE;
  },
  resume: () => DONE,
};

/** The place of the first event from `first` on that is in line, or the list's end. Erased ones drop out of line. */
function nextInLine(events: readonly Character[], first: number): number {
  let index = first;
  for (; index < events.length; index++) {
    const event = events[index];
    if (!event.waitingExecution) continue;
    if (event.active) break;
    event.waitingExecution = false;
  }
  return index;
}

/** Runs foreground scripts one after another, on what is left of the budget that they share. */
function drainForeground(game: Game): number {
  const { state } = game;
  const { foreground } = state;
  // No stock script puts an event in line, so the search never goes back. A short autorun restarts thousands of times a tick.
  let place = 0;
  do {
    resumeThread(game, foreground, TURN);
    if (state.interlude) return 0;
    if (isRunning(foreground) || foreground.steps >= game.content.rules.stepBudget) break;
    clearThread(foreground);
    if (state.stage.request && foreground.steps > 0) break;

    // RPG_RT: both start at once, with the map event on top of the call stack.
    const common = dueCommonAutorun(game);
    if (common) callCommonEvent(game, foreground, common.id);
    const { events } = state.map;
    place = nextInLine(events, place);
    if (place < events.length) startForegroundEvent(game, events[place]);
  } while (isRunning(foreground));
  return DONE;
}

const FOREGROUND: Stage = {
  phase: 'foreground',
  run(game) {
    game.state.foreground.steps = 0;
    return drainForeground(game);
  },
  resume: drainForeground,
};

const RENEW_EVENTS = uninterrupted(renewEventTurns);
const WHOLE_TICK = [
  RENEW_EVENTS,
  uninterrupted(renewPartyTurns),
  COMMON_EVENTS,
  MAP_EVENTS,
  PARTY_AND_MESSAGE,
  uninterrupted(updateEffects),
  FOREGROUND,
  uninterrupted(updatePanorama),
];
const ENTRY_PASS = [RENEW_EVENTS, COMMON_EVENTS, MAP_EVENTS];
const AFTER_TELEPORT = [FOREGROUND];

/** Goes through the stages, from the one that the cursor names if it names one, until one is suspended. */
function runStages(game: Game, stages: readonly Stage[]): void {
  const { cursor } = game.state;
  const resumed = cursor.phase === 'idle' ? -1 : stages.findIndex(({ phase }) => phase === cursor.phase);
  for (let at = Math.max(resumed, 0); at < stages.length; at++) {
    const stage = stages[at];
    const stoppedAt = at === resumed && stage.resume ? stage.resume(game, cursor.index) : stage.run(game);
    if (stoppedAt === DONE) continue;
    cursor.phase = stage.phase ?? 'idle';
    cursor.index = stoppedAt;
    return;
  }
  cursor.phase = 'idle';
}

/** The order of the original runtime, which existing games depend on. */
export const rpgRt: Scheduler = {
  tick(game) {
    if (game.state.cursor.phase === 'idle') refreshPagesIfNeeded(game);
    else refreshPagesMidTick(game);
    runStages(game, WHOLE_TICK);
  },

  enterMap(game) {
    refreshPagesIfNeeded(game);
    runStages(game, ENTRY_PASS);
  },

  afterTeleport: (game) => runStages(game, AFTER_TELEPORT),

  /** RPG_RT: every bump is an extra turn for a parallel script, so its waits pass faster. */
  nudgeEvent(game, event) {
    if (!isPresent(event)) return;
    if (event.trigger === Trigger.parallel) runThread(game, readyParallel(game, event));
    // The cursor cannot point into another character's step, so a suspension asked for here is lost.
    if (game.state.interlude) game.state.interlude = null;
    else moveEvent(game, event);
  },
};
