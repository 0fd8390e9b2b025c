import { TICK_MS, type Pacer } from '../../playback/pacing';

export interface Simulation {
  hz: number;
  seconds: number;
  /** Timestamps are off by up to this much either way. */
  noiseMs?: number;
  /** Timestamps are rounded down to a multiple of this, as in Safari and Firefox. */
  clockStepMs?: number;
  /** The share of frames that miss a refresh for no reason that the pacer is told. */
  dropped?: number;
  /** With variable refresh, a frame is shown as soon as it is ready, and up to this much later. */
  variableMs?: number;
  seed?: number;
  /** What a tick costs at this moment. */
  tickMs?: (nowMs: number) => number;
}

export interface Frame {
  /** The true time of the refresh at which the frame began. */
  atMs: number;
  ticks: number;
  remainder: number;
}

const CHEAP_TICK_MS = 0.2;
const DRAW_MS = 1;

/** Runs a pacer against a display with vertical sync: a frame that overruns makes the next wait for a later refresh. */
export function simulate(pacer: Pacer, simulation: Simulation): Frame[] {
  const { hz, seconds, noiseMs = 1, clockStepMs, dropped, variableMs, tickMs = () => CHEAP_TICK_MS } = simulation;
  const random = seeded(simulation.seed ?? 1);
  const periodMs = 1000 / hz;
  const frames: Frame[] = [];
  for (let refresh = 0; refresh < seconds * hz;) {
    const atMs = refresh * periodMs;
    const stampMs = atMs + (random() * 2 - 1) * noiseMs;
    const ticks = pacer.ticksDue(clockStepMs ? Math.floor(stampMs / clockStepMs) * clockStepMs : stampMs);
    const costMs = ticks * tickMs(atMs);
    pacer.recordCost(ticks, costMs);
    frames.push({ atMs, ticks, remainder: pacer.remainder });
    const workMs = costMs + DRAW_MS;
    if (variableMs === undefined) refresh += Math.ceil(workMs / periodMs);
    else refresh += (Math.max(periodMs, workMs) + random() * variableMs) / periodMs;
    if (dropped && random() < dropped) refresh++;
  }
  return frames;
}

export function between(frames: Frame[], fromSecond: number, toSecond = Infinity): Frame[] {
  return frames.filter(({ atMs }) => atMs >= fromSecond * 1000 && atMs < toSecond * 1000);
}

const spanSeconds = (frames: Frame[]) => (frames.at(-1)!.atMs - frames[0].atMs) / 1000;

export function ticksPerSecond(frames: Frame[]): number {
  return frames.slice(1).reduce((sum, { ticks }) => sum + ticks, 0) / spanSeconds(frames);
}

export function framesPerSecond(frames: Frame[]): number {
  return (frames.length - 1) / spanSeconds(frames);
}

/** The number of frames from each tick to the next; 0 for two ticks in one frame. */
export function gaps(frames: Frame[]): number[] {
  const tickFrames = frames.flatMap(({ ticks }, index) => Array<number>(ticks).fill(index));
  return tickFrames.slice(1).map((frame, index) => frame - tickFrames[index]);
}

/** Ticks that came after a gap other than the one or two that fit this display best. */
export function unevenFrames(frames: Frame[], hz: number): number {
  const ideal = (TICK_MS * hz) / 1000;
  const whole = Math.abs(ideal / Math.round(ideal) - 1) <= 0.005;
  const allowed = whole ? [Math.round(ideal)] : [Math.floor(ideal), Math.ceil(ideal)];
  return gaps(frames).filter((gap) => !allowed.includes(gap)).length;
}

/** The time from `endMs` to the start of the first second in which the game runs at 60 ticks, give or take one. */
export function recoveryMs(frames: Frame[], endMs: number): number {
  const atFullSpeed = ({ atMs }: Frame) =>
    atMs >= endMs && Math.abs(ticksPerSecond(between(frames, atMs / 1000, atMs / 1000 + 1)) - 60) <= 1;
  return (frames.find(atFullSpeed)?.atMs ?? Infinity) - endMs;
}

function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
