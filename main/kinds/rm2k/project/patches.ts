import { posix } from 'node:path';
import type { GameDescription, UnsupportedPatch } from '../../../../engines/rm2k/playback/content';
import type { ProgramInfo } from '../../../../formats/exe';
import { readKeyScript, type KeyAction, type KeyScripts } from '../../../../formats/key-script';
import { collectPatches, PATCH_SETTINGS } from '../../../../formats/patches';
import type { Patches, PatchFiles, PatchName, PatchSetting } from '../../../../formats/patches';
import {
  decodeUnicode,
  foldName,
  iniWord,
  readIni,
  textCodec,
  WESTERN,
  type CodePage,
  type Ini,
} from '../../../../formats/text';
import { withoutExtension, type FileIndex } from '../../../../playback/files';
import { LIMITS } from '../../../../formats/limits';

/** The Maniac patch's encrypted pack of a game's files. Its format is not published. */
export const MANIAC_PACK = 'RPG_RT.rs1';

export type IniFiles = Readonly<Record<PatchSetting[0], Ini>>;

const AUTORUN = 'autorun.script';
const SOUND_SCRIPT = /\.script(\.wav)?$/i;
/** A larger file is a real sound with an odd name. */
const LARGEST_SCRIPT = 256 * 1024;
const MOST_AUTORUN_SCRIPTS = 256;
/** Koma plays this plugin's commands itself. */
const TEXT_PLUGIN = /^(dyn_?)?text_?(plugin)?\.dll$/i;
/** The keys of EasyRPG.ini that are not patches. */
const GAME_KEYS = ['Engine', 'EnginePath', 'Encoding'];
/** The keys of two patches that Koma cannot play. */
const POWER_MODE = 'PowerMode2003';
const DESTINY = 'Destiny';

function settingOf(inis: IniFiles, [file, section, key]: PatchSetting): number | undefined {
  const word = iniWord(inis[file], section, key);
  if (word === undefined) return undefined;
  return /^(true|yes|on)$/i.test(word) ? 1 : parseInt(word, 10) | 0;
}

const isSameKey = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function patchKeysIn(section: string): string[] {
  return Object.values<PatchSetting>(PATCH_SETTINGS).flatMap(([file, owner, key]) =>
    file === 'EasyRPG.ini' && owner === section ? [key] : [],
  );
}

/** A game that declares any patch in EasyRPG.ini has declared them all, so its files are then not looked at. */
function declaresPatches(inis: IniFiles): boolean {
  return [...patchKeysIn('Patch'), POWER_MODE, DESTINY].some(
    (key) => inis['EasyRPG.ini'].get('Patch', key) !== undefined,
  );
}

export function detectPatches(files: FileIndex, inis: IniFiles, runtime?: ProgramInfo): Patches {
  const has = (path: string): boolean => files.findFile(path) !== undefined;
  const found: Partial<Record<PatchName, boolean | number>> = declaresPatches(inis)
    ? {}
    : {
        maniac: runtime?.maniacVersion || runtime?.isManiac || has('accord.dll'),
        dynRpg: has('dynloader.dll'),
        // Its Harmony.dll has the name of the stock one, so the scripts are the sign.
        keyPatch: has(AUTORUN) || files.fileNames('Sound').some((name) => SOUND_SCRIPT.test(name)),
      };
  for (const name of runtime?.limitPatches ?? []) found[name] = true;
  return collectPatches((name) => (found[name] ? Number(found[name]) : settingOf(inis, PATCH_SETTINGS[name])));
}

/** Only a file of the game can be read, whatever the path says. */
function smallFile(files: FileIndex, path: string): Uint8Array {
  return ((files.stat(path)?.size ?? Infinity) <= LARGEST_SCRIPT && files.read(path)) || new Uint8Array(0);
}

/** The scripts, and the first use of each action that Koma refuses. */
function readKeyScripts(files: FileIndex, codePage: CodePage): { scripts: KeyScripts; refused: UnsupportedPatch[] } {
  const refused = new Map<string, UnsupportedPatch>();
  const read = (path: string): KeyAction[] => {
    const actions = readKeyScript(smallFile(files, path), codePage);
    for (const step of actions) {
      if (step.kind === 'refused' && !refused.has(step.action))
        refused.set(step.action, { name: `Ineluki ${step.action}`, evidence: path });
    }
    return actions;
  };
  const sounds = [...files.walk('Sound')]
    .filter((path) => SOUND_SCRIPT.test(path))
    .map((path) => [foldName(path.replace(/^[^/]*\/|\.wav$/gi, '')), read(path)]);
  const list = smallFile(files, AUTORUN);
  const paths = (decodeUnicode(list) ?? textCodec(codePage).decode(list)).match(/\S.*/g) ?? [];
  const autorun = paths.slice(0, MOST_AUTORUN_SCRIPTS).flatMap((path) => read(path.trim()));
  return { scripts: { sounds: Object.fromEntries(sounds), autorun }, refused: [...refused.values()] };
}

/** DynRPG's plugins and its changes to the program are machine code. */
function nativePlugins(files: FileIndex): UnsupportedPatch[] {
  const within = (folder: string, pattern: RegExp): string[] =>
    files
      .fileNames(folder)
      .filter((name) => pattern.test(name) && !TEXT_PLUGIN.test(name))
      .map((name) => `${folder}/${name}`);
  const quickPatches = readIni(smallFile(files, 'DynRPG.ini'), WESTERN).keysOf('QuickPatches');
  const paths = [
    ...within('DynPlugins', /\.dll$/i),
    ...within('DynPatches', /\.ips$/i),
    ...(quickPatches.length > 0 ? ['DynRPG.ini/QuickPatches'] : []),
  ];
  const name = `DynRPG: ${paths.map((path) => posix.basename(path)).join(', ')}`;
  return paths.length > 0 ? [{ name, evidence: paths[0].split('/')[0] }] : [];
}

function unknownSettings(inis: IniFiles): UnsupportedPatch[] {
  return ['Game', 'Patch'].flatMap((section) => {
    const known = [...patchKeysIn(section), ...(section === 'Game' ? GAME_KEYS : [DESTINY])];
    const isOn = (key: string): boolean =>
      !/^(0|false|no|off)?$/i.test(iniWord(inis['EasyRPG.ini'], section, key) ?? '');
    return inis['EasyRPG.ini']
      .keysOf(section)
      .filter((key) => isOn(key) && !known.some((other) => isSameKey(key, other)))
      .map((name) => ({ name, evidence: 'EasyRPG.ini' }));
  });
}

function bracketedAudioOf(files: FileIndex): string[] {
  return ['Music', 'Sound'].flatMap((folder) =>
    files
      .fileNames(folder)
      .map(withoutExtension)
      .filter((name) => /^\(.*\)$/.test(name))
      .map((name) => foldName(`${folder}/${name}`)),
  );
}

/** All that follows from a game's patches. */
export function describePatches(
  files: FileIndex,
  inis: IniFiles,
  { patches, codePage }: Pick<GameDescription, 'patches' | 'codePage'>,
  dataFolder: string,
): Pick<GameDescription, 'patches' | 'unsupportedPatches'> & PatchFiles {
  // Scripts and sounds may have names in the game's code page.
  files.useCodePage(codePage);
  const keyPatch = patches.keyPatch ? readKeyScripts(files, codePage) : undefined;
  const destiny =
    files.findFile('Destiny.dll') ?? (settingOf(inis, ['EasyRPG.ini', 'Patch', DESTINY]) ? 'EasyRPG.ini' : undefined);
  const powerMode = declaresPatches(inis) ? undefined : files.findFile('warp.dll');
  const pack = files.findFile(MANIAC_PACK);
  const bracketedAudio = bracketedAudioOf(files);
  return {
    patches,
    ...(keyPatch && { keyScripts: keyPatch.scripts }),
    ...(bracketedAudio.length > 0 && { bracketedAudio }),
    unsupportedPatches: [
      ...(patches.dynRpg ? nativePlugins(files) : []),
      ...(destiny && hasDestinyScripts(files, dataFolder) ? [{ name: DESTINY, evidence: destiny }] : []),
      ...(powerMode ? [{ name: POWER_MODE, evidence: powerMode }] : []),
      ...(pack ? [{ name: 'Maniac rs1', evidence: pack }] : []),
      ...(keyPatch?.refused ?? []),
      ...unknownSettings(inis),
    ],
  };
}

/** A comment that starts with `$`: in LCF its code, indent, length and first letter, and in JSON its line. */
const DESTINY_SCRIPT = /\xe0\x7a[^][\x80-\xff]?[^\0]\$|"comment"\s*,\s*"text"\s*:\s*(\[\s*)?"\$/;
const DATA_FILE = /\.(ldb|lmu|json)$|^map\d{4,}\./i;

/** Searches the data files without decoding them, since this is asked while the game opens. */
function hasDestinyScripts(files: FileIndex, folder: string): boolean {
  return files
    .fileNames(folder)
    .filter((name) => DATA_FILE.test(name))
    .some((name) =>
      DESTINY_SCRIPT.test(Buffer.from(files.read(`${folder}/${name}`, LIMITS.dataFileBytes) ?? []).toString('latin1')),
    );
}

/** A script names a file from `Text/`, and can step up from there to the game's other folders. */
const SCRIPT_FILE = /^text\/|\.(txt|csv)$|^save\.lgs$/i;
const MOST_SCRIPT_FILE_BYTES = 64 * 2 ** 20;

/** The files that the game's scripts can read, with those of `Text/` first in case there is too much. */
export function scriptFilesOf(files: FileIndex, { maniac }: Patches): Pick<GameDescription, 'scriptFiles'> {
  if (!maniac) return {};
  let room = MOST_SCRIPT_FILE_BYTES;
  const paths = [...new Set([...files.walk('Text'), ...files.walk()])].filter((path) => SCRIPT_FILE.test(path));
  return { scriptFiles: paths.filter((path) => (room -= files.stat(path)?.size ?? 0) >= 0) };
}
