import { AccumulatorPacer } from './accumulator';
import { AdaptivePacer } from './adaptive';
import { OnePerFramePacer } from './one-per-frame';
import { TICKS_PER_SECOND, type LoopName, type Pacer } from './pacer';

export * from './pacer';

export function createPacer(name: LoopName, ticksPerSecond = TICKS_PER_SECOND): Pacer {
  if (name === 'accumulator') return new AccumulatorPacer(ticksPerSecond);
  if (name === 'one-per-frame') return new OnePerFramePacer(ticksPerSecond);
  return new AdaptivePacer(name, ticksPerSecond);
}
