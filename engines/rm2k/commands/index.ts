import type { Behaviour } from '../script';
import { growthCommands } from './actors-growth';
import { healthCommands } from './actors-health';
import { outfitCommands } from './actors-outfit';
import { partyCommands } from './actors-party';
import { audioCommands } from './audio';
import { enemyCommands } from './battle-enemies';
import { battleFlowCommands } from './battle-flow';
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
  audioCommands,
  battleFlowCommands,
  conditionCommands,
  enemyCommands,
  flowCommands,
  growthCommands,
  healthCommands,
  innCommands,
  keyCommands,
  mapCommands,
  memoryCommands,
  messageCommands,
  movementCommands,
  outfitCommands,
  partyCommands,
  pictureCommands,
  sceneCommands,
  screenCommands,
  systemCommands,
];

/** The behaviour of every stock command, by its code. */
export const BEHAVIOURS: ReadonlyMap<number, Behaviour> = new Map(
  FAMILIES.flat().map((behaviour) => [behaviour.code, behaviour]),
);
