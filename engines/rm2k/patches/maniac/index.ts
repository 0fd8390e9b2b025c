import type { PatchCommands } from '../command-set';
import { arrayCommands } from './arrays';
import { conditionCommands } from './conditions';
import { flowCommands } from './flow';
import { indirectCommands } from './indirect';
import { loopCommands } from './loops';
import { messageCodes } from './message-codes';
import { routeCommands } from './routes';
import { saveCommands } from './saves';
import { stringCommands } from './strings';
import { variableCommands } from './variables';

const FAMILIES: readonly PatchCommands[] = [
  // One to a line.
  arrayCommands,
  conditionCommands,
  flowCommands,
  indirectCommands,
  loopCommands,
  routeCommands,
  saveCommands,
  stringCommands,
  variableCommands,
];

export const maniacCommands: PatchCommands = {
  added: FAMILIES.flatMap(({ added = [] }) => added),
  replaced: FAMILIES.flatMap(({ replaced = [] }) => replaced),
  messageCodes,
};
