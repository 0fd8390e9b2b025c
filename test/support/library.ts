import { encodePng } from '../../formats/images';
import { writeFiles } from './temp-folder';

/** Just enough of a deployed MV game to be recognised. With `coverWidth` it has an orange title screen. */
export function writeMvShell(folder: string, title: string, coverWidth?: number): string {
  const orange = (width: number) =>
    encodePng({ width, height: 8, rgba: new Uint8Array(width * 32).map((_, at) => [255, 128, 0, 255][at % 4]) });
  return writeFiles(folder, {
    'www/index.html': '',
    'www/js/rpg_core.js': 'Utils.RPGMAKER_VERSION = "1.6.2";',
    'www/data/System.json': JSON.stringify({ gameTitle: title, title1Name: coverWidth ? 'Dawn' : '' }),
    ...(coverWidth && { 'www/img/titles1/Dawn.png': orange(coverWidth) }),
  });
}

export function writeXpShell(folder: string, title: string): string {
  return writeFiles(folder, { 'Game.ini': `[Game]\r\nLibrary=RGSS102E.dll\r\nTitle=${title}\r\n` });
}
