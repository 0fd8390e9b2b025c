import { zipSync } from 'fflate';
import { sourceOf } from '../../formats/archive';
import { namingFile } from '../../formats/binary';
import { describeSize, LIMITS } from '../../formats/limits';
import { CodedError, phrase } from '../../locale/phrase';
import { FileIndex, zipVolume } from '../files';
import { joinPath, parentOf, segmentsOf } from '../sandbox/paths';

// Export and import of saves, for every kind of game and every host.

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SaveFile extends NamedBytes {
  /** Milliseconds since 1970. */
  readonly modified: number;
}

/** What a kind of game's saves are like, wherever they are kept. */
export interface SaveFormat {
  /** Of the files that are saves. */
  readonly extension: string;
  /** Whether a file that lies beside the saves in a zip comes along. */
  includes(name: string): boolean;
  /** Whether a file holds a saved game, rather than options or an index. */
  isSlot(name: string): boolean;
  /** The files to store, by the names to store them under. Throws if one is damaged. */
  admit(files: readonly NamedBytes[], present: readonly NamedBytes[]): NamedBytes[];
}

/** One game's saves, in a folder or in the browser. */
export interface SaveBox {
  readonly format: SaveFormat;
  list(): SaveFile[] | Promise<SaveFile[]>;
  write(file: NamedBytes): void | Promise<void>;
}

/** The files of a folder that several disks may have. A later disk's file hides an earlier one's. */
export function savesIn(
  folder: string,
  ...disks: (Pick<FileIndex, 'list' | 'stat' | 'read'> | undefined)[]
): SaveFile[] {
  const files = new Map<string, SaveFile>();
  for (const disk of disks) {
    for (const { name, isDirectory } of disk?.list(folder) ?? []) {
      const path = joinPath(folder, name);
      const bytes = isDirectory ? undefined : disk?.read(path);
      if (bytes) files.set(name, { name, bytes, modified: disk?.stat(path)?.mtimeMs ?? 0 });
    }
  }
  return [...files.values()];
}

export async function listSlots(box: SaveBox): Promise<{ name: string; modified: number }[]> {
  return (await box.list())
    .filter(({ name }) => box.format.isSlot(name))
    .map(({ name, modified }) => ({ name, modified }));
}

export async function exportSaves(box: SaveBox): Promise<Uint8Array> {
  return zipOf(await box.list());
}

/**
 * Takes save files and zips of them. Nothing is written unless every file is fit, and what would be replaced has gone,
 * zipped, to `keepBackup`, which returns where it put it.
 */
export async function importSaves(
  box: SaveBox,
  chosen: readonly NamedBytes[],
  keepBackup: (zip: Uint8Array) => string,
): Promise<{ imported: number; backup?: string }> {
  const present = await box.list();
  const incoming = box.format.admit(
    chosen.flatMap((file) => unpack(box.format, file)),
    present,
  );
  const replaced = present.filter(({ name }) =>
    incoming.some((file) => file.name.toLowerCase() === name.toLowerCase()),
  );
  const backup = replaced.length > 0 ? keepBackup(zipOf(replaced)) : undefined;
  for (const file of incoming) await box.write(file);
  return { imported: incoming.length, backup };
}

function zipOf(files: readonly NamedBytes[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

function isSave({ extension }: SaveFormat, name: string): boolean {
  return name.toLowerCase().endsWith(extension);
}

function unpack(format: SaveFormat, { name: path, bytes }: NamedBytes): NamedBytes[] {
  const name = segmentsOf(path).at(-1) ?? '';
  const files = /\.zip$/i.test(name) ? namingFile(name, () => unzip(format, bytes)) : [{ name, bytes }];
  if (files.some((file) => isSave(format, file.name))) return files;
  throw new CodedError(phrase('save.noneForGame', { name, extension: format.extension }));
}

/** What stands in the zip's first folder that holds saves, so that a zip of a whole game will do too. */
function unzip(format: SaveFormat, bytes: Uint8Array): NamedBytes[] {
  const zip = new FileIndex(zipVolume(sourceOf(bytes)));
  const save = [...zip.walk()].find((path) => isSave(format, path) && !path.startsWith('__MACOSX'));
  if (save === undefined) return [];
  const folder = zip.within(parentOf(save));
  const names = folder.fileNames().filter((name) => format.includes(name));
  if (names.reduce((sum, name) => sum + (folder.stat(name)?.size ?? 0), 0) > LIMITS.dataFileBytes) {
    throw new CodedError(phrase('save.zipTooLarge', { limit: describeSize(LIMITS.dataFileBytes) }));
  }
  return names.map((name) => ({ name, bytes: folder.read(name) as Uint8Array }));
}
