import { phrase } from '../locale/phrase';
import { FormatError } from './binary/format-error';

const MIB = 1024 * 1024;

/** What Koma refuses to read, set well above what real games bring. docs/reliability.md lists them. */
export const LIMITS = {
  /** A database, map tree, map or save. */
  dataFileBytes: 128 * MIB,
  /** The values that one such file unpacks to; a few bytes can stand for a whole default record. */
  dataFileValues: 48_000_000,
  /** Tiles on either side of a map. The editors stop at 500. */
  mapSide: 2000,
  /** An image, a sound, a font or a movie. */
  assetBytes: 512 * MIB,
  imageSide: 16_384,
  imagePixels: 64 * MIB,
  /** A JSON, JSON Lines or ini file. */
  textFileBytes: 256 * MIB,
  jsonDepth: 200,
  /** Files and folders in a game or a zip. */
  fileCount: 500_000,
  folderDepth: 32,
  /** All that one zip may unpack to when it is imported. */
  importBytes: 2048 * MIB,
  /** All that another archive may unpack to: `ratio` times its own size, within these bounds. */
  unpackedBytes: { ratio: 100, least: 512 * MIB, most: 16_384 * MIB },
} as const;

export function describeSize(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new FormatError(phrase('data.tooLarge', { limit: describeSize(limit) }));
}
