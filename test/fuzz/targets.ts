import { FILE_TARGETS } from './file-targets';
import { MANIAC_TARGETS } from './maniac-targets';
import { PLAY_TARGETS } from './play-targets';
import { PATCH_TARGETS } from './patch-targets';

export const TARGETS = { ...FILE_TARGETS, ...MANIAC_TARGETS, ...PLAY_TARGETS, ...PATCH_TARGETS };
