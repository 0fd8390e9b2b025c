import { z } from 'zod';
import { call } from './channel';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');

const folder = z.object({ game: z.string(), folder: z.enum(['states', 'replays', 'screenshots']) });
const file = folder.extend({ name: z.string().regex(/^\w[\w.-]{0,99}$/) });
export type StorageFolder = z.infer<typeof folder>['folder'];

/** What the player keeps for a game beside its saves, as named files. */
export const ListStored = call('storage.list', folder).returns<string[]>();
export const ReadStored = call('storage.read', file).returns<Uint8Array | undefined>();
/** Writes all or nothing, and returns where the file is, for people to read. */
export const WriteStored = call('storage.write', file.extend({ bytes })).returns<string>();
export const RemoveStored = call('storage.remove', file).returns();
