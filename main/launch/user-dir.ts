import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where settings, the library and saves live. The window and `--browser` share it. */
export function userDirOf(appName = 'Koma'): string {
  const { KOMA_USER_DIR, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (KOMA_USER_DIR) return resolve(KOMA_USER_DIR);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), appName);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', appName);
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), appName);
}
