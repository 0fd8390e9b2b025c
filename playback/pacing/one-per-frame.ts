import { EvenTicks } from './even-ticks';
import type { Pacer, PacerMode } from './pacer';

/** Never catches up, so a slow machine slows the game. Fast displays get frames without a tick. */
export class OnePerFramePacer implements Pacer {
  readonly name = 'one-per-frame';
  private readonly ticks = new EvenTicks();

  get mode(): PacerMode {
    return this.ticks.mode;
  }

  get displayHz(): number {
    return this.ticks.displayHz;
  }

  ticksDue(frameTimeMs: number): number {
    return this.ticks.take(frameTimeMs, 1);
  }

  recordCost(): void {
    // With no catching up, cost decides nothing.
  }

  reset(): void {
    this.ticks.reset();
  }
}
