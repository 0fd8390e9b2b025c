import { DisplayClock } from './display-clock';
import { TICK_MS, TICKS_PER_SECOND } from './pacer';

/** A display this close to a multiple of 60 Hz sets the game's pace itself. */
const LOCK_TOLERANCE = 0.005;
/** Sums such as 3 × 1/3 fall just short of a whole tick. */
const ROUNDING = 1e-6;

/** Hands out 60 ticks a second as evenly as the display allows, free of timestamp jitter. */
export class EvenTicks {
  private readonly display = new DisplayClock();
  /** Refreshes per tick while locked to the display, else 0. */
  private multiple = 0;
  private owedTicks = 0;

  get displayHz(): number {
    return this.display.hz;
  }

  get mode(): 'locked' | 'smoothed' {
    return this.multiple > 0 ? 'locked' : 'smoothed';
  }

  /** Ticks due at this frame, at most `limit`. Debt beyond the limit is forgiven. */
  take(frameTimeMs: number, limit: number): number {
    if (!this.display.observe(frameTimeMs)) {
      this.owedTicks = 0;
      return 1;
    }
    this.updateLock();
    this.owedTicks += this.ticksPassed();
    const due = Math.floor(this.owedTicks + ROUNDING);
    this.owedTicks -= due;
    return Math.min(due, limit);
  }

  reset(): void {
    this.display.interrupt();
  }

  private ticksPassed(): number {
    const { refreshes, periodMs, deltaMs } = this.display;
    if (refreshes === 0) return deltaMs / TICK_MS;
    return this.multiple > 0 ? refreshes / this.multiple : (refreshes * periodMs) / TICK_MS;
  }

  private updateLock(): void {
    const ratio = this.display.hz / TICKS_PER_SECOND;
    const nearest = Math.round(ratio);
    // A lock is kept until the estimate is sure to be outside the tolerance, so jitter cannot toggle it.
    const tolerance = LOCK_TOLERANCE + (this.multiple === nearest ? this.display.uncertainty : 0);
    this.multiple = Math.abs(ratio / nearest - 1) <= tolerance ? nearest : 0;
  }
}
