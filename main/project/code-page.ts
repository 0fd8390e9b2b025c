import { FormatError } from '../../formats/binary';
import { databaseStrings, mapStrings, mapTreeStrings, menuStrings, type DatabaseOutline } from '../../formats/lcf';
import { detectCodePage, foldName, isAscii, type CodePage } from '../../formats/text';
import { ASSET_FOLDERS, withoutExtension, type FileIndex } from '../../playback/files';
import { MAP_NAME, type LcfNames } from './lcf-files';

/** Dialogue tells most, since a database often keeps the words of the editor it was made in. */
const ENOUGH_DIALOGUE = 80;
const MAX_MAPS = 12;
const MAX_MAP_BYTES = 400_000;

function readable(files: FileIndex, name: string): Uint8Array {
  try {
    return files.read(name) ?? new Uint8Array(0);
  } catch (error) {
    // It is reported if the game comes to need the file.
    if (error instanceof FormatError) return new Uint8Array(0);
    throw error;
  }
}

/** Strings from a spread of maps, as few as will do. */
function dialogue(files: FileIndex, { mapExtension }: LcfNames): Uint8Array[] {
  const maps = files.fileNames().filter((name) => MAP_NAME.test(name) && name.toLowerCase().endsWith(mapExtension));
  const stride = Math.ceil(maps.length / MAX_MAPS);
  let strings: Uint8Array[] = [];
  let bytesRead = 0;
  for (let i = 0; i < maps.length && strings.length < ENOUGH_DIALOGUE && bytesRead < MAX_MAP_BYTES; i += stride) {
    const bytes = readable(files, maps[i]);
    bytesRead += bytes.length;
    strings = strings.concat(mapStrings(bytes));
  }
  return strings;
}

function distinct(strings: Uint8Array[]): Uint8Array[] {
  const keyOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
    Buffer.from(buffer, byteOffset, length).toString('latin1');
  return [...new Map(strings.map((string) => [keyOf(string), string])).values()];
}

/** Judges by the game's words, and by which readings of them name files that are on disk. */
export function detectGameCodePage(
  files: FileIndex,
  names: LcfNames,
  outline: DatabaseOutline,
  title: Uint8Array,
): CodePage {
  const spoken = dialogue(files, names);
  const strings = [
    title,
    ...spoken.slice(0, 10 * ENOUGH_DIALOGUE),
    ...databaseStrings(outline, ['system', 'actors', 'chipsets']),
    ...menuStrings(outline),
  ];
  const more =
    strings.length < ENOUGH_DIALOGUE
      ? databaseStrings(outline, ['items', 'enemies', 'commonevents']).concat(
          mapTreeStrings(readable(files, names.tree)),
        )
      : [];
  let onDisk: Set<string> | undefined;
  return detectCodePage(distinct(strings.concat(more)), (text) => {
    onDisk ??= new Set(
      ASSET_FOLDERS.flatMap((folder) => files.fileNames(folder))
        .filter((name) => !isAscii(name))
        .map((name) => foldName(withoutExtension(name))),
    );
    return onDisk.size > 0 && onDisk.has(foldName(text));
  });
}
