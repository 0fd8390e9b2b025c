import type { ActorState } from './actor';
import type { BattlerKey, Vitals } from './battler';

export type BattleOutcome = 'victory' | 'escape' | 'defeat' | 'abort';

/** How the two sides meet in a 2003 battle. `surround` is the party's advantage and `pincers` the enemies'. */
export type BattleCondition = 'none' | 'initiative' | 'back' | 'surround' | 'pincers';

/** What the map, or the battle test, asks for. */
export interface BattleRequest {
  troopId: number;
  /** A Backdrop image; empty for the terrain's scenery. */
  background: string;
  /** Gives the scenery and 2003's placement grid; zero for none. */
  terrainId: number;
  /** The placement grid when there is no terrain. */
  formation: 'terrain' | 'loose' | 'tight';
  condition: BattleCondition;
  firstStrike: boolean;
  canEscape: boolean;
}

export interface EnemyState extends Vitals {
  side: 'enemy';
  /** Its place in the troop, from zero. */
  index: number;
  /** Changes when it transforms. */
  enemyId: number;
}

export type Battler = ActorState | EnemyState;

/** A battle in progress. */
export interface BattleState extends BattleRequest {
  enemies: EnemyState[];
  /** Battlers whose actions are waiting, next first. */
  queue: BattlerKey[];
}
