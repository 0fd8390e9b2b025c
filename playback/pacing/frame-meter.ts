import { TICK_MS } from './pacer';

export interface FrameRate {
  /** Frames a second. */
  frames: number;
  /** The game's speed; 1 is 60 ticks a second. */
  speed: number;
}

const SPAN_MS = 1000;

/** Counts frames and ticks for the frame counter, and reports about once a second. */
export class FrameMeter {
  private startMs = NaN;
  private frames = 0;
  private ticks = 0;

  constructor(private readonly report: (rate: FrameRate) => void) {}

  /** The pacer's `remainder` keeps a steady speed from reading as 99% and 101% in turns. */
  count(timeMs: number, ticks: number, remainder: number): void {
    const elapsedMs = timeMs - this.startMs;
    this.frames++;
    this.ticks += ticks;
    if (elapsedMs >= 0 && elapsedMs < SPAN_MS) return;
    if (elapsedMs > 0)
      this.report({
        frames: (this.frames * 1000) / elapsedMs,
        speed: (Math.max(0, this.ticks + remainder) * TICK_MS) / elapsedMs,
      });
    this.startMs = timeMs;
    this.frames = 0;
    this.ticks = -remainder;
  }

  /** Leaves the time until the next frame out, as after a pause or a hidden window. */
  reset(): void {
    this.startMs = NaN;
  }
}
