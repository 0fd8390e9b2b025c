import { existsSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CodedError, phrase } from '../../locale/phrase';
import { iconPng, type IconImage } from './icon';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
export const SOUND_FONT = 'soundfont.sf3';
const SOUND_FONT_LICENCE = 'soundfont-licence.md';
const PAGE_ICON_SIDE = 256;

/** The path of a part of the built player. `root` is Koma's own folder. */
export function builtPath(root: string, ...parts: string[]): string {
  const path = join(root, 'out', ...parts);
  if (!existsSync(path)) throw new CodedError(phrase('package.notBuilt', { path, root }));
  return path;
}

export async function copyPage(root: string, folder: string, icon: IconImage, hasMidi: boolean): Promise<void> {
  const filter = (path: string): boolean => hasMidi || ![SOUND_FONT, SOUND_FONT_LICENCE].includes(basename(path));
  await cp(builtPath(root, 'renderer'), folder, { recursive: true, filter });
  await writeFile(join(folder, 'icon.png'), iconPng(icon, PAGE_ICON_SIDE));
}

export interface NoticeParts {
  readonly title: string;
  readonly isDesktop: boolean;
  readonly hasMidi: boolean;
  readonly rtpNotices: readonly string[];
}

/** All that the licences of the player's parts ask a seller to pass on. */
export async function noticesText(
  root: string,
  { title, isDesktop, hasMidi, rtpNotices }: NoticeParts,
): Promise<string> {
  const sections = [
    `${title} runs on Koma, which includes the work of others. These notices cover those parts, not the game itself.`,
    ...(isDesktop
      ? ["Electron\n\nElectron's and Chromium's licences are in LICENSE.electron.txt and LICENSES.chromium.html."]
      : []),
    await readFile(builtPath(root, 'notices', 'notices.txt'), 'utf8'),
    ...(hasMidi
      ? [`The FluidR3 SoundFont\n\n${await readFile(builtPath(root, 'renderer', SOUND_FONT_LICENCE), 'utf8')}`]
      : []),
    ...rtpNotices.map((text) => `Stock assets (RTP)\n\n${text}`),
  ];
  return `${sections.map((section) => section.trim()).join(`\n\n${'='.repeat(78)}\n\n`)}\n`;
}
