import type { GameDescription, UnsupportedPatch } from '../../../../engines/rm2k/playback/content';
import type { ProgramInfo } from '../../../../formats/exe';
import { collectPatches, PATCH_NAMES, PATCH_SETTINGS } from '../../../../formats/patches';
import type { Patches, PatchName, PatchSetting } from '../../../../formats/patches';
import { iniWord, type Ini } from '../../../../formats/text';
import type { FileIndex } from '../../../../playback/files';

export type IniFiles = Readonly<Record<PatchSetting[0], Ini>>;

/** The file that gives each patch away. */
const MARKS: Partial<Record<PatchName, string>> = { maniac: 'accord.dll' };

const INELUKI = "Ineluki's key patch";

/** Each patch that Koma cannot play, the files it brings, and its key in the [Patch] section of EasyRPG.ini. */
const UNSUPPORTED = [
  { name: 'DynRPG', marks: ['dynloader.dll', 'DynRPG.ini', 'DynPlugins'], key: 'DynRPG' },
  { name: INELUKI, marks: ['autorun.script'], key: 'KeyPatch' },
  { name: 'the Destiny patch', marks: ['Destiny.dll'], key: 'Destiny' },
];

function settingOf(inis: IniFiles, [file, section, key]: PatchSetting): number | undefined {
  const word = iniWord(inis[file], section, key);
  if (word === undefined) return undefined;
  return /^(true|yes|on)$/i.test(word) ? 1 : parseInt(word, 10) | 0;
}

/** A game that declares any patch in EasyRPG.ini has declared them all, so its files are then not looked at. */
export function detectPatches(files: FileIndex, inis: IniFiles, runtime?: ProgramInfo): Patches {
  const declared = (name: PatchName): number | undefined => settingOf(inis, PATCH_SETTINGS[name]);
  if (PATCH_NAMES.some((name) => PATCH_SETTINGS[name][1] === 'Patch' && declared(name) !== undefined))
    return collectPatches(declared);
  return collectPatches((name) => {
    if (name === 'maniac' && runtime?.isManiac) return 1;
    const mark = MARKS[name];
    return mark && files.resolve(mark) !== undefined ? 1 : declared(name);
  });
}

export function detectUnsupportedPatches(files: FileIndex, inis: IniFiles): UnsupportedPatch[] {
  const keyScript = files.fileNames('Sound').find((name) => /\.script(\.wav)?$/i.test(name));
  return UNSUPPORTED.flatMap(({ name, marks, key }) => {
    const isDeclared = settingOf(inis, ['EasyRPG.ini', 'Patch', key]);
    const mark = marks.find((file) => files.resolve(file) !== undefined);
    const otherSign = name === INELUKI && keyScript ? `Sound/${keyScript}` : undefined;
    const evidence = mark ?? otherSign ?? (isDeclared ? `${key} in EasyRPG.ini` : undefined);
    return evidence ? [{ name, evidence }] : [];
  });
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
