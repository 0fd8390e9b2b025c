import type { Edition } from '../../../../engines/rm2k/state/rules';
import { FormatError } from '../../../../formats/binary';
import { identifyRuntime, RELEASES, type Release, type Runtime } from '../../../../formats/exe';
import { EDITIONS } from '../../../../formats/json';
import type { DatabaseOutline } from '../../../../formats/lcf';
import type { CodePage } from '../../../../formats/text';
import type { FileIndex } from '../../../../playback/files';

type EditionName = keyof typeof EDITIONS;

const NAME_OF_RELEASE: Record<Release, EditionName> = {
  rpg2k: '2000',
  rpg2kv150: '2000-updated',
  rpg2ke: '2000-english',
  rpg2k3: '2003',
  rpg2k3v105: '2003-updated',
  rpg2k3e: '2003-english',
};
const JAPANESE = 932;
/** Unofficial versions of this library add MP3 to the early runtime. */
const STOCK_HARMONY_BYTES = 473_600;
/** A runtime that cannot be identified is an updated one if it is larger than this. */
const LARGEST_EARLY_RUNTIME = { 2000: 735_000, 2003: 927_000 };
const LARGEST_RUNTIME = 32 * 1024 * 1024;

/** Reads Koma's names (`2003-english`) and those of EasyRPG.ini (`rpg2k3e`, `2003e`). */
export function parseEdition(given: string): Edition | undefined {
  const name = given
    .trim()
    .toLowerCase()
    .replace(/-early$/, '')
    .replace(/-later$/, '-updated');
  if (Object.hasOwn(EDITIONS, name)) return EDITIONS[name as EditionName];
  const spelt = name.replace(/^2000/, 'rpg2k').replace(/^2003/, 'rpg2k3');
  const release = RELEASES.find((known) => known === spelt);
  return release && EDITIONS[NAME_OF_RELEASE[release]];
}

/** Asks the game's own program. One that is missing, packed or damaged has no answer. */
export function fromProgram<T>(files: FileIndex, ask: (bytes: Uint8Array) => T): T | undefined {
  const program = 'RPG_RT.exe';
  try {
    const bytes = (files.stat(program)?.size ?? Infinity) <= LARGEST_RUNTIME ? files.read(program) : undefined;
    return bytes && ask(bytes);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

export function runtimeOf(files: FileIndex): Runtime | undefined {
  return fromProgram(files, identifyRuntime);
}

function seemsUpdated(files: FileIndex, engine: 2000 | 2003, codePage: CodePage): boolean {
  const hasStockAudio = (files.stat('Harmony.dll')?.size ?? STOCK_HARMONY_BYTES) === STOCK_HARMONY_BYTES;
  if (hasStockAudio && files.fileNames('Music').some((name) => /\.mp3$/i.test(name))) return true;
  const size = files.stat('RPG_RT.exe')?.size;
  return size ? size > LARGEST_EARLY_RUNTIME[engine] : engine === 2003 || codePage === JAPANESE;
}

export function detectEdition(
  files: FileIndex,
  outline: DatabaseOutline,
  codePage: CodePage,
  runtime?: Runtime,
): Edition {
  if (runtime?.release) return EDITIONS[NAME_OF_RELEASE[runtime.release]];
  const engine = outline.edition;
  const english = engine === 2003 ? files.findFile('ultimate_rt_eb.dll') !== undefined : outline.version >= 1;
  return { engine, english, updated: english || seemsUpdated(files, engine, codePage) };
}
