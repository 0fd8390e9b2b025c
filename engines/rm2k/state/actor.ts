import type { Vitals } from './battler';

/** Indices into `equipped`. The shield slot holds the second weapon of an actor who wields two. */
export const Slot = { weapon: 0, shield: 1, armor: 2, helmet: 3, accessory: 4 } as const;
export const SLOT_COUNT = 5;

export const FRONT_ROW = 0;
export const BACK_ROW = 1;

/**
 * An actor, shaped like the save file's record. Where a save says "as in the database" (names, graphics and battle
 * commands), this holds the real value.
 */
export interface ActorState extends Vitals {
  side: 'actor';
  id: number;
  name: string;
  title: string;
  spriteName: string;
  spriteId: number;
  /** 0 for a solid sprite, 3 for a see-through one. */
  transparency: number;
  faceName: string;
  faceId: number;
  level: number;
  exp: number;
  hpMod: number;
  spMod: number;
  attackMod: number;
  defenseMod: number;
  spiritMod: number;
  agilityMod: number;
  /** Ascending. */
  skills: number[];
  /** Item ids by `Slot`; zero for none. */
  equipped: number[];
  /** Command ids; zero stands for Row and -1 for an empty place. */
  battleCommands: number[];
  changedBattleCommands: boolean;
  /** -1 until Change Class is used; zero is "no class". */
  classId: number;
  row: number;
  twoWeapon: boolean;
  lockEquipment: boolean;
  autoBattle: boolean;
  superGuard: boolean;
  /** Zero until a class brings its own. */
  battlerAnimation: number;
}

/** The party and what it carries, shaped like the save file's inventory record. */
export interface PartyState {
  /** Actor ids, leader first. */
  party: number[];
  /** Ascending; `itemCounts` and `itemUsage` run alongside it. */
  itemIds: number[];
  itemCounts: number[];
  /** Uses spent of the item on top of each pile. */
  itemUsage: number[];
  gold: number;
  battles: number;
  defeats: number;
  escapes: number;
  victories: number;
  /** Turns of the current battle, or of the last one. */
  turns: number;
  steps: number;
}

export function partyOf(party: number[]): PartyState {
  const record = { battles: 0, defeats: 0, escapes: 0, victories: 0, turns: 0, steps: 0 };
  return { party, itemIds: [], itemCounts: [], itemUsage: [], gold: 0, ...record };
}
