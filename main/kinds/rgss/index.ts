import { basename } from 'node:path';
import { detectCodePage, readIni } from '../../../formats/text';
import { phrase } from '../../../locale/phrase';
import { ProjectError } from '../../project/errors';
import type { GameKind } from '../kind';

const FILES_OF_MAKERS = {
  'VX Ace': /\.(rgss3a|rvproj2|rvdata2)$|^rgss3\w*\.dll$/i,
  VX: /\.(rgss2a|rvproj|rvdata)$|^rgss2\w*\.dll$/i,
  XP: /\.(rgssad|rxproj|rxdata)$|^rgss1\w*\.dll$/i,
};

/** XP, VX and VX Ace, which run on Ruby. Koma recognises them and does not play them. */
export const rgss: GameKind = {
  id: 'rgss',
  makers: Object.keys(FILES_OF_MAKERS),
  isPlayable: false,
  canResume: false,
  detect(place) {
    const { files, path } = place;
    const bytes = files.read('Game.ini');
    const ini = bytes && readIni(bytes, detectCodePage([bytes]));
    const library = basename(ini?.get('Game', 'Library')?.replaceAll('\\', '/') ?? '');
    const names = [...files.fileNames(), ...files.fileNames('Data'), library];
    const maker = Object.entries(FILES_OF_MAKERS).find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
    if (!maker) return [];
    const open = (): never => {
      throw new ProjectError(phrase('game.unplayable', { path, maker }));
    };
    const title = ini?.get('Game', 'Title') || basename(path);
    return [{ ...place, kind: rgss, facts: () => ({ title, maker, edition: '' }), open }];
  },
};
