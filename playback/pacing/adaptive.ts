import { EvenTicks } from './even-ticks';
import { type Pacer, type PacerMode } from './pacer';

/** The shares of its own time that a tick takes when catching up stops, and when it starts again. */
const LIMITS = {
  // A tick this slow earns back almost nothing by being caught up.
  adaptive: { slow: 0.8, cheap: 0.6 },
  // A phone needs more of each frame for drawing.
  'one-per-frame-auto': { slow: 0.6, cheap: 0.5 },
};
/** One heavy frame is caught up; this many in a row are a load. */
const SLOW_FRAMES_TO_GIVE_UP = 3;
const CHEAP_FRAMES_TO_RESUME = 12;
/** The most time that a frame spends on ticks in order to catch up. */
const CATCH_UP_BUDGET_MS = 50;

/** Even ticks that catch up after a slow frame, but only while catching up helps. */
export class AdaptivePacer implements Pacer {
  private readonly ticks: EvenTicks;
  private overloaded = false;
  /** Frames in a row that speak for changing `overloaded`. */
  private streak = 0;
  private lastTickMs = 0;
  /** The cheaper of the last two frames' ticks, so that a lone spike does not count as the going rate. */
  private usualTickMs = 0;

  constructor(
    readonly name: keyof typeof LIMITS,
    private readonly ticksPerSecond: number,
  ) {
    this.ticks = new EvenTicks(ticksPerSecond);
  }

  get mode(): PacerMode {
    return this.overloaded ? 'overloaded' : this.ticks.mode;
  }

  get displayHz(): number {
    return this.ticks.display.hz;
  }

  get remainder(): number {
    return this.ticks.remainder;
  }

  ticksDue(frameTimeMs: number): number {
    const affordable = Math.max(1, Math.floor(CATCH_UP_BUDGET_MS / this.usualTickMs));
    return this.ticks.take(frameTimeMs, this.overloaded ? 1 : affordable);
  }

  recordCost(ticks: number, elapsedMs: number): void {
    this.ticks.display.busyMs = elapsedMs;
    if (ticks === 0) return;
    const tickMs = Math.max(0, elapsedMs) / ticks;
    this.usualTickMs = Math.min(tickMs, this.lastTickMs);
    this.lastTickMs = tickMs;
    const share = (tickMs * this.ticksPerSecond) / 1000;
    const { slow, cheap } = LIMITS[this.name];
    const speaksForChange = this.overloaded ? share < cheap : share > slow;
    this.streak = speaksForChange ? this.streak + 1 : 0;
    if (this.streak < (this.overloaded ? CHEAP_FRAMES_TO_RESUME : SLOW_FRAMES_TO_GIVE_UP)) return;
    this.overloaded = !this.overloaded;
    this.streak = 0;
  }

  reset(): void {
    this.ticks.reset();
  }
}
