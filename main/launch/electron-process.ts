import { execFile, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { LaunchOptions } from '../../playback/protocol/launch';
import { appRoot } from '../app-root';
import { print, printLog } from '../terminal';
import { REPORT_START, STARTED_LINE, toArguments } from './arguments';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const KEPT_ERROR_LINES = 3;

/** Electron cannot give a window here; the message says why. */
export class NoWindowError extends Error {}

/** Runs the app until its window closes, and returns its exit status. */
export async function runElectron(options: LaunchOptions): Promise<number> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new NoWindowError('there is no display');
  }
  const binary = await findBinary();
  const asRoot = process.getuid?.() === 0;
  if (asRoot) console.error("koma: Chromium's sandbox does not work for root, so it is off.");
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = spawn(binary, [...(asRoot ? ['--no-sandbox'] : []), appRoot(), ...toArguments(options)], {
    env: { ...env, [REPORT_START]: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.kill('SIGTERM'));

  let started = false;
  let lastErrors: string[] = [];
  createInterface(app.stdout).on('line', (line) => (line === STARTED_LINE ? (started = true) : print(line)));
  // Chromium writes pages about D-Bus and the GPU, which matter only if it then fails to start.
  createInterface(app.stderr).on('line', (line) => {
    if (line.startsWith('koma:') || process.env.KOMA_DEBUG) printLog(line);
    else if (line.trim()) lastErrors = [...lastErrors, line].slice(-KEPT_ERROR_LINES);
  });
  return new Promise((resolve, reject) => {
    app.on('error', (error) => reject(new NoWindowError(`Electron did not start (${error.message})`)));
    app.on('close', (status) => {
      if (started || status === 0 || app.killed) resolve(status ?? 1);
      else reject(new NoWindowError(`Electron did not start (${lastErrors.join(' ') || `status ${status}`})`));
    });
  });
}

function wrapperFolder(): string | undefined {
  try {
    return dirname(createRequire(join(appRoot(), 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

function binaryOf(wrapper: string): string {
  const nameFile = join(wrapper, 'path.txt');
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(wrapper, 'dist');
  return join(folder, existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron');
}

/** Electron's binary, if it is here without a download. */
export function installedElectron(): string | undefined {
  const wrapper = wrapperFolder();
  return wrapper && existsSync(binaryOf(wrapper)) ? binaryOf(wrapper) : undefined;
}

/** Requiring the `electron` package would do this too, but it prints a stack trace when the download fails. */
async function findBinary(): Promise<string> {
  const wrapper = wrapperFolder();
  if (!wrapper) throw new NoWindowError('the electron package is not installed');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || installedElectron()) return binaryOf(wrapper);
  console.error('koma: downloading Electron, this once…');
  try {
    await promisify(execFile)(process.execPath, [join(wrapper, 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  } catch {
    throw new NoWindowError("Electron's binary could not be downloaded");
  }
  return binaryOf(wrapper);
}
