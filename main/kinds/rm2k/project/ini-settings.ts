import { LIMITS } from '../../../../formats/limits';
import { iniWord, readIni, WESTERN, type CodePage, type Ini } from '../../../../formats/text';
import type { GameDescription } from '../../../../engines/rm2k/playback/content';
import type { FileIndex } from '../../../../playback/files';

const STANDARD_SCREEN = { width: 320, height: 240 };
const SCREEN_SIDE = { least: 64, most: 4096 };

/** An ini that is not there has no settings. */
export function iniOf(files: FileIndex, name: 'RPG_RT.ini' | 'EasyRPG.ini', codePage: CodePage = WESTERN): Ini {
  return readIni(files.read(name, LIMITS.textFileBytes) ?? new Uint8Array(0), codePage);
}

export function screenOf(ini: Ini): GameDescription['screen'] {
  const side = (key: string, standard: number): number => {
    const given = parseInt(iniWord(ini, 'RPG_RT', key) ?? '', 10);
    return given >= SCREEN_SIDE.least && given <= SCREEN_SIDE.most ? given : standard;
  };
  return { width: side('WinW', STANDARD_SCREEN.width), height: side('WinH', STANDARD_SCREEN.height) };
}
