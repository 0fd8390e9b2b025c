import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CodedError, phrase } from '../../locale/phrase';
import { writeAtomically } from '../saves/atomic-write';
import { FILE_TYPES } from './file-types';

const DESKTOP_FILE = 'koma.desktop';

/**
 * Makes a portable copy the program for project files, for this user only. `command` starts that copy.
 * Returns the desktop entry's path.
 */
export function installAssociations(command: readonly string[], icon: Uint8Array): string {
  const share = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const entry = join(share, 'applications', DESKTOP_FILE);
  const iconFile = join(share, 'icons', 'koma.png');
  const launcher = join(share, 'koma', 'open');
  // xdg-open splits Exec at spaces whatever the quoting, so the command lives in a script.
  writeAtomically(launcher, `#!/bin/sh\nexec ${command.map(shellWord).join(' ')} "$@"\n`);
  chmodSync(launcher, 0o755);
  writeAtomically(iconFile, icon);
  writeAtomically(entry, desktopEntry(launcher, iconFile));
  writeAtomically(join(share, 'mime', 'packages', 'koma.xml'), mimePackage());
  run('update-mime-database', [join(share, 'mime')], 'shared-mime-info');
  // xdg-mime needs the folder of mimeapps.list to exist.
  mkdirSync(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), { recursive: true });
  run('xdg-mime', ['default', DESKTOP_FILE, ...FILE_TYPES.map(({ mimeType }) => mimeType)], 'xdg-utils');
  return entry;
}

function desktopEntry(launcher: string, icon: string): string {
  return `[Desktop Entry]
Type=Application
Name=Koma
Comment=Play RPG Maker games
Comment[ja]=RPGツクールのゲームを遊ぶ
Exec=${entryValue(execWord(launcher))} %f
Icon=${entryValue(icon)}
Terminal=false
Categories=Game;
StartupWMClass=Koma
MimeType=${FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join('')}
`;
}

function mimePackage(): string {
  const types = FILE_TYPES.map(
    ({ extension, mimeType, description, magic, glob = `*.${extension}` }) => `  <mime-type type="${mimeType}">
    <comment>${description}</comment>
    <glob pattern="${glob}" weight="80"/>
${magic ? `    <magic priority="90"><match type="string" offset="0:512" value='${magic}'/></magic>\n` : ''}  </mime-type>
`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${types.join('')}</mime-info>
`;
}

const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
const execWord = (word: string): string =>
  /^[\w./-]+$/.test(word) ? word : `"${word.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;
const entryValue = (text: string): string => text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');

function run(program: string, args: string[], debianPackage: string): void {
  try {
    execFileSync(program, args, { stdio: 'ignore' });
  } catch (cause) {
    throw new CodedError(phrase('file.programFailed', { program, name: debianPackage }), { cause });
  }
}
