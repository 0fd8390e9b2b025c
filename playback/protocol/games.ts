import { z } from 'zod';
import { call } from './channel';

export interface OpenedInPage {
  game: GameInfo;
  /** What its kind tells its runtime. */
  setup?: unknown;
  /** The file that `--replay` named. */
  replay?: { name: string; bytes: Uint8Array };
}

/** `choices` are the paths of the games, when the folder holds several. */
export const OpenGame = call('games.open', z.object({ path: z.string().max(4096) })).returns<
  OpenedInPage | { choices: string[] }
>();

/** The page has gone back to the library, and should start there if it is loaded again. */
export const LeaveGame = call('games.leave', z.void()).returns();

/** The SoundFont that the settings name for this game. */
export const ReadSoundFont = call('games.readSoundFont', z.object({ game: z.string() })).returns<Uint8Array>();

/** An opened game, as the page knows it. */
export interface GameInfo {
  /** Names the game in settings, the library and the folder of its saves. Safe as a file name. */
  id: string;
  title: string;
  /** What opens it again. */
  path: string;
  /** Names its runtime. */
  kind: string;
}

/** The id of the language that a game was written in. */
export const ORIGINAL_LANGUAGE = 'default';

export interface LanguageChoice {
  readonly id: string;
  /** Empty for an original that the game does not name. */
  readonly name: string;
  readonly description: string;
}

/** Those of a running game that has translations. */
export interface GameLanguages {
  readonly choices: readonly LanguageChoice[];
  readonly current: string;
}
