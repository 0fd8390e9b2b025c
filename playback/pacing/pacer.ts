export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** RPG Maker MV counts no frame as longer than this. */
export const LONGEST_FRAME_MS = 250;

export const LOOP_NAMES = ['adaptive', 'accumulator', 'one-per-frame'] as const;
export type LoopName = (typeof LOOP_NAMES)[number];

/**
 * - `accumulating`: ticks follow raw frame times.
 * - `locked`: an even pattern on a display whose rate is a multiple of 60 Hz.
 * - `smoothed`: ticks follow the display's estimated period.
 * - `overloaded`: ticks cost too much for catching up to help, so each frame gets one.
 */
export type PacerMode = 'accumulating' | 'locked' | 'smoothed' | 'overloaded';

/** Decides how many ticks each frame gets. It is told the time and never reads a clock. */
export interface Pacer {
  readonly name: LoopName;
  readonly mode: PacerMode;
  /** The display's estimated refresh rate; 0 until enough frames have been seen. */
  readonly displayHz: number;
  /** Ticks to run before drawing this frame; often zero on displays faster than 60 Hz. */
  ticksDue(frameTimeMs: number): number;
  /** What those ticks cost, so that catching up stops once it would make things worse. */
  recordCost(ticks: number, elapsedMs: number): void;
  /** Forgets time owed. Call it after a pause, a load stall or a hidden window. */
  reset(): void;
}
