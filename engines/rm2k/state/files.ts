// The files that a patched game reads and writes by name. Like its save slots, they are outside its state.
import { foldName } from '../../../formats/text';
import { phrase, type Phrase } from '../../../locale/phrase';
import type { Game } from './game';

export interface WrittenFile {
  /** Under the game's save folder, with `/` between names. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** By `foldName` of the path. The host fills it before play. */
export type WrittenFiles = Map<string, WrittenFile>;

export const GLOBAL_SAVE_FILE = 'Save.lgs';

/** So that a script in a loop cannot fill the disk. */
export const WRITTEN_LIMITS = { files: 10_000, bytes: 256 * 2 ** 20, depth: 8 } as const;

/** A name that means the same on every system: not hidden, no device of Windows, and nothing that Windows drops. */
const SAFE_NAME = /^(?!\.|(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$))[^\\/:*?"<>|\p{Cc}\p{Cs}]{1,80}(?<![. ])$/iu;
/** None of these can be a save slot, a state or anything else that Koma keeps in the same folder. */
const GAMES_OWN = /^save\.lgs$|^text\/|^picture\/.*\.png$|\.txt$/i;

export function isWritablePath(path: string): boolean {
  const names = path.split('/');
  return GAMES_OWN.test(path) && names.length <= WRITTEN_LIMITS.depth && names.every((name) => SAFE_NAME.test(name));
}

/** With `.` and `..` worked out and either separator; undefined if it climbs out of the game. */
export function normalisedPath(path: string): string | undefined {
  const names: string[] = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === '..' && names.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(name)) names.push(name);
  }
  return names.join('/');
}

/** The first of these that the game has written; else the first that it came with. */
export function readGameFile({ files, content }: Game, ...paths: string[]): Uint8Array | undefined {
  const keys = paths.map((path) => foldName(normalisedPath(path) ?? ''));
  const found = [...keys.map((key) => files.get(key)?.bytes), ...keys.map((key) => content.files?.get(key))];
  return found.find((bytes) => bytes !== undefined);
}

/** An image that the game has written comes before one that it brought. */
export function writtenImage({ files }: Game, folder: string, name: string): Uint8Array | undefined {
  return files.size === 0 ? undefined : files.get(foldName(normalisedPath(`${folder}/${asPng(name)}`) ?? ''))?.bytes;
}

export function asPng(name: string): string {
  return /\.png$/i.test(name) ? name : `${name}.png`;
}

/** Asks the host to make it last. Returns why not, if it is refused. */
export function writeGameFile({ files, out }: Game, given: string, bytes: Uint8Array): Phrase | undefined {
  const path = normalisedPath(given);
  if (path === undefined || !isWritablePath(path)) return phrase('gameFile.badName', { path: given.slice(0, 200) });
  const key = foldName(path);
  const former = files.get(key);
  let total = bytes.length - (former?.bytes.length ?? 0);
  for (const file of files.values()) total += file.bytes.length;
  if (total > WRITTEN_LIMITS.bytes || (!former && files.size >= WRITTEN_LIMITS.files))
    return phrase('gameFile.full', { path });
  const file = { path: former?.path ?? path, bytes };
  files.set(key, file);
  out.push({ kind: 'file', file });
  return undefined;
}

export function writtenFilesOf(files: readonly WrittenFile[]): WrittenFiles {
  return new Map(files.map((file) => [foldName(file.path), file]));
}
