import type { Behaviour } from '../script/behaviour';
import { growthCommands } from './actors-growth';
import { healthCommands } from './actors-health';
import { outfitCommands } from './actors-outfit';
import { partyCommands } from './actors-party';

/** The commands that change the party, what it carries, and its actors. */
export const actorCommands: Behaviour[] = [...partyCommands, ...growthCommands, ...healthCommands, ...outfitCommands];
