import type { SystemSound } from '../../state/system';
import type { Deed } from '../action/deed';
import type { Hit } from '../action/hit';
import { type CommonBeat, pause } from '../beats';
import type { Menus } from '../menus';

/** Places in the log that it can be wound back to: its top, and the ends of an action's parts. */
export type LogMark = 'top' | 'announcement' | 'verdict' | 'wound';

export type TurnBeat =
  | { kind: 'say'; text: string }
  | { kind: 'mark' | 'rewind'; mark: LogMark }
  | { kind: 'sound'; sound: SystemSound }
  /** The steps of a round. */
  | { kind: 'beginRound' | 'nextActor' | 'beginTurns' | 'nextTurn' | 'flee' }
  /** The steps of one action. */
  | { kind: 'announce' | 'resolve' | 'moveOn'; deed: Deed }
  | { kind: 'animate'; deed: Deed; index: number }
  | { kind: 'land'; deed: Deed; hit: Hit }
  /** The steps of one hit. */
  | { kind: 'showWound' | 'wound'; hit: Hit }
  | { kind: 'effect'; hit: Hit; index: number };

export type TurnBeats = (TurnBeat | CommonBeat)[];

/** A front-view battle, in which everyone is given orders and then acts in order of speed. */
export interface TurnBattle {
  kind: 'turns';
  beats: TurnBeats;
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

export const CLEAR: TurnBeat = { kind: 'rewind', mark: 'top' };

/** The moment's gap before a line appears. */
export function blank(): CommonBeat {
  return pause(BLANK_TICKS);
}

/** How long lines stay: at least, with a button held, and at most. */
export const Reading = {
  encounter: [30, 70],
  nextEnemy: [8, 8],
  line: [20, 60],
  blow: [20, 40],
  critical: [10, 30],
  afterWound: [0, 10],
  departure: [36, 60],
  escape: [10, 60],
  none: [0, 0],
} as const;

export function tell(text: string, [least, most]: readonly [number, number]): TurnBeats {
  return [{ kind: 'say', text }, pause(least, most)];
}
