import type { Save, Sound } from '../../../formats/lcf';
import { CodedError, type Wording } from '../../../locale/phrase';
import type { WrittenFile } from './files';

/** One-off requests to the host. Music is not among them: the host follows `state.jukebox`. */
export type Cue =
  | { kind: 'sound'; sound: Sound }
  | { kind: 'stopSounds' }
  /** A Show Message command, as written: escape codes unexpanded, lines joined by `\n`. */
  | { kind: 'message'; text: string }
  /** Anything the message window was given, as the player reads it. */
  | { kind: 'dialogue'; text: string }
  /** A fault in the game that play survives. The text names the event and line. */
  | { kind: 'warning'; text: string; wording: Wording }
  /** `game.saves` already holds it; the host makes it last. */
  | { kind: 'save'; slot: number; save: Save }
  /** The same for `game.files`. */
  | { kind: 'file'; file: WrittenFile }
  /** The host holds the clock while it plays. */
  | { kind: 'movie'; name: string; x: number; y: number; width: number; height: number }
  | { kind: 'toggleFullscreen' }
  | { kind: 'videoOptions' }
  | { kind: 'quit' };

/** A fault in the game that play cannot survive. The message is meant for people. */
export class GameError extends CodedError {
  override readonly name = 'GameError';
}
