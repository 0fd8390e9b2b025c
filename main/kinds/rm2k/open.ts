import { openProject } from '../../project';
import type { OpenOptions } from '../kind';
import { asRm2k, type Rm2kProject } from './project';

/** Throws if the path holds a game of another kind. */
export function openRm2kProject(path: string, options?: OpenOptions): Rm2kProject {
  return asRm2k(openProject(path, options));
}
