import type { Headless } from '../../kind';
import type { MvmzProject } from '../project';
import { profilePlays, runPlays } from './plays';
import { tourOf } from './tour';

export function headlessOf(project: MvmzProject): Headless {
  return {
    run: (options, complain) => runPlays(project, options, complain),
    profile: (options, terminal) => profilePlays(project, options, terminal),
    tour: () => tourOf(project),
  };
}
