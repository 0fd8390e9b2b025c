import { z } from 'zod';
import type { ImportResult, ReplacedSaves } from '../saves/import';
import { call } from './channel';

// Each of these names a game of the library by its path.

const path = z.string().min(1).max(4096);
const files = z.array(z.object({ name: z.string().max(255), bytes: z.instanceof(Uint8Array) }));

/** Takes save files and zips of them. If there is something to ask, nothing is written until `isConfirmed`. */
export const ImportSaves = call(
  'saves.import',
  z.object({ path, files, isConfirmed: z.boolean().optional(), alwaysAsks: z.boolean().optional() }),
).returns<ImportResult>();
/** The latest first. */
export const ListReplaced = call('saves.listReplaced', path).returns<ReplacedSaves[]>();
/** What that replaces is kept in turn. */
export const PutBack = call('saves.putBack', z.object({ path, name: z.string().max(255) })).returns<string[]>();
