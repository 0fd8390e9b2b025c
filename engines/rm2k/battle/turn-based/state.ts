import type { SystemSound } from '../../state/system';
import type { BattleAction } from '../action/battle-action';
import type { Hit } from '../action/hit';
import { type CommonTask, pause } from '../tasks';
import type { Menus } from '../menus';

/** Places in the log that it can be applyDamage back to: its top, and the ends of an action's parts. */
export type LogMark = 'top' | 'announcement' | 'result' | 'damage';

export type TurnTask =
  | { kind: 'say'; text: string }
  | { kind: 'mark' | 'rewind'; mark: LogMark }
  | { kind: 'sound'; sound: SystemSound }
  /** The steps of a round. */
  | { kind: 'beginRound' | 'nextActor' | 'beginTurns' | 'nextTurn' | 'flee' }
  /** The steps of one action. */
  | { kind: 'announce' | 'resolve' | 'moveOn'; action: BattleAction }
  | { kind: 'animate'; action: BattleAction; index: number }
  | { kind: 'land'; action: BattleAction; hit: Hit }
  /** The steps of one hit. */
  | { kind: 'showDamage' | 'applyDamage'; hit: Hit }
  | { kind: 'effect'; hit: Hit; index: number };

export type TurnTasks = (TurnTask | CommonTask)[];

/** A front-view battle, in which everyone is given orders and then acts in order of speed. */
export interface TurnBattle {
  kind: 'turns';
  tasks: TurnTasks;
  menus: Menus;
  /** The menus are on show, instead of the log. */
  choosing: boolean;
  /** The player has left this round's orders to auto battle. */
  auto: boolean;
  /** How many of the party have had their turn at the menus. */
  actorsAsked: number;
  log: string[];
  marks: Record<LogMark, number>;
}

export const LOG_LINES = 4;
const BLANK_TICKS = 4;

export const CLEAR: TurnTask = { kind: 'rewind', mark: 'top' };

/** The moment's gap before a line appears. */
export function blank(): CommonTask {
  return pause(BLANK_TICKS);
}

/** How long lines stay: at least, with a button held, and at most. */
export const Reading = {
  encounter: [30, 70],
  nextEnemy: [8, 8],
  line: [20, 60],
  attack: [20, 40],
  critical: [10, 30],
  afterDamage: [0, 10],
  departure: [36, 60],
  escape: [10, 60],
  none: [0, 0],
} as const;

export function tell(text: string, [least, most]: readonly [number, number]): TurnTasks {
  return [{ kind: 'say', text }, pause(least, most)];
}
