import { z } from 'zod';
import type { Wording } from '../../locale/phrase';
import { LOOP_NAMES } from '../pacing/pacer';
import { call, signal } from './channel';

export const PACKAGE_TARGETS = ['web', 'win', 'mac', 'linux'] as const;

const PackageRequest = z.object({
  game: z.string().min(1),
  /** The folder in which a new folder for the build is made. */
  parent: z.string().min(1),
  target: z.enum(PACKAGE_TARGETS),
  loop: z.enum(LOOP_NAMES).optional(),
  includeRtp: z.boolean(),
  prune: z.boolean(),
  developerTools: z.boolean(),
});
export type PackageRequest = z.infer<typeof PackageRequest>;

export interface Packaged {
  path: string;
  /** What `koma package` would print: sizes, what was dropped, and licence notes. */
  report: Wording[];
}

export const PackageGame = call('packaging.run', PackageRequest).returns<Packaged>();
/** Without a fraction, the step's length is not known. */
export const PackageProgress = signal<{ step: Wording; fraction?: number }>('packaging.progress');
/** Shows the latest build in the file manager. */
export const ShowPackage = call('packaging.show', z.void()).returns();
