import { FILE_TARGETS } from './file-targets';
import { PLAY_TARGETS } from './play-targets';

export const TARGETS = { ...FILE_TARGETS, ...PLAY_TARGETS };
