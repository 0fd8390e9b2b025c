import { DisplayClock, JITTER_MS } from './display-clock';
import { LONGEST_FRAME_MS } from './pacer';

/** A display this close to a multiple of the tick rate, or to a whole fraction of it, sets the game's pace itself. */
const LOCK_TOLERANCE = 0.005;
/** Without a lock, game time closes this share of its gap to the clock in each millisecond. */
const PULL_PER_MS = 0.002;
/** Sums such as 3 × 1/3 fall just short of a whole tick. */
const ROUNDING = 1e-6;

const within = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/**
 * Hands out ticks as evenly as the display allows. Counting refreshes takes the jitter out of the timestamps, but the
 * count is only a guess, so game time is never let further from the clock than jitter can explain.
 */
export class EvenTicks {
  readonly display = new DisplayClock();
  private readonly tickMs: number;
  /** Ticks per refresh while locked to the display, else 0. */
  private lockedRatio = 0;
  private owedTicks = 0;
  /** Time that has passed and is not credited yet; negative when game time is ahead. */
  private behindMs = 0;
  private lastMs = NaN;
  private interrupted = false;

  constructor(ticksPerSecond: number) {
    this.tickMs = 1000 / ticksPerSecond;
  }

  get mode(): 'locked' | 'smoothed' {
    return this.lockedRatio > 0 ? 'locked' : 'smoothed';
  }

  get remainder(): number {
    return Math.max(0, Math.min(1, this.owedTicks));
  }

  /** Ticks due at this frame, at most `limit`. As many again may stay owed; debt beyond that is forgiven. */
  take(frameTimeMs: number, limit: number): number {
    const deltaMs = frameTimeMs - this.lastMs;
    const isForward = deltaMs >= -JITTER_MS;
    this.lastMs = frameTimeMs;
    if (isForward && deltaMs <= LONGEST_FRAME_MS && !this.interrupted) {
      this.owedTicks += this.credit(deltaMs) / this.tickMs;
    } else {
      this.owedTicks = isForward ? Math.min(1, this.owedTicks + deltaMs / this.tickMs) : 1;
      this.behindMs = this.display.busyMs = 0;
      this.interrupted = false;
    }
    const ticks = Math.max(0, Math.min(limit, Math.floor(this.owedTicks + ROUNDING)));
    this.owedTicks = Math.min(limit, this.owedTicks - ticks);
    return ticks;
  }

  reset(): void {
    this.interrupted = true;
  }

  /** Returns the game time that a frame of this length is worth. */
  private credit(deltaMs: number): number {
    const refreshes = this.display.observe(Math.max(0, deltaMs));
    this.updateLock();
    const isLocked = this.lockedRatio > 0;
    let evenMs = refreshes * (isLocked ? this.lockedRatio * this.tickMs : this.display.periodMs);
    if (refreshes === 0) evenMs = deltaMs;
    if (!isLocked) evenMs += this.behindMs * PULL_PER_MS * evenMs;

    let behindMs = this.behindMs + deltaMs - evenMs;
    // A lock lets the game run at 59.94 ticks a second, say: that much of a difference is never made up.
    if (isLocked) behindMs -= within(behindMs, LOCK_TOLERANCE * Math.max(0, deltaMs));
    const creditMs = Math.max(0, evenMs + behindMs - within(behindMs, JITTER_MS));
    this.behindMs = behindMs + evenMs - creditMs;
    return creditMs;
  }

  private updateLock(): void {
    const ratio = this.display.periodMs / this.tickMs;
    const nearest = ratio >= 1 ? Math.round(ratio) : 1 / Math.round(1 / ratio);
    // A lock is kept until the estimate is sure to be outside the tolerance, so jitter cannot toggle it.
    const tolerance = LOCK_TOLERANCE + (this.lockedRatio === nearest ? this.display.uncertainty : 0);
    this.lockedRatio = Math.abs(nearest / ratio - 1) <= tolerance ? nearest : 0;
  }
}
