import type { Behaviour } from '../script/behaviour';
import { enemyCommands } from './battle-enemies';
import { battleFlowCommands } from './battle-flow';

/** The commands of troop pages. */
export const battleCommands: Behaviour[] = [...enemyCommands, ...battleFlowCommands];
