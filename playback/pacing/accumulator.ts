import { DisplayClock } from './display-clock';
import { LONGEST_FRAME_MS, TICK_MS, type Pacer } from './pacer';

/** RPG Maker MV's loop, faults included: jitter makes frames uneven, and slow ticks pile up. */
export class AccumulatorPacer implements Pacer {
  readonly name = 'accumulator';
  readonly mode = 'accumulating';
  private readonly display = new DisplayClock();
  private lastMs: number | undefined;
  private owedMs = 0;

  get displayHz(): number {
    return this.display.hz;
  }

  ticksDue(frameTimeMs: number): number {
    this.display.observe(frameTimeMs);
    this.owedMs += Math.min(frameTimeMs - (this.lastMs ?? frameTimeMs), LONGEST_FRAME_MS);
    this.lastMs = frameTimeMs;
    let ticks = 0;
    for (; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) ticks++;
    return ticks;
  }

  recordCost(): void {
    // MV catches up whatever it costs.
  }

  reset(): void {
    this.display.interrupt();
    this.lastMs = undefined;
    this.owedMs = 0;
  }
}
