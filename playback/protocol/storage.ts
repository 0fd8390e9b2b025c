import { z } from 'zod';
import { call, type Backend } from './channel';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');

const folder = z.object({ game: z.string(), folder: z.enum(['states', 'replays', 'screenshots']) });
/** Players rename their replays, so any name will do that stays in its folder. */
const file = folder.extend({ name: z.string().regex(/^(?![. ])[^\\/:\p{Cc}]{1,200}$/u) });
export type StorageFolder = z.infer<typeof folder>['folder'];
export type StoredFile = z.infer<typeof file> & { bytes: Uint8Array };

/** A name for a screenshot or a replay: the local date and time. */
export function captureName(extension: string): string {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${localTime.slice(0, -1).replace('T', '_').replace(/[:.]/g, '-')}${extension}`;
}

/** What the player keeps for a game beside its saves, as named files. */
export const ListStored = call('storage.list', folder).returns<string[]>();
export const ReadStored = call('storage.read', file).returns<Uint8Array | undefined>();
/** Writes all or nothing, and returns where the file is, for people to read. */
export const WriteStored = call('storage.write', file.extend({ bytes })).returns<string>();
export const RemoveStored = call('storage.remove', file).returns();
/** These two need a disk. The first returns the folder's path; the second shows a file in the file manager. */
export const LocateStored = call('storage.locate', folder).returns<string>();
export const ShowStored = call('storage.show', file).returns();

/** Stores a screenshot or a replay, and returns where. A static page downloads it as well, so its store may refuse. */
export function storeCapture(backend: Backend, capture: StoredFile): Promise<string> {
  const stored = backend.call(WriteStored, capture);
  return backend.hasDisk ? stored : stored.catch(() => capture.name);
}
