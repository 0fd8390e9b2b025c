import { DisplayClock } from './display-clock';
import { LONGEST_FRAME_MS, type Pacer } from './pacer';

/** RPG Maker MV's loop, faults included: jitter makes frames uneven, and slow ticks pile up. */
export class AccumulatorPacer implements Pacer {
  readonly name = 'accumulator';
  readonly mode = 'accumulating';
  private readonly display = new DisplayClock();
  private readonly tickMs: number;
  private lastMs: number | undefined;
  private owedMs = 0;

  constructor(ticksPerSecond: number) {
    this.tickMs = 1000 / ticksPerSecond;
  }

  get remainder(): number {
    return Math.max(0, this.owedMs / this.tickMs);
  }

  get displayHz(): number {
    return this.display.hz;
  }

  ticksDue(frameTimeMs: number): number {
    const deltaMs = frameTimeMs - (this.lastMs ?? frameTimeMs);
    if (deltaMs > 0 && deltaMs <= LONGEST_FRAME_MS) this.display.observe(deltaMs);
    this.owedMs += Math.min(deltaMs, LONGEST_FRAME_MS);
    this.lastMs = frameTimeMs;
    let ticks = 0;
    for (; this.owedMs >= this.tickMs; this.owedMs -= this.tickMs) ticks++;
    return ticks;
  }

  /** MV catches up whatever it costs. */
  recordCost(_ticks: number, elapsedMs: number): void {
    this.display.busyMs = elapsedMs;
  }

  reset(): void {
    this.lastMs = undefined;
    this.owedMs = 0;
  }
}
