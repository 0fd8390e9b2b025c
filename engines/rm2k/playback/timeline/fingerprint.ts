import { z } from 'zod';
import { crc32 } from '../../../../formats/binary';
import { CodedError, phrase } from '../../../../locale/phrase';
import type { GameSource, Resource } from '../content';

/** Tells games, and versions of one game, apart on any machine. */
export const Fingerprint = z.object({
  title: z.string(),
  /** Checksums of the database with the map tree, and of each map that matters, by id. */
  project: z.number(),
  maps: z.record(z.string().regex(/^\d{1,9}$/), z.number()),
  /** The translation that was being played. Absent for the original. */
  language: z.string().optional(),
});
export type Fingerprint = z.infer<typeof Fingerprint>;

export type DataResource = Exclude<Resource, { kind: 'asset' }>;

/** `checksum` returns 0 for a file that cannot be read. */
export function assembleFingerprint(
  title: string,
  mapIds: number[],
  checksum: (file: DataResource) => number,
): Fingerprint {
  const sums = Uint32Array.of(checksum({ kind: 'database' }), checksum({ kind: 'tree' }));
  const maps = mapIds.filter((id) => id > 0).map((id) => [id, checksum({ kind: 'map', id })]);
  return { title, project: crc32(new Uint8Array(sums.buffer)), maps: Object.fromEntries(maps) };
}

export function fingerprintOf(source: GameSource, mapIds: number[]): Fingerprint {
  return assembleFingerprint(source.description.title, mapIds, (file) => {
    try {
      return crc32(source.read(file)!.bytes);
    } catch {
      return 0;
    }
  });
}

export function mapIdsOf(fingerprint: Fingerprint): number[] {
  return Object.keys(fingerprint.maps).map(Number);
}

/** Throws if `stored` is of another game, and returns whether the game has changed since. */
export function hasChanged(fileName: string, stored: Fingerprint, current: Fingerprint): boolean {
  if (stored.project === current.project) return mapIdsOf(stored).some((id) => stored.maps[id] !== current.maps[id]);
  if (stored.title === current.title) return true;
  throw new CodedError(phrase('state.otherGame', { file: fileName, title: stored.title }));
}
