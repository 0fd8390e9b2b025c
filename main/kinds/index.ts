import type { GameKind } from './kind';
import { mvmz } from './mvmz';
import { rgss } from './rgss';
import { rm2k } from './rm2k';

/** Every kind of game. Where two recognise one folder, the earlier has it. */
export const KINDS: GameKind[] = [rm2k, mvmz, rgss];
