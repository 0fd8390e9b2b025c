import type { UnsupportedPatch } from '../../../../engines/rm2k/playback/content';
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
