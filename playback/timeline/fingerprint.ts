import { z } from 'zod';

/** Tells games, and versions of one game, apart on any machine. */
export const Fingerprint = z.object({
  title: z.string(),
  /** Checksums of the database with the map tree, and of each map that matters, by id. */
  project: z.number(),
  maps: z.record(z.string().regex(/^\d{1,9}$/), z.number()),
});
export type Fingerprint = z.infer<typeof Fingerprint>;

export function mapIdsOf(fingerprint: Fingerprint): number[] {
  return Object.keys(fingerprint.maps).map(Number);
}

/** Throws if `stored` is of another game, and answers whether the game has changed since. */
export function hasChanged(fileName: string, stored: Fingerprint, current: Fingerprint): boolean {
  if (stored.project === current.project) return mapIdsOf(stored).some((id) => stored.maps[id] !== current.maps[id]);
  if (stored.title === current.title) return true;
  throw new Error(`${fileName} belongs to another game, "${stored.title}".`);
}
