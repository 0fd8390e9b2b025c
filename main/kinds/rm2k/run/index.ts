import type { Headless } from '../../kind';
import type { Rm2kProject } from '../project';
import { runPlays } from './plays';
import { profilePlays } from './profile';
import { servedGame } from './serve';
import { tourOf } from './tour';

export function headlessOf(project: Rm2kProject): Headless {
  return {
    run: (options, complain) => runPlays(project, options, complain),
    profile: (options, terminal) => profilePlays(project, options, terminal),
    tour: async () => tourOf(project),
    serve: (options) => servedGame(project, options),
  };
}
