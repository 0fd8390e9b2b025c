import type { Playtests } from '../../kind';
import type { MvmzProject } from '../project';
import { profilePlays, runPlays } from './plays';
import { tourOf } from './tour';

export function playtestsOf(project: MvmzProject): Playtests {
  return {
    run: (options, complain) => runPlays(project, options, complain),
    profile: (options, terminal) => profilePlays(project, options, terminal),
    tour: () => tourOf(project),
  };
}
