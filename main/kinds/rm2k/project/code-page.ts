import { LIMITS } from '../../../../formats/limits';
import { FormatError } from '../../../../formats/binary';
import {
  databaseStrings,
  mapStrings,
  mapTreeStrings,
  menuStrings,
  type DatabaseOutline,
} from '../../../../formats/lcf';
import {
  detectCodePage,
  foldName,
  isAscii,
  isEastAsian,
  textCodec,
  UTF_8,
  WESTERN,
  type CodePage,
} from '../../../../formats/text';
import { ASSET_FOLDERS } from '../../../../engines/rm2k/playback/files/assets';
import { withoutExtension, type FileIndex } from '../../../../playback/files';
import { MAP_NAME, type LcfNames } from './lcf-files';

const MAX_MAPS = 12;
const MAX_MAP_BYTES = 2_000_000;
const STRINGS_PER_MAP = 24;
/** With this many strings in hand, no more are sought. */
const ENOUGH = 60;
/** A game's own language shows on at least this share of its maps. */
const TELLING_SHARE = 0.2;
const FEWEST_SENTENCES = 2;
const SPACE = 0x20;

function readable(files: FileIndex, name: string): Uint8Array {
  try {
    return files.read(name, LIMITS.dataFileBytes) ?? new Uint8Array(0);
  } catch (error) {
    // It is reported if the game comes to need the file.
    if (error instanceof FormatError) return new Uint8Array(0);
    throw error;
  }
}

/** Some strings from each of a spread of maps. */
function dialogue(files: FileIndex, { mapExtension, mapFolder }: LcfNames): Uint8Array[][] {
  const maps = files
    .fileNames(mapFolder)
    .filter((name) => MAP_NAME.test(name) && name.toLowerCase().endsWith(mapExtension));
  const stride = Math.ceil(maps.length / MAX_MAPS);
  const samples: Uint8Array[][] = [];
  let bytesRead = 0;
  for (let i = 0; i < maps.length && bytesRead < MAX_MAP_BYTES && samples.flat().length < ENOUGH; i += stride) {
    const bytes = readable(files, mapFolder + maps[i]);
    bytesRead += bytes.length;
    samples.push(distinct(mapStrings(bytes)).slice(0, STRINGS_PER_MAP));
  }
  return samples;
}

function distinct(strings: Uint8Array[]): Uint8Array[] {
  const keyOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
    Buffer.from(buffer, byteOffset, length).toString('latin1');
  return [...new Map(strings.map((string) => [keyOf(string), string])).values()];
}

/** A translation keeps the first language's file names, which must not outvote what its characters say. */
function pageOfSentences(strings: Uint8Array[], ofNames: CodePage, isOnDisk: (text: string) => boolean): CodePage {
  const spoken = distinct(strings).filter((string) => !isOnDisk(textCodec(ofNames).decode(string)));
  const sentences = spoken.filter((string) => string.filter((byte) => byte === SPACE).length >= 2);
  const isTelling = sentences.length >= FEWEST_SENTENCES && sentences.length * 2 >= spoken.length;
  return isTelling ? detectCodePage(sentences) : ofNames;
}

/** Judges by the game's words, and by which readings of them name files that are on disk. */
export function detectGameCodePage(
  files: FileIndex,
  names: LcfNames,
  outline: DatabaseOutline,
  title: Uint8Array,
): CodePage {
  let onDisk: Set<string> | undefined;
  const isOnDisk = (text: string): boolean => {
    onDisk ??= new Set(
      ASSET_FOLDERS.flatMap((folder) => files.fileNames(folder))
        .filter((name) => !isAscii(name))
        .map((name) => foldName(withoutExtension(name))),
    );
    return onDisk.size > 0 && onDisk.has(foldName(text));
  };

  let own = databaseStrings(outline, ['system', 'actors', 'chipsets']).concat(menuStrings(outline));
  if (title.some((byte) => byte >= 0x80)) own.push(title);
  if (own.length < ENOUGH) own = own.concat(databaseStrings(outline, ['items', 'enemies']));
  // Dialogue is always asked, since a database may still be in the language of the editor it was made in.
  const maps = dialogue(files, names);
  let strings = own.concat(maps.flat());
  if (strings.length < ENOUGH) {
    strings = strings.concat(databaseStrings(outline, ['commonevents']), mapTreeStrings(readable(files, names.tree)));
  }
  const codePage = detectCodePage(distinct(strings), isOnDisk);
  const translatedInto = isEastAsian(codePage) ? pageOfSentences(maps.flat(), codePage, isOnDisk) : codePage;
  if (translatedInto !== codePage) return translatedInto;

  // A few borrowed maps or scripts do not make an English game Japanese.
  const isWidespread = own.length > 0 || maps.filter((map) => map.length > 0).length >= maps.length * TELLING_SHARE;
  if (isWidespread || codePage === WESTERN || codePage === UTF_8) return codePage;
  return strings.some((string) => isOnDisk(textCodec(codePage).decode(string))) ? codePage : WESTERN;
}
