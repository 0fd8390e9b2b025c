export type Side = 'actor' | 'enemy';

/** Names a battler inside the state: an actor's id, or -1, -2… for the troop's first, second… member. */
export type BattlerKey = number;

export type CombatStat = 'attack' | 'defense' | 'spirit' | 'agility';
export type Stat = 'maxHp' | 'maxSp' | CombatStat;

export type ActionKind =
  /** The turn is lost: the battler cannot act, or what it chose has become impossible. */
  | 'lost'
  /** Doing nothing on purpose, which includes changing rows and commands that only start events. */
  | 'idle'
  | 'attack'
  | 'skill'
  | 'item'
  | 'defend'
  | 'observe'
  | 'charge'
  | 'selfDestruct'
  | 'escape'
  | 'transform';

/** What a battler has decided to do. */
export interface ChosenAction {
  kind: ActionKind;
  /** One battler, or a whole side. */
  aim: BattlerKey | Side;
  skillId: number;
  /** The item used, or the one that casts the skill. */
  itemId: number;
  /** What an enemy turns into. */
  enemyId: number;
  /** Two for an enemy's double attack. */
  strikes: number;
  /** The battler had charged up when it chose. */
  charged: boolean;
  /** Switches that an enemy's action sets once it is over; zero for none. */
  switchOn: number;
  switchOff: number;
}

/** The part of a battler that means nothing outside a battle, and is never saved. */
export interface Combat {
  action: ChosenAction | null;
  /** 2003's time gauge. It outlives the battle, for actors who are out of action when the next begins. */
  gauge: number;
  hidden: boolean;
  defending: boolean;
  charged: boolean;
  turns: number;
  /** The battle command last chosen by hand; zero for none. */
  lastCommandId: number;
  comboCommandId: number;
  comboHits: number;
  boosts: Record<CombatStat, number>;
  /** Ranks of resistance gained (1) or lost (-1), by attribute id - 1. */
  attributeShifts: number[];
}

/** What actors and enemies have in common. */
export interface Vitals {
  currentHp: number;
  currentSp: number;
  /** By state id - 1: zero without the state, else one more than the turns spent in it. May be short. */
  status: number[];
  combat: Combat;
}

export const FULL_GAUGE = 300_000;

export function createCombat(gauge = 0): Combat {
  return {
    action: null,
    gauge,
    hidden: false,
    defending: false,
    charged: false,
    turns: 0,
    lastCommandId: 0,
    comboCommandId: 0,
    comboHits: 1,
    boosts: { attack: 0, defense: 0, spirit: 0, agility: 0 },
    attributeShifts: [],
  };
}

export function createAction(
  kind: ActionKind,
  aim: ChosenAction['aim'],
  details: Partial<ChosenAction> = {},
): ChosenAction {
  return {
    kind,
    aim,
    skillId: 0,
    itemId: 0,
    enemyId: 0,
    strikes: 1,
    charged: false,
    switchOn: 0,
    switchOff: 0,
    ...details,
  };
}
