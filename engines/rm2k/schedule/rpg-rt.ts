import { updateMessage } from '../message';
import { callCommonEvent, resumeThread, runThread, STEP_BUDGET, type Turn } from '../script';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import type { Cursor } from '../state/schedule';
import { clearThread, isRunning, type Thread } from '../state/thread';
import { dueCommonAutorun, isSwitchedOn, moveEvent, refreshPagesIfNeeded, updatePanorama } from '../world';
import {
  moveParty,
  readyParallel,
  renewEventTurns,
  renewPartyTurns,
  startForegroundEvent,
  updateEffects,
} from './parts';
import type { Scheduler } from './scheduler';

const OWN_BUDGET: Turn = { looksPastBudget: false, canHalt: true };

/** Notes where to come back to, if a script has asked for an interlude. */
function suspendsAt({ state }: Game, phase: Cursor['phase'], index: number): boolean {
  if (!state.interlude) return false;
  state.cursor.phase = phase;
  state.cursor.index = index;
  return true;
}

function giveTurn(game: Game, thread: Thread, resumes: boolean): void {
  if (resumes) resumeThread(game, thread, OWN_BUDGET);
  else runThread(game, thread, OWN_BUDGET);
}

/** `resumeAt` is the place of a suspended event, which finishes its turn whatever has changed; or -1. */
function runCommonParallels(game: Game, resumeAt: number): boolean {
  const { commonThreads } = game.state;
  const { commonevents } = game.content.database;
  for (let index = Math.max(0, resumeAt); index < commonThreads.length; index++) {
    const thread = commonThreads[index];
    if (index !== resumeAt && !isSwitchedOn(game, commonevents[thread.ownerId - 1])) continue;
    giveTurn(game, thread, index === resumeAt);
    if (suspendsAt(game, 'commonEvents', index)) return false;
  }
  return true;
}

function runMapEvents(game: Game, resumeAt: number): boolean {
  const { events } = game.state.map;
  for (let index = Math.max(0, resumeAt); index < events.length; index++) {
    const event = events[index];
    const resumes = index === resumeAt;
    if (!event.active || (event.page === 0 && !resumes)) continue;
    if (resumes || event.trigger === Trigger.parallel) {
      giveTurn(game, readyParallel(game, event), resumes);
      if (suspendsAt(game, 'mapEvents', index)) return false;
    }
    moveEvent(game, event);
  }
  return true;
}

function runParallels(game: Game, from: Cursor['phase'], index: number): boolean {
  if (from === 'mapEvents') return runMapEvents(game, index);
  return runCommonParallels(game, from === 'commonEvents' ? index : -1) && runMapEvents(game, -1);
}

/**
 * RPG_RT stacks a waiting map event on top of a common autorun, so both run, the map event first. No script can put
 * an event in line, so the search goes on from `from`, and returns how far it got.
 */
function startDueScripts(game: Game, from: number): number {
  const { foreground, map } = game.state;
  const common = dueCommonAutorun(game);
  if (common) callCommonEvent(game, foreground, common.id);
  for (let index = from; index < map.events.length; index++) {
    const event = map.events[index];
    if (!event.active) event.waitingExecution = false;
    if (!event.waitingExecution) continue;
    startForegroundEvent(game, event);
    return index;
  }
  return map.events.length;
}

/** The foreground scripts share one budget, and follow each other within the tick until it is spent. */
function runForeground(game: Game, resumes: boolean): boolean {
  const { foreground, stage } = game.state;
  let searched = 0;
  giveTurn(game, foreground, resumes);
  while (!suspendsAt(game, 'foreground', 0)) {
    if (isRunning(foreground) || foreground.steps >= STEP_BUDGET) return true;
    clearThread(foreground);
    if (stage.request && foreground.steps > 0) return true;
    searched = startDueScripts(game, searched);
    if (!isRunning(foreground)) return true;
    resumeThread(game, foreground, OWN_BUDGET);
  }
  return false;
}

function takeCursor({ state: { cursor } }: Game): Cursor['phase'] {
  const { phase } = cursor;
  cursor.phase = 'idle';
  return phase;
}

/** The order of the original runtime, which existing games depend on. */
export const rpgRt: Scheduler = {
  tick(game) {
    const from = takeCursor(game);
    refreshPagesIfNeeded(game);
    if (from === 'idle') {
      renewEventTurns(game);
      renewPartyTurns(game);
    }
    if (from !== 'afterMessage' && from !== 'foreground') {
      if (!runParallels(game, from, game.state.cursor.index)) return;
      moveParty(game);
      updateMessage(game);
      if (suspendsAt(game, 'afterMessage', 0)) return;
    }
    if (from !== 'foreground') updateEffects(game);
    if (runForeground(game, from === 'foreground')) updatePanorama(game);
  },

  enterMap(game) {
    const from = takeCursor(game);
    refreshPagesIfNeeded(game);
    if (from === 'idle') renewEventTurns(game);
    runParallels(game, from, game.state.cursor.index);
  },

  afterTeleport(game) {
    runForeground(game, takeCursor(game) === 'foreground');
  },

  /** The script runs on every nudge, so its waits pass faster while it is being bumped into. */
  nudgeEvent(game: Game, event: Character) {
    if (!event.active || event.page === 0) return;
    if (event.trigger === Trigger.parallel) runThread(game, readyParallel(game, event));
    // There is no coming back to the middle of someone else's step, so an interlude asked for here is lost.
    if (game.state.interlude) game.state.interlude = null;
    else moveEvent(game, event);
  },
};
