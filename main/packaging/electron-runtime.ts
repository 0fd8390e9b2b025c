import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { CodedError, phrase } from '../../locale/phrase';
import { currentTarget, type DesktopTarget, type RuntimeOptions } from './options';

export interface ElectronRuntime {
  readonly version: string;
  /** Absent when electron-builder is to download it. */
  readonly folder?: string;
}

const PROGRAMS = { linux: 'electron', win: 'electron.exe', mac: 'Electron.app' };

function installedElectron(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    // Koma's own app is a runtime, and has no package of one.
    return undefined;
  }
}

function runtimeAt(folder: string, fallbackVersion: string): ElectronRuntime {
  const file = join(folder, 'version');
  return {
    folder: resolve(folder),
    version: existsSync(file) ? readFileSync(file, 'utf8').trim().replace(/^v/, '') : fallbackVersion,
  };
}

/** The runtime that was named, else the one that Koma plays in if it fits the target, else a download of that version. */
export function chooseRuntime(
  root: string,
  target: DesktopTarget,
  { electronDist, arch }: RuntimeOptions,
): ElectronRuntime {
  const installed = installedElectron(root);
  const manifest =
    installed && (JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')) as { version: string });
  const version = manifest ? manifest.version : process.versions.electron;
  const holdsRuntime = (folder: string): boolean => existsSync(join(folder, PROGRAMS[target]));
  if (electronDist !== undefined) {
    if (holdsRuntime(electronDist)) return runtimeAt(electronDist, version);
    throw new CodedError(phrase('package.badRuntime', { path: electronDist, target, program: PROGRAMS[target] }));
  }
  const isThisMachine = target === currentTarget() && (arch ?? process.arch) === process.arch;
  const own = process.env.ELECTRON_OVERRIDE_DIST_PATH || (installed && join(installed, 'dist'));
  if (isThisMachine && own && holdsRuntime(own)) return runtimeAt(own, version);
  if (!version) throw new CodedError(phrase('package.noElectron'));
  return { version };
}
