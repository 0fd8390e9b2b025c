import { closeSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ARCHIVE_HEAD_BYTES, sniffArchive, sourceOf, type ByteSource } from '../../formats/archive';
import { FormatError, namingFile } from '../../formats/binary';
import { phrase, wordingOf } from '../../locale/phrase';
import { FileIndex, withoutExtension, zipVolume } from '../../playback/files';
import { ProjectError } from './errors';
import { FolderVolume } from './folder-volume';

/** A folder, a zip, or a folder inside a zip. */
export interface GamePlace {
  /** Absolute. Inside a zip it goes on past the zip's name, as in `games.zip/second`. */
  readonly path: string;
  readonly files: FileIndex;
  readonly isInZip: boolean;
}

export const ZIP_NAME = /\.(zip|nw|easyrpg)$/i;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new ProjectError(phrase('file.named', { file: path, cause: wordingOf(error) }));
  }
}

/** The file is opened for each read, so nothing is left to close. */
function fileSource(path: string, size: number): ByteSource {
  return {
    size,
    read(offset, length) {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      let file: number | undefined;
      try {
        file = openSync(path, 'r');
        return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, offset));
      } catch (cause) {
        throw new FormatError(wordingOf(cause), { cause });
      } finally {
        if (file !== undefined) closeSync(file);
      }
    },
  };
}

function zipPlace(path: string, source: ByteSource, mtimeMs?: number): GamePlace {
  return { path, files: new FileIndex(namingFile(path, () => zipVolume(source, mtimeMs))), isInZip: true };
}

export function folderPlace(path: string): GamePlace {
  const files = new FileIndex(new FolderVolume(path, true));
  if (!files.list('')) throw new ProjectError(phrase('file.folderUnreadable', { path }));
  return { path, files, isInZip: false };
}

/** A subfolder of a place, or a zip in it. */
export function placeWithin(place: GamePlace, name: string): GamePlace {
  const path = join(place.path, name);
  const info = place.files.stat(name);
  if (!info) throw new ProjectError(phrase('file.absent', { path }));
  if (info.isDirectory) return { ...place, path, files: place.files.within(name) };
  const source = place.isInZip ? sourceOf(place.files.read(name) as Uint8Array) : fileSource(path, info.size);
  return zipPlace(path, source, info.mtimeMs);
}

/** The place that a path names. Any file but an archive stands for the folder it is in, and is returned as `file`. */
export function openPlace(given: string): { place: GamePlace; file?: string } {
  const path = resolve(given);
  const stats = statOf(path);
  if (stats?.isDirectory()) return { place: folderPlace(path) };
  if (stats?.isFile()) {
    const source = fileSource(path, stats.size);
    const kind = sniffArchive(namingFile(path, () => source.read(0, ARCHIVE_HEAD_BYTES)));
    if (kind && kind !== 'zip') throw new ProjectError(phrase('game.otherArchive', { path, kind }));
    if (kind || ZIP_NAME.test(path)) return { place: zipPlace(path, source, stats.mtimeMs) };
    return { place: folderPlace(dirname(path)), file: basename(path) };
  }

  let outer = dirname(path);
  while (!statOf(outer) && outer !== dirname(outer)) outer = dirname(outer);
  const parent = statOf(outer)?.isFile() ? openPlace(dirname(path)) : undefined;
  const name = basename(path);
  if (!parent?.place.isInZip || parent.file) throw new ProjectError(phrase('file.absent', { path }));
  const isPlainFile = parent.place.files.findFile(name) !== undefined && !ZIP_NAME.test(name);
  return isPlainFile ? { place: parent.place, file: name } : { place: placeWithin(parent.place, name) };
}

export function placeExists(path: string): boolean {
  try {
    return openPlace(path) !== undefined;
  } catch (error) {
    if (error instanceof ProjectError || error instanceof FormatError) return false;
    throw error;
  }
}

/** For a game that has no title. */
export function nameOfPlace({ path }: Pick<GamePlace, 'path'>): string {
  return /\.(zip|koma|nw|easyrpg)$/i.test(path) ? withoutExtension(basename(path)) : basename(path);
}
