import type { Edition } from '../../../../engines/rm2k/state/rules';
import { FormatError } from '../../../../formats/binary';
import { identifyRuntime, RELEASES, type Release, type ProgramInfo } from '../../../../formats/exe';
import { EDITIONS } from '../../../../formats/json';
import type { DatabaseOutline } from '../../../../formats/lcf';
import { LIMITS } from '../../../../formats/limits';
import { readIni, WESTERN, type CodePage } from '../../../../formats/text';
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
  try {
    const ini = readIni(files.read('EasyRPG.ini', LIMITS.textFileBytes) ?? new Uint8Array(0), WESTERN);
    const program = ini.get('Game', 'EnginePath') || 'RPG_RT.exe';
    const bytes = (files.stat(program)?.size ?? Infinity) <= LARGEST_RUNTIME ? files.read(program) : undefined;
    return bytes && ask(bytes);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

export function runtimeOf(files: FileIndex): ProgramInfo | undefined {
  return fromProgram(files, identifyRuntime);
}

/** The sizes of RPG_RT.exe in 2000's 1.10 and 2003's 1.04. A replaced icon or font adds a little, an update more. */
const LAST_EARLY_SIZE = { 2000: 726_016, 2003: 913_408 };
const SIZE_TOLERANCE = 1.01;
const STOCK_HARMONY_SIZE = 473_600;
const JAPANESE = 932;

/** Early releases play MP3 only with an unofficial Harmony.dll, so without one an MP3 proves the update. */
function musicSaysUpdated(files: FileIndex): true | undefined {
  const isStock = (files.stat('Harmony.dll')?.size ?? STOCK_HARMONY_SIZE) === STOCK_HARMONY_SIZE;
  return (isStock && files.fileNames('Music').some((name) => /\.mp3$/i.test(name))) || undefined;
}

function programSaysUpdated(files: FileIndex, engine: 2000 | 2003): boolean | undefined {
  const size = files.stat('RPG_RT.exe')?.size;
  return size ? size > LAST_EARLY_SIZE[engine] * SIZE_TOLERANCE : undefined;
}

/** Whether a game is for 2000 from 1.50 or 2003 from 1.05, by the strongest evidence that there is. */
function seemsUpdated(files: FileIndex, engine: 2000 | 2003, codePage: CodePage): boolean {
  return musicSaysUpdated(files) ?? programSaysUpdated(files, engine) ?? (engine === 2003 || codePage === JAPANESE);
}

export function detectEdition(
  files: FileIndex,
  outline: DatabaseOutline,
  codePage: CodePage,
  runtime?: ProgramInfo,
): Edition {
  if (runtime?.release) return EDITIONS[NAME_OF_RELEASE[runtime.release]];
  const engine = outline.edition;
  const english = engine === 2003 ? files.findFile('ultimate_rt_eb.dll') !== undefined : outline.version >= 1;
  return { engine, english, updated: english || seemsUpdated(files, engine, codePage) };
}
