import { TICK_MS } from '../../../../../playback/pacing';
import { wrap } from '../engine/engine';

interface Timer {
  at: number;
  run: () => void;
  /** For `setInterval`. */
  period?: number;
}

/** A script that reads the clock more often than this in one frame is waiting for it, so it is made to move. */
const READS_AT_REST = 2000;
const MS_PER_FURTHER_READ = 0.01;
/** As in browsers, so that a chain of timers cannot hold up time. */
const FREE_NESTING = 5;
const NESTED_DELAY_MS = 4;

const AUDIO_PARAM_METHODS = [
  'setValueAtTime',
  'linearRampToValueAtTime',
  'exponentialRampToValueAtTime',
  'setTargetAtTime',
] as const;

/** Replaces the page's clocks and timers with ones that move by one tick for each frame, and never by themselves. */
export class VirtualClock {
  /** What `Date.now` would have read when `performance.now` read 0. */
  dateMs = 0;
  private now = 0;
  private reads = 0;
  private readonly timers = new Map<number, Timer>();
  private lastId = 0;
  private nesting = 0;

  constructor() {
    performance.now = () => this.read();
    this.replaceDate();
    this.replaceTimers();
    this.replaceAudioTime();
  }

  advance(): void {
    this.now += TICK_MS;
    this.reads = this.nesting = 0;
  }

  /** Runs the timer that has been due longest, and returns whether there was one. */
  runTimer(): boolean {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers)
      if (entry[1].at <= this.now && !(first && first[1].at <= entry[1].at)) first = entry;
    if (!first) return false;
    const [id, timer] = first;
    if (timer.period === undefined) this.timers.delete(id);
    else timer.at += Math.max(timer.period, NESTED_DELAY_MS);
    this.nesting++;
    try {
      timer.run();
    } catch (error) {
      reportError(error);
    }
    return true;
  }

  private read(): number {
    if (++this.reads > READS_AT_REST) this.now += MS_PER_FURTHER_READ;
    return this.now;
  }

  private replaceDate(): void {
    const now = (): number => Math.floor(this.dateMs + this.read());
    Date.now = now;
    window.Date = new Proxy(Date, {
      construct: (target, args, derived) => Reflect.construct(target, args.length > 0 ? args : [now()], derived),
      apply: (target) => new target(now()).toString(),
    });
    Date.prototype.constructor = Date;
  }

  private replaceTimers(): void {
    const starter =
      (repeats: boolean) =>
      (task: unknown, delay?: unknown, ...args: unknown[]): number => {
        const ms = Math.max(Number(delay) || 0, this.nesting > FREE_NESTING ? NESTED_DELAY_MS : 0);
        const run = (): void => (typeof task === 'function' ? task.apply(window, args) : window.eval(String(task)));
        this.timers.set(++this.lastId, { at: this.now + ms, run, period: repeats ? ms : undefined });
        return this.lastId;
      };
    const clear = (id: number): void => void this.timers.delete(id);
    const idle = { didTimeout: false, timeRemaining: () => TICK_MS - (this.read() % TICK_MS) };
    Object.assign(window, {
      setTimeout: starter(false),
      setInterval: starter(true),
      requestIdleCallback: (task: unknown) => starter(false)(task, 1, idle),
      clearTimeout: clear,
      clearInterval: clear,
      cancelIdleCallback: clear,
    });
  }

  /** The game sees the music's position by this clock. What it schedules is moved to the sound card's. */
  private replaceAudioTime(): void {
    const { prototype } = BaseAudioContext;
    const cardTime = Object.getOwnPropertyDescriptor(prototype, 'currentTime')!.get!;
    let lead = 0;
    const gameTime = (context: BaseAudioContext): number => {
      lead = cardTime.call(context) - this.now / 1000;
      return this.now / 1000;
    };
    Object.defineProperty(prototype, 'currentTime', {
      get(this: BaseAudioContext) {
        return gameTime(this);
      },
    });
    const onCard = (time = 0): number => (time > 0 ? Math.max(0, time + lead) : time);
    for (const name of AUDIO_PARAM_METHODS) {
      wrap(AudioParam.prototype, name as 'setTargetAtTime', (schedule) => {
        return function (value, time, ...rest) {
          return schedule.call(this, value, onCard(time), ...rest);
        };
      });
    }
    for (const name of ['start', 'stop'] as const) {
      wrap(AudioBufferSourceNode.prototype, name as 'start', (schedule) => {
        return function (time, ...rest) {
          schedule.call(this, onCard(time), ...rest);
        };
      });
    }
  }
}

/** Replaces `Math.random` and `crypto.getRandomValues` with a seeded generator (SplitMix32). */
export class Dice {
  state = 0;

  constructor() {
    Math.random = () => this.next() / 2 ** 32;
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array!.buffer, array!.byteOffset, array!.byteLength);
      bytes.forEach((_, index) => (bytes[index] = this.next()));
      return array;
    };
  }

  /** Runs something that only some runs of a play do, such as drawing, without changing what is thrown next. */
  aside<Result>(work: () => Result): Result {
    const { state } = this;
    try {
      return work();
    } finally {
      this.state = state;
    }
  }

  private next(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  }
}
