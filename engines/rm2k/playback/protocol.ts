import { z } from 'zod';
import { isWritablePath, type WrittenFile } from '../state/files';
import { HIGHEST_SLOT } from '../state/game';
import type { Wording } from '../../../locale/phrase';
import type { StoredSlot } from './saves/slots';
import type { GameDescription, GameFile } from './content';
import { call, signal } from '../../../playback/protocol/channel';

// What this kind's runtime asks of its host. `game` is an opened game's id.

const resource = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['database', 'tree']) }),
  z.object({ kind: z.literal('map'), id: z.int() }),
  z.object({ kind: z.literal('asset'), folder: z.string().max(64), name: z.string().max(4096) }),
]);

export const ReadResource = call('games.read', z.object({ game: z.string(), resource })).returns<
  GameFile | undefined
>();

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const slot = z.object({ game: z.string(), slot: z.number().int().min(1).max(HIGHEST_SLOT) });

/** The player's own slots, and those of the game's folder that they do not cover. */
export const ListSlots = call('saves.list', z.object({ game: z.string() })).returns<StoredSlot[]>();
/** All or nothing. It rejects with the file and the cause. */
export const WriteSlot = call('saves.write', slot.extend({ bytes })).returns();
/** Puts the backup in place of a damaged slot. */
export const RestoreBackup = call('saves.restoreBackup', slot).returns();

/** The files that a patched game has written beside its slots. */
export const ListWritten = call('saves.listWritten', z.object({ game: z.string() })).returns<WrittenFile[]>();
/** All or nothing. It rejects with the file and the cause. */
export const StoreWritten = call(
  'saves.storeWritten',
  z.object({ game: z.string(), path: z.string().refine(isWritablePath), bytes }),
).returns();

export interface ChangedFiles {
  game: string;
  /** By id. */
  maps: number[];
  /** Folders of the game in which something else has changed, as the disk spells them. */
  folders: string[];
  database: boolean;
  tree: boolean;
  /** A JSON project's own file, and what is wrong with it. */
  settings?: { file: string; mistake?: Wording };
}

export const WatchFiles = call('watch.set', z.object({ game: z.string(), on: z.boolean() })).returns();

/** In test play: the maker has saved something. */
export const FilesChanged = signal<ChangedFiles>('watch.filesChanged');

/** This kind's part of a web build's manifest. */
export interface Rm2kWebBuild {
  readonly description: GameDescription;
  readonly database: string;
  readonly tree: string;
  /** Each map's path, by id. */
  readonly maps: Readonly<Record<number, string>>;
  /** A file host cannot be asked what it holds. */
  readonly files: readonly string[];
}
