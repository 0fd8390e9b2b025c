import type { Tour } from '../check/tour';
import type { ProfileFlags, RunOptions, Terminal } from '../kinds/kind';

/** The part of `Headless` that runs plays. A game that runs in another process supplies only this, and may take its time. */
export interface Playtests {
  run(options: RunOptions, complain: (text: string) => void): number | Promise<number>;
  profile(options: ProfileFlags, terminal: Terminal): number | Promise<number>;
  tour(): Promise<Tour>;
}

declare module '../kinds/kind' {
  interface Project {
    playtests?(): Promise<Playtests>;
  }
  interface Headless {
    tour(): Promise<Tour>;
  }
}
