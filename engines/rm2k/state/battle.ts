import type { ActorState } from './actor';
import type { BattlerKey, Side, Vitals } from './battler';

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

/** An actor's looks in a side-view battle. It sets the pace too, as an action waits for its poses. */
export interface Posture {
  /** An index into the actor's battler animation. */
  pose: number;
  /** What happens at its end: it repeats, stays on the last frame, or gives way to the resting pose. */
  ending: 'loop' | 'hold' | 'rest';
  ticks: number;
  /** Resting, or holding a pose that has been played through. */
  settled: boolean;
  /** The battle animation that plays the pose; zero for a sprite sheet. */
  animationId: number;
  /** In the middle of a normal attack, whose poses run longer and do not swing back. */
  striking: boolean;
}

/** An actor's move away from their place, to strike or cast. */
export interface Approach {
  /** An `AttackMovement`. */
  movement: number;
  target: BattlerKey;
  /** From 0 to `APPROACH_LENGTH`. */
  progress: number;
  /** The action has been played, so the way back is due. */
  returning: boolean;
  /** What the progress was on the last few ticks, oldest first; null without afterimages. */
  trail: number[] | null;
}

export const APPROACH_LENGTH = 25;

/** How a battler appears. Pixels are left to drawing, because they depend on the sizes of images. */
export interface Figure {
  key: BattlerKey;
  /** Its place in the line when its side was last placed, and the length of that line. */
  rank: number;
  lineLength: number;
  flipped: boolean;
  /** Counts ticks, from a random start so that flying enemies bob out of step. */
  ticks: number;
  flash: { red: number; green: number; blue: number; level: number; ticksLeft: number };
  shake: { position: number; ticksLeft: number };
  /** Ticks left of an enemy's blinking when hit, fading when it leaves, and bursting. */
  blink: number;
  fade: number;
  burst: number;
  posture: Posture;
  approach: Approach | null;
  /** The weapon in an actor's hand: an index into the battler animation's weapons. */
  weapon: { index: number; ticks: number; inFront: boolean } | null;
}

/** A battle animation under way. Each side has at most one. */
export interface BattleAnimation {
  side: Side;
  animationId: number;
  targets: BattlerKey[];
  ticks: number;
  length: number;
  soundOnly: boolean;
  flipped: boolean;
}

/** A number or word that hops over a battler in a side-view battle. */
export interface Popup {
  over: BattlerKey;
  text: string;
  heals: boolean;
  age: number;
}

/** A battle in progress. */
export interface BattleState extends BattleRequest {
  enemies: EnemyState[];
  /** Battlers whose actions are waiting, next first. */
  queue: BattlerKey[];
  /** The troop's pages that have run in this turn, from 1. */
  pagesRun: number[];
  escapeChance: number;
  /** What a troop page has asked the scene for. */
  order: 'flee' | 'abort' | null;
  /** For Conditional Branch: the actor who acted last, and the one enemy that they last aimed at. */
  lastActorId: number;
  lastTargetIndex: number;
  /** Null until the battle is over. */
  outcome: BattleOutcome | null;
  ticks: number;
  /** For how many ticks the party has been seen running away; null until it does. */
  runningTicks: number | null;
  figures: Figure[];
  animations: BattleAnimation[];
  popups: Popup[];
}

export function keyOf(battler: Battler): BattlerKey {
  return battler.side === 'actor' ? battler.id : -1 - battler.index;
}

export function sideOf(key: BattlerKey): Side {
  return key > 0 ? 'actor' : 'enemy';
}

export function opposite(side: Side): Side {
  return side === 'actor' ? 'enemy' : 'actor';
}
