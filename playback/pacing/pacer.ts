export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** RPG Maker MV counts no frame as longer than this. */
export const LONGEST_FRAME_MS = 250;

/** The pacers that can be chosen by hand. */
export const LOOP_NAMES = ['adaptive', 'accumulator', 'one-per-frame'] as const;
/** `one-per-frame-auto` is what Mobile Safari gets unasked. It gives way, and catches up, while ticks are cheap. */
export const PACER_NAMES = [...LOOP_NAMES, 'one-per-frame-auto'] as const;
export type LoopName = (typeof PACER_NAMES)[number];

/**
 * - `accumulating`: ticks follow raw frame times.
 * - `locked`: an even pattern on a display whose rate is a multiple of the tick rate, or a whole fraction of it.
 * - `smoothed`: ticks follow the display's estimated period.
 * - `overloaded`: ticks cost too much for catching up to help, so each frame gets one.
 */
export type PacerMode = 'accumulating' | 'locked' | 'smoothed' | 'overloaded';

/** Decides how many ticks each frame gets. It is told the time and never reads a clock. */
export interface Pacer {
  readonly name: LoopName;
  readonly mode: PacerMode;
  /** The display's estimated refresh rate, however few frames a load lets through; 0 until frames have shown it. */
  readonly displayHz: number;
  /** How far the latest frame is on the way from its last tick to the next, from 0 to 1. */
  readonly remainder: number;
  /** Ticks to run before drawing this frame; often zero on displays faster than 60 Hz. */
  ticksDue(frameTimeMs: number): number;
  /** What those ticks cost, so that catching up stops once it would make things worse. */
  recordCost(ticks: number, elapsedMs: number): void;
  /** Forgets time owed. Call it after a pause, a load stall or a hidden window. */
  reset(): void;
}
