import type { PatchCommands } from '../command-set';
import { arrayCommands } from './arrays';
import { battleCommands } from './battle';
import { conditionCommands } from './conditions';
import { flowCommands } from './flow';
import { gameInfoCommands } from './game-info';
import { indirectCommands } from './indirect';
import { inputCommands } from './input';
import { loopCommands } from './loops';
import { messageCodes } from './message-codes';
import { withMessageHook } from './message-hook';
import { optionCommands } from './options';
import { pictureImageCommands } from './picture-images';
import { pictureCommands } from './pictures';
import { routeCommands } from './routes';
import { saveCommands } from './saves';
import { stringCommands } from './strings';
import { tileCommands } from './tiles';
import { variableCommands } from './variables';

const FAMILIES: readonly PatchCommands[] = [
  // One to a line.
  arrayCommands,
  battleCommands,
  conditionCommands,
  flowCommands,
  gameInfoCommands,
  indirectCommands,
  inputCommands,
  loopCommands,
  optionCommands,
  pictureCommands,
  pictureImageCommands,
  routeCommands,
  saveCommands,
  stringCommands,
  tileCommands,
  variableCommands,
];

export const maniacCommands: PatchCommands = {
  added: FAMILIES.flatMap(({ added = [] }) => added),
  replaced: FAMILIES.flatMap(({ replaced = [] }) => replaced),
  messageCodes: withMessageHook(messageCodes),
};
