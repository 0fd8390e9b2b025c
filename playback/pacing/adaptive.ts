import { EvenTicks } from './even-ticks';
import { TICK_MS, type Pacer, type PacerMode } from './pacer';

/** A tick this slow earns back almost nothing by being caught up. */
const SLOW_TICK_MS = 0.8 * TICK_MS;
const CHEAP_TICK_MS = 0.6 * TICK_MS;
/** One heavy frame is caught up; this many in a row are a load. */
const SLOW_FRAMES_TO_GIVE_UP = 3;
const CHEAP_FRAMES_TO_RESUME = 12;
/** The most time that a frame spends on ticks in order to catch up. */
const CATCH_UP_BUDGET_MS = 3 * TICK_MS;

/** Even ticks that catch up after a slow frame, but only while catching up helps. */
export class AdaptivePacer implements Pacer {
  readonly name = 'adaptive';
  private readonly ticks = new EvenTicks();
  private overloaded = false;
  /** Frames in a row that speak for changing `overloaded`. */
  private streak = 0;
  private lastTickMs = 0;
  /** The cheaper of the last two frames' ticks, so that a lone spike does not count as the going rate. */
  private usualTickMs = 0;

  get mode(): PacerMode {
    return this.overloaded ? 'overloaded' : this.ticks.mode;
  }

  get displayHz(): number {
    return this.ticks.displayHz;
  }

  ticksDue(frameTimeMs: number): number {
    const affordable = Math.max(1, Math.floor(CATCH_UP_BUDGET_MS / this.usualTickMs));
    return this.ticks.take(frameTimeMs, this.overloaded ? 1 : affordable);
  }

  recordCost(ticks: number, elapsedMs: number): void {
    if (ticks === 0) return;
    const tickMs = Math.max(0, elapsedMs) / ticks;
    this.usualTickMs = Math.min(tickMs, this.lastTickMs);
    this.lastTickMs = tickMs;
    const speaksForChange = this.overloaded ? tickMs < CHEAP_TICK_MS : tickMs > SLOW_TICK_MS;
    this.streak = speaksForChange ? this.streak + 1 : 0;
    if (this.streak < (this.overloaded ? CHEAP_FRAMES_TO_RESUME : SLOW_FRAMES_TO_GIVE_UP)) return;
    this.overloaded = !this.overloaded;
    this.streak = 0;
  }

  reset(): void {
    this.ticks.reset();
  }
}
