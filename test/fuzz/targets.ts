import { FILE_TARGETS } from './file-targets';
import { MANIAC_TARGETS } from './maniac-targets';
import { PLAY_TARGETS } from './play-targets';

export const TARGETS = { ...FILE_TARGETS, ...MANIAC_TARGETS, ...PLAY_TARGETS };
