import type { Behaviour } from '../script';
import { actorCommands } from './actors';
import { audioCommands } from './audio';
import { battleCommands } from './battle';
import { conditionCommands } from './conditions';
import { flowCommands } from './flow';
import { innCommands } from './inn';
import { keyCommands } from './keys';
import { mapCommands } from './map';
import { memoryCommands } from './memory';
import { messageCommands } from './messages';
import { movementCommands } from './movement';
import { pictureCommands } from './pictures';
import { sceneCommands } from './scenes';
import { screenCommands } from './screen';
import { systemCommands } from './system';

const FAMILIES = [
  actorCommands,
  audioCommands,
  battleCommands,
  conditionCommands,
  flowCommands,
  innCommands,
  keyCommands,
  mapCommands,
  memoryCommands,
  messageCommands,
  movementCommands,
  pictureCommands,
  sceneCommands,
  screenCommands,
  systemCommands,
];

/** The behaviour of every stock command, by its code. */
export const BEHAVIOURS: ReadonlyMap<number, Behaviour> = new Map(
  FAMILIES.flat().map((behaviour) => [behaviour.code, behaviour]),
);
