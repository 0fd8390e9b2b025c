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
