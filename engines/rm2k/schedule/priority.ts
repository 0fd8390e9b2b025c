import { updateMessage } from '../message';
import { resumeThread, type Turn } from '../script';
import { Trigger } from '../state/character';
import type { Game } from '../state/game';
import { TURN_CLASSES } from '../state/schedule';
import { clearThread, findThread, isRunning, Source, type Thread } from '../state/thread';
import { moveEvent, queueEvent, refreshPagesIfNeeded, updatePanorama } from '../world';
import { refreshWaiting } from './event-lists';
import { moveParty, readyParallel, renewEventTurns, renewPartyTurns, updateEffects, type Scheduler } from './scheduler';
import { chooseTurn } from './turn-order';

const SHARED_BUDGET: Turn = { looksPastBudget: true, canHalt: true };

/** Map events that qualify now may run on this tick. Those that come to qualify later wait for the next. */
function admitMapEvents(game: Game): void {
  refreshPagesIfNeeded(game);
  for (const event of game.state.map.events) {
    const { thread, active, trigger } = event;
    const isParallel = active && trigger === Trigger.parallel;
    if (thread && isRunning(thread)) {
      const { sourceMap, sourcePage } = thread.frames[0];
      if (!isParallel || (sourceMap !== Source.save && sourcePage !== event.page)) dropParallel(game, thread);
    }
    if (isParallel) readyParallel(game, event);
    if (trigger === Trigger.autorun) queueEvent(game, event, false, false);
  }
  refreshWaiting(game);
}

function dropParallel({ state: { turns } }: Game, thread: Thread): void {
  clearThread(thread);
  if (turns.running?.kind === thread.kind && turns.running.ownerId === thread.ownerId) turns.running = null;
}

function beginTick(game: Game): void {
  const { turns } = game.state;
  admitMapEvents(game);
  for (const turnClass of TURN_CLASSES) turns.served[turnClass] = 0;
  turns.stepsLeft = game.content.rules.stepBudget;
  turns.foregroundServed = false;
  turns.carried = turns.running;
}

/** Runs one event until it ends or waits. If it does neither, it stays the running one. */
function serve(game: Game, thread: Thread): void {
  const { turns, foreground } = game.state;
  if (thread === foreground) {
    turns.foregroundServed = true;
    turns.served[turns.foregroundClass] = turns.foregroundId;
  }
  thread.steps = 0;
  const reason = resumeThread(game, thread, SHARED_BUDGET, turns.stepsLeft);
  turns.stepsLeft -= thread.steps;
  turns.running = reason === 'budget' || game.state.interlude ? { kind: thread.kind, ownerId: thread.ownerId } : null;
}

function runTurns(game: Game): void {
  const { state } = game;
  const { turns } = state;
  while (turns.stepsLeft > 0 && !state.interlude) {
    const thread = (turns.running && findThread(state, turns.running)) ?? chooseTurn(game);
    if (!thread) return;
    serve(game, thread);
  }
}

/** Koma's own order: one budget for all, spent class by class. See docs/loop-and-scheduler.md. */
export const priority: Scheduler = {
  tick(game) {
    const { state } = game;
    const from = state.cursor.phase;
    if (from === 'idle') beginTick(game);
    if (from !== 'afterMessage') {
      state.cursor.phase = 'turns';
      runTurns(game);
      if (state.interlude) return;
      renewEventTurns(game);
      renewPartyTurns(game);
      for (const event of state.map.events) if (event.page > 0) moveEvent(game, event);
      moveParty(game);
      updateMessage(game);
      state.cursor.phase = 'afterMessage';
      if (state.interlude) return;
    }
    state.cursor.phase = 'idle';
    updateEffects(game);
    updatePanorama(game);
  },

  enterMap(game) {
    refreshPagesIfNeeded(game);
    const { turns } = game.state;
    if (turns.running?.kind === 'mapParallel' && !findThread(game.state, turns.running)) turns.running = null;
  },

  afterTeleport: refreshPagesIfNeeded,

  nudgeEvent(game, event) {
    if (event.page > 0) moveEvent(game, event);
  },
};
