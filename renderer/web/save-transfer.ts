import { zipSync } from 'fflate';
import { sourceOf } from '../../formats/archive';
import { namingFile } from '../../formats/binary';
import { describeSize, LIMITS } from '../../formats/limits';
import { FileIndex, zipVolume } from '../../playback/files';
import { parentOf, segmentsOf } from '../../playback/sandbox/paths';
import { handle, type Handler } from '../../playback/protocol/handlers';
import { ExportSaves, ImportSaves, ListSaves } from '../../playback/protocol/shell';
import { download } from '../shell/ui/files';
import type { StoredFile } from './browser-store';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One game's saves in the browser, whichever engine wrote them. */
export interface SaveBox {
  readonly extension: string;
  list(): StoredFile[] | Promise<StoredFile[]>;
  /** The files to store, by the names to store them under. Throws if one is damaged. */
  admit(files: readonly NamedBytes[]): NamedBytes[] | Promise<NamedBytes[]>;
  write(file: NamedBytes): void | Promise<void>;
}

function zipOf(files: readonly NamedBytes[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

/** The files of the zip's first folder that holds saves. */
function unzip(bytes: Uint8Array, isSave: (name: string) => boolean): NamedBytes[] {
  const zip = new FileIndex(zipVolume(sourceOf(bytes)));
  const save = [...zip.walk()].find((path) => isSave(path) && !path.startsWith('__MACOSX'));
  if (save === undefined) return [];
  const folder = zip.within(parentOf(save));
  const names = folder.fileNames();
  if (names.reduce((sum, name) => sum + (folder.stat(name)?.size ?? 0), 0) > LIMITS.dataFileBytes) {
    throw new Error(`The zip unpacks to more than the limit of ${describeSize(LIMITS.dataFileBytes)}.`);
  }
  return names.map((name) => ({ name, bytes: folder.read(name) as Uint8Array }));
}

/** Export and import, in the zips that the desktop app reads and writes. */
export function transferHandlers(box: SaveBox, title: string): Handler[] {
  const isSave = (name: string): boolean => name.toLowerCase().endsWith(box.extension);
  const unpack = ({ name: path, bytes }: NamedBytes): NamedBytes[] => {
    const name = segmentsOf(path).at(-1) ?? '';
    const files = /\.zip$/i.test(name) ? namingFile(name, () => unzip(bytes, isSave)) : [{ name, bytes }];
    if (files.some((file) => isSave(file.name))) return files;
    throw new Error(`${name} holds no saves for this game, whose saves are ${box.extension} files.`);
  };
  return [
    handle(ListSaves, async () =>
      (await box.list())
        // MV and MZ keep their options and their index of saves in the same form.
        .filter(({ name }) => isSave(name) && !/^(config|global)\./i.test(name))
        .map(({ name, modified }) => ({ name, modified })),
    ),
    handle(ExportSaves, async () => ({ name: `${title} saves.zip`, bytes: zipOf(await box.list()) })),
    handle(ImportSaves, async ({ files }) => {
      const incoming = await box.admit(files.flatMap(unpack));
      const replaced = (await box.list()).filter(({ name }) =>
        incoming.some((file) => file.name.toLowerCase() === name.toLowerCase()),
      );
      // A page has no folder in which to keep what an import replaces, so the player is handed it.
      const backup = replaced.length > 0 ? `${title} saves before import.zip` : undefined;
      if (backup) download(backup, zipOf(replaced));
      for (const file of incoming) await box.write(file);
      return { imported: incoming.length, backup };
    }),
  ];
}
