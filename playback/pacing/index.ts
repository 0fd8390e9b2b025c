import { AccumulatorPacer } from './accumulator';
import { AdaptivePacer } from './adaptive';
import { OnePerFramePacer } from './one-per-frame';
import type { LoopName, Pacer } from './pacer';

export * from './pacer';

const PACERS = { adaptive: AdaptivePacer, accumulator: AccumulatorPacer, 'one-per-frame': OnePerFramePacer };

export function createPacer(name: LoopName): Pacer {
  return new PACERS[name]();
}
