import type { Save } from '../../../formats/lcf';
import type { Content } from './content';
import type { Cue } from './cues';
import type { WrittenFiles } from './files';
import type { State } from './state';
import type { EngineHooks } from './wiring';

/** The save slots by number, from 1. The host fills them before play; an absent slot is empty. */
export type SaveSlots = Map<number, Save | 'damaged'>;

export const HIGHEST_SLOT = 9999;

export interface Game {
  readonly content: Content;
  /** Replaced whole by a new game, a load or a restore, so never keep it across steps. */
  state: State;
  /** Derived from `content` and `state` through `defineCache`; dropping them has no effect on play. */
  caches: unknown[];
  /** What the host should do about the last steps. The host empties it. */
  readonly out: Cue[];
  readonly saves: SaveSlots;
  readonly files: WrittenFiles;
  readonly wiring: EngineHooks;
  /** The width to draw at, if the player has asked for widescreen. Only drawing reads it, so play is the same at any. */
  wideWidth?: number;
}

export const TICKS_PER_SECOND = 60;
export const TICKS_PER_TENTH = 6;
