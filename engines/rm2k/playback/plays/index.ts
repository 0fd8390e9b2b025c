export { drawNow, perform, reachUpdate, runTick, stepNow, stepUntilHalted } from './driver';
export { performReplay } from './perform-replay';
export { readPlays, type Play, type PlayLine } from '../../../../playback/plays/play';
export type { TraceLine } from '../../../../playback/plays/trace-fields';
export { Tracer } from './tracer';
