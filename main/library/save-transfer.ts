import { join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { sourceOf } from '../../formats/archive';
import { namingFile } from '../../formats/binary';
import { describeSize, LIMITS } from '../../formats/limits';
import { FileIndex, zipVolume } from '../../playback/files';
import { writeAtomically } from '../saves';
import type { NamedBytes, SaveBox } from './save-box';

export function isSaveOf(box: SaveBox, name: string): boolean {
  return name.toLowerCase().endsWith(box.extension);
}

export function zipOf(files: readonly NamedBytes[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

/** What stands in the zip's first folder that holds saves, so that a zip of a whole game will do too. */
function unzip(box: SaveBox, bytes: Uint8Array): NamedBytes[] {
  const files = new FileIndex(zipVolume(sourceOf(bytes)));
  const save = [...files.walk()].find((path) => isSaveOf(box, path) && !path.startsWith('__MACOSX'));
  if (save === undefined) return [];
  const folder = files.within(save.includes('/') ? posix.dirname(save) : '');
  const names = folder.fileNames();
  if (names.reduce((sum, name) => sum + (folder.stat(name)?.size ?? 0), 0) > LIMITS.importBytes) {
    throw new Error(`it unpacks to more than the limit of ${describeSize(LIMITS.importBytes)}`);
  }
  return names.map((name) => ({ name, bytes: folder.read(name) as Uint8Array }));
}

/** Nothing is written unless every file is fit, and what would be replaced has been zipped into `backupFolder`. */
export function importSaves(
  box: SaveBox,
  chosen: readonly NamedBytes[],
  backupFolder: string,
  now: Date,
): { imported: number; backup?: string } {
  const offered = chosen.flatMap(({ name: path, bytes }) => {
    const name = posix.basename(path.replaceAll('\\', '/'));
    const files = /\.zip$/i.test(name) ? namingFile(name, () => unzip(box, bytes)) : [{ name, bytes }];
    if (files.some((file) => isSaveOf(box, file.name))) return files;
    throw new Error(`${name} holds no saves for this game, whose saves are ${box.extension} files.`);
  });
  const incoming = box.admit(offered);
  const replaced = box
    .list()
    .filter(({ name }) => incoming.some((file) => file.name.toLowerCase() === name.toLowerCase()));
  const backup =
    replaced.length > 0
      ? join(backupFolder, `before-import-${now.toISOString().replace(/[:.]/g, '-')}.zip`)
      : undefined;
  if (backup) writeAtomically(backup, zipOf(replaced));
  for (const file of incoming) box.write(file);
  return { imported: incoming.length, backup };
}
