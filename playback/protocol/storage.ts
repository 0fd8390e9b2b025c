import { z } from 'zod';
import { call } from './channel';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');

const shelf = z.object({ game: z.string(), shelf: z.enum(['states', 'replays', 'screenshots']) });
const file = shelf.extend({ name: z.string().regex(/^\w[\w.-]{0,99}$/) });
export type Shelf = z.infer<typeof shelf>['shelf'];

/** What the player keeps for a game beside its saves, as named files. */
export const ListStored = call('storage.list', shelf).answers<string[]>();
export const ReadStored = call('storage.read', file).answers<Uint8Array | undefined>();
/** Writes all or nothing, and answers where the file is, for people to read. */
export const WriteStored = call('storage.write', file.extend({ bytes })).answers<string>();
export const RemoveStored = call('storage.remove', file).answers();
