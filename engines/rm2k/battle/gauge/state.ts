import { BattleCommandsBattleType } from '../../../../formats/lcf';
import type { HasContent } from '../../rules/tables';
import type { BattlerKey } from '../../state/battler';
import type { BattleAction } from '../action/battle-action';
import type { Hit } from '../action/hit';
import { type CommonTask, pause } from '../tasks';
import type { Menus } from '../menus';

/** The steps of one action, in order. */
export type ActionStep =
  | 'prepare'
  | 'begin'
  | 'startWalk'
  | 'walk'
  | 'pose'
  | 'launch'
  | 'fly'
  | 'animate'
  | 'rebound'
  | 'resolve'
  | 'finish'
  | 'endTurn';

export type ActionTask =
  { kind: 'action'; step: ActionStep; action: BattleAction } | { kind: 'land'; action: BattleAction; hit: Hit };

export type GaugeTask =
  | ActionTask
  /** An empty text takes the notice away. */
  | { kind: 'notice'; text: string }
  | { kind: 'faceOff' | 'openingEvents' | 'nextTurn' | 'resume' }
  | { kind: 'flee'; isSure: boolean }
  | { kind: 'lowerWeapons' | 'walkBack' | 'startVictory' | 'showRewards' | 'startDefeat' | 'showDefeat' };

export type GaugeTasks = (GaugeTask | CommonTask)[];

/** A thrown or fired weapon on its way. */
export interface Missile {
  user: BattlerKey;
  /** One flies to each of these or, with `toCentre`, a single one to their middle. */
  targets: BattlerKey[];
  toCentre: boolean;
  /** An index into the battler animation's weapons. */
  weaponIndex: number;
  ticks: number;
  length: number;
}

/** A side-view battle, in which each battler acts when its gauge is full. */
export interface GaugeBattle {
  kind: 'gauges';
  tasks: GaugeTasks;
  /** While it is `acting`, the menus stay as they were, to be taken up again. */
  phase: 'opening' | 'choosing' | 'acting' | 'fleeing' | 'ending';
  menus: Menus;
  auto: boolean;
  /** The actors whose gauges are full, longest waiting first. */
  ready: number[];
  /** The party as it was when last placed. */
  lineUp: number[];
  /** The text at the top of the screen. */
  notice: string;
  missile: Missile | null;
}

export type WindowLayout = 'traditional' | 'alternative' | 'gauge';

export function windowLayoutOf(game: HasContent): WindowLayout {
  const { alternative, gauge } = BattleCommandsBattleType.values;
  const { battleType } = game.content.database.battlecommands;
  return battleType === alternative ? 'alternative' : battleType === gauge ? 'gauge' : 'traditional';
}

export function notice(text: string, least: number, most: number): GaugeTasks {
  return [{ kind: 'notice', text }, pause(least, most), { kind: 'notice', text: '' }];
}
