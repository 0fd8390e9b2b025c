import type { EventAccount } from './accounts';
import type { Schedule, StopReason } from '../../../../playback/profiler/report';

/** A timeline longer than this cannot be read anyway. */
const MOST_TURNS = 500;

export interface LoggedTurn {
  account: EventAccount;
  start: number;
  end: number;
  steps: number;
  stop: StopReason;
}

/** The turns of one tick, in records that are used again. */
export class TurnLog {
  tick = 0;
  start = 0;
  ms = -1;
  private count = 0;
  private readonly turns: LoggedTurn[] = [];

  clear(): void {
    this.count = 0;
    this.ms = -1;
  }

  add(account: EventAccount, start: number, end: number, steps: number, stop: StopReason): void {
    if (this.count === MOST_TURNS) return;
    const turn = (this.turns[this.count++] ??= { account, start, end, steps, stop });
    turn.account = account;
    turn.start = start;
    turn.end = end;
    turn.steps = steps;
    turn.stop = stop;
  }

  toSchedule(): Schedule | null {
    if (this.ms < 0) return null;
    const turns = this.turns.slice(0, this.count).map(({ account: { place, trigger }, start, end, steps, stop }) => {
      return { place, trigger, startMs: start - this.start, ms: end - start, steps, stop };
    });
    // A turn inside another ends first.
    return { tick: this.tick, ms: this.ms, turns: turns.sort((first, second) => first.startMs - second.startMs) };
  }
}
