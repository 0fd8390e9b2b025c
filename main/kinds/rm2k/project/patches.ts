import type { ProgramInfo } from '../../../../formats/exe';
import { iniWord, type Ini } from '../../../../formats/text';
import type { Patch } from '../../../../engines/rm2k/playback/content';
import type { FileIndex } from '../../../../playback/files';

const MANIAC = 'the Maniac patch';
const INELUKI = "Ineluki's key patch";

/** Each patch, the files it brings, and its key in the [Patch] section of EasyRPG.ini. */
const PATCHES = [
  { name: MANIAC, marks: ['accord.dll'], key: 'Maniac' },
  { name: 'DynRPG', marks: ['dynloader.dll', 'DynRPG.ini', 'DynPlugins'], key: 'DynRPG' },
  { name: INELUKI, marks: ['autorun.script'], key: 'KeyPatch' },
  { name: 'the Destiny patch', marks: ['Destiny.dll'], key: 'Destiny' },
];

export function detectPatches(files: FileIndex, easyRpgIni: Ini, runtime?: ProgramInfo): Patch[] {
  const keyScript = files.fileNames('Sound').find((name) => /\.script(\.wav)?$/i.test(name));
  const otherSigns: Partial<Record<string, string>> = {
    [MANIAC]: runtime?.isManiac ? 'RPG_RT.exe' : undefined,
    [INELUKI]: keyScript && `Sound/${keyScript}`,
  };
  return PATCHES.flatMap(({ name, marks, key }) => {
    const isDeclared = /^([1-9]|true|yes|on)/i.test(iniWord(easyRpgIni, 'Patch', key) ?? '');
    const mark = marks.find((file) => files.resolve(file) !== undefined);
    const evidence = mark ?? otherSigns[name] ?? (isDeclared ? `${key} in EasyRPG.ini` : undefined);
    return evidence ? [{ name, evidence }] : [];
  });
}
