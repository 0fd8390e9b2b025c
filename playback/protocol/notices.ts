import type { Wording } from '../../locale/phrase';

/** Something to tell the player without stopping the game. */
export interface Notice {
  /** Lets the shell translate it or offer a remedy; `text` serves for kinds that it does not know. */
  kind: NoticeKind;
  level: 'info' | 'warning' | 'error';
  /** Complete in itself. It may hold a game's own words, so it is never markup. */
  text: Wording;
  /** The file, slot or device that it is about. */
  subject?: string;
}

export type NoticeKind =
  | 'missing-asset'
  | 'missing-rtp'
  | 'game-warning'
  | 'save-failed'
  | 'save-damaged'
  | 'save-restorable'
  | 'movie-unplayable'
  | 'state-saved'
  | 'state-loaded'
  | 'state-refused'
  | 'game-changed'
  | 'resumed'
  | 'replay-saved'
  | 'replay-finished'
  | 'replay-out-of-step'
  | 'screenshot-saved'
  | 'pad-connected'
  | 'pad-disconnected'
  | 'reloaded'
  | 'other';
