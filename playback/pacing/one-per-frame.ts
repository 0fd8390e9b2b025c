import { EvenTicks } from './even-ticks';
import type { Pacer, PacerMode } from './pacer';

/** Never runs two ticks in a frame, so a slow machine slows the game. Fast displays get frames without a tick. */
export class OnePerFramePacer implements Pacer {
  readonly name = 'one-per-frame';
  private readonly ticks: EvenTicks;

  constructor(ticksPerSecond: number) {
    this.ticks = new EvenTicks(ticksPerSecond);
  }

  get mode(): PacerMode {
    return this.ticks.mode;
  }

  get displayHz(): number {
    return this.ticks.display.hz;
  }

  get remainder(): number {
    return this.ticks.remainder;
  }

  ticksDue(frameTimeMs: number): number {
    return this.ticks.take(frameTimeMs, 1);
  }

  recordCost(_ticks: number, elapsedMs: number): void {
    this.ticks.display.busyMs = elapsedMs;
  }

  reset(): void {
    this.ticks.reset();
  }
}
