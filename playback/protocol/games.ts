import { z } from 'zod';
import type { GameDescription, GameFile } from '../../engines/rm2k/playback/content';
import { call } from './channel';
import type { GameInfo } from './game-info';

export interface OpenedInPage {
  game: GameInfo;
  /** Absent for a guest. */
  project?: GameDescription;
  /** The file that `--replay` named. */
  replay?: GameFile;
}

/** `choices` are the paths of the games, when the folder holds several. */
export const OpenGame = call('games.open', z.object({ path: z.string().max(4096) })).returns<
  OpenedInPage | { choices: string[] }
>();

/** The page has gone back to the library, and should start there if it is loaded again. */
export const LeaveGame = call('games.leave', z.void()).returns();

// The rest is for games on Koma's engine. `game` is an opened game's id.

const resource = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['database', 'tree']) }),
  z.object({ kind: z.literal('map'), id: z.int() }),
  z.object({ kind: z.literal('asset'), folder: z.string().max(64), name: z.string().max(4096) }),
]);

export const ReadResource = call('games.read', z.object({ game: z.string(), resource })).returns<
  GameFile | undefined
>();

/** The SoundFont that the settings name for this game. */
export const ReadSoundFont = call('games.readSoundFont', z.object({ game: z.string() })).returns<Uint8Array>();
