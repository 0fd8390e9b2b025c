export { drawNow, reachUpdate, runTick, stepNow } from './driver';
export { perform } from './perform';
export { performReplay } from './perform-replay';
export { readPlays, type Play, type PlayLine } from './play';
export { Tracer, type TraceLine } from './tracer';
