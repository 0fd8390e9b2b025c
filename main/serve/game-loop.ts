import { phrase, wordingOf, type Wording } from '../../locale/phrase';
import { TICKS_PER_SECOND } from '../../playback/pacing';
import { Watchdog } from './watchdog';

/** A round lets the sockets in this often, so that input and frames never wait for the whole of it. */
const SLICE_MS = 8;
/** A run may always use a tenth of a round, however many others there are. */
const MOST_SHARES = 10;
/** Time beyond its share that a run gets for free, such as for loading a map. */
const GRACE_MS = 250;
const STUCK_MS = 3000;
const OVERRUN_LOG_INTERVAL_MS = 1000;

export interface Playable {
  readonly name: string;
  /** Returns false when the game is over. Once it is out of time it may stop within a tick, to go on next round. */
  play(ticks: number, isOutOfTime: () => boolean): boolean | 'unfinished';
}

export interface LoopClock {
  now(): number;
  /** With no time to wait, it still lets waiting input and output through. */
  sleep(ms: number): Promise<unknown>;
}

export interface LoopOptions<Run> {
  /** Rounds a second. */
  rate: number;
  clock: LoopClock;
  stuckMs?: number;
  log(line: string): void;
  ended(run: Run, reason: Wording): void;
}

/** Plays all runs in rounds. It sleeps while there are none, and never catches up after a late round. */
export class GameLoop<Run extends Playable> {
  private readonly accounts = new Map<Run, { debtMs: number; unfinishedMs: number; wasSlowed: boolean }>();
  private readonly periodMs: number;
  private readonly watchdog: Watchdog;
  private isAwake = false;
  private rounds = 0;
  private overruns = { count: 0, worstMs: 0, loggedAt: -Infinity };

  constructor(private readonly options: LoopOptions<Run>) {
    this.periodMs = 1000 / options.rate;
    this.watchdog = new Watchdog(options.stuckMs ?? STUCK_MS);
  }

  add(run: Run): void {
    if (!this.accounts.has(run)) this.accounts.set(run, { debtMs: 0, unfinishedMs: 0, wasSlowed: false });
    if (!this.isAwake) void this.turn();
  }

  remove(run: Run): void {
    this.accounts.delete(run);
  }

  private async turn(): Promise<void> {
    const { clock } = this.options;
    this.isAwake = true;
    let dueAt = clock.now();
    await clock.sleep(0);
    while (this.accounts.size > 0) {
      await this.playRound();
      const now = clock.now();
      dueAt += this.periodMs;
      this.noteOverrun(now - dueAt, now);
      dueAt = Math.max(dueAt, now);
      await clock.sleep(dueAt - now);
    }
    this.isAwake = false;
  }

  private async playRound(): Promise<void> {
    const { clock, rate } = this.options;
    // Rates that do not divide 60 get rounds of two lengths.
    const ticksAfter = (rounds: number): number => Math.floor((rounds * TICKS_PER_SECOND) / rate);
    const ticks = ticksAfter(this.rounds + 1) - ticksAfter(this.rounds++);
    const runs = [...this.accounts.keys()];
    let next = 0;
    while (next < runs.length) {
      if (next > 0) await clock.sleep(0);
      const returned = this.watchdog.watch(() => {
        const until = clock.now() + SLICE_MS;
        do this.playRun(runs[next++], ticks);
        while (next < runs.length && clock.now() < until);
      });
      if (!returned) this.endStuck(runs[next - 1]);
    }
  }

  /**
   * A run is asked to stop when it has had its share. One that takes more all the same sits out rounds until it has
   * paid the time back. Either way only it slows down.
   */
  private playRun(run: Run, ticks: number): void {
    const { clock, log } = this.options;
    const account = this.accounts.get(run);
    if (!account) return;
    const shareMs = this.periodMs / Math.min(MOST_SHARES, this.accounts.size + 1);
    account.debtMs = Math.max(0, account.debtMs - shareMs);
    const isInDebt = account.debtMs > GRACE_MS && this.accounts.size > 1;
    if ((isInDebt || account.unfinishedMs > GRACE_MS) && !account.wasSlowed) {
      log(`${run.name} takes more than its share of the time, and is slowed down.`);
      account.wasSlowed = true;
    }
    if (isInDebt) return;
    const startedAt = clock.now();
    const stopAt = startedAt + (this.accounts.size > 1 ? Math.max(shareMs, SLICE_MS) : this.periodMs);
    try {
      const result = run.play(ticks, () => clock.now() >= stopAt);
      account.unfinishedMs = result === 'unfinished' ? account.unfinishedMs + clock.now() - startedAt : 0;
      if (!result) this.end(run, phrase('serve.ended'));
      else if (account.unfinishedMs > this.watchdog.limitMs) this.endStuck(run);
    } catch (error) {
      this.end(run, wordingOf(error));
    }
    // Time used while alone was taken from nobody.
    if (this.accounts.size > 1) account.debtMs += clock.now() - startedAt;
  }

  private endStuck(run: Run): void {
    this.end(run, phrase('serve.stuck', { seconds: this.watchdog.limitMs / 1000 }));
  }

  private end(run: Run, reason: Wording): void {
    this.remove(run);
    this.options.ended(run, reason);
  }

  private noteOverrun(behindMs: number, now: number): void {
    const { overruns } = this;
    if (behindMs > 0) {
      overruns.count++;
      overruns.worstMs = Math.max(overruns.worstMs, behindMs);
    }
    if (overruns.count === 0 || now - overruns.loggedAt < OVERRUN_LOG_INTERVAL_MS) return;
    const others = overruns.count > 1 ? ` (the worst of ${overruns.count} late rounds)` : '';
    this.options.log(`Overrun: ${overruns.worstMs.toFixed(1)} ms behind${others}. Runs: ${this.accounts.size}.`);
    this.overruns = { count: 0, worstMs: 0, loggedAt: now };
  }
}
