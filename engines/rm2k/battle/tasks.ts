import type { BattleOutcome } from '../state/battle';
import type { Game } from '../state/game';
import { Button, isHeld } from '../state/input';
import { closeBattle } from './field';

/**
 * A battle plays as a queue of tasks: plain records, each of which does one thing and names the tasks that follow from
 * it. As many as possible run on each tick.
 */
export type CommonTask =
  | { kind: 'nextTick' }
  /** Confirm or Shift ends it once no more than `skippable` ticks are left. */
  | { kind: 'pause'; ticksLeft: number; skippable: number }
  | { kind: 'end'; outcome: BattleOutcome };

export const NEXT_TICK: CommonTask = { kind: 'nextTick' };

/** The tick on which a pause begins counts towards it, so one of length 4 holds things up for three. */
export function pause(least: number, most = least): CommonTask {
  return { kind: 'pause', ticksLeft: most, skippable: most - least };
}

function continuePause(game: Game, task: CommonTask & { kind: 'pause' }): CommonTask[] {
  if (task.ticksLeft <= 0) return [];
  // Holding Cancel freezes the text, for reading.
  if (isHeld(game, Button.cancel)) return [NEXT_TICK, task];
  const ticksLeft = task.ticksLeft - 1;
  const skipped = ticksLeft <= task.skippable && isHeld(game, Button.confirm | Button.shift);
  return ticksLeft === 0 || skipped ? [] : [NEXT_TICK, { ...task, ticksLeft }];
}

export interface TaskHandler<B> {
  /** A message, a troop page or a sliding window is in progress. */
  isHeldUp(): boolean;
  /** Returns the tasks that come before the rest of the queue. */
  perform(task: B): (B | CommonTask)[];
  /** The same, when the queue is empty and it is the player's move. */
  listen(): (B | CommonTask)[];
}

/** Plays one tick's worth of the queue. */
export function runTasks<B extends { kind: string }>(
  game: Game,
  tasks: (B | CommonTask)[],
  handler: TaskHandler<B>,
): void {
  while (!handler.isHeldUp()) {
    const task = tasks.shift() as CommonTask | undefined;
    if (task?.kind === 'nextTick') return;
    if (task?.kind === 'end') return closeBattle(game, task.outcome);
    if (task?.kind === 'pause') tasks.unshift(...continuePause(game, task));
    else tasks.unshift(...(task ? handler.perform(task) : handler.listen()));
    // Whatever holds up the next tick must not be followed by a tick of waiting as well.
    if (tasks[0]?.kind === 'nextTick') {
      tasks.shift();
      return;
    }
  }
}
