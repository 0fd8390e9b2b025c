import type { Wording } from '../../locale/phrase';
import type { SingleGame } from '../../playback/protocol/launch';
import type { PACKAGE_TARGETS } from '../../playback/protocol/packaging';
import type { OpenOptions } from '../project';

export type PackageTarget = (typeof PACKAGE_TARGETS)[number];
export type DesktopTarget = Exclude<PackageTarget, 'web'>;

export const FORMATS = ['dir', 'zip', 'installer'] as const;
export const ARCHITECTURES = ['x64', 'arm64'] as const;

/** How a desktop app is put together, whether it holds a game or is Koma itself. */
export interface RuntimeOptions {
  readonly format: (typeof FORMATS)[number];
  readonly arch?: (typeof ARCHITECTURES)[number];
  /** An unpacked Electron runtime, instead of a download. */
  readonly electronDist?: string;
  /** A JSON file of electron-builder options, for signing and the like. */
  readonly builderConfig?: string;
}

export interface PackageOptions extends RuntimeOptions {
  readonly target: PackageTarget;
  readonly out: string;
  readonly open: OpenOptions;
  readonly includeRtp?: boolean;
  readonly prune?: boolean;
  readonly loop?: SingleGame['loop'];
  readonly developerTools?: boolean;
  readonly name?: string;
  readonly appVersion?: string;
  readonly icon?: string;
}

/** Without a fraction, the step's length is not known. */
export interface Progress {
  readonly step: Wording;
  readonly fraction?: number;
}

export type OnProgress = (progress: Progress) => void;

export function currentTarget(): DesktopTarget {
  return process.platform === 'win32' ? 'win' : process.platform === 'darwin' ? 'mac' : 'linux';
}
