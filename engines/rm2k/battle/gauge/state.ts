import { BattleCommandsBattleType } from '../../../../formats/lcf';
import type { Rulebook } from '../../rules/tables';
import type { BattlerKey } from '../../state/battler';
import type { Deed } from '../action/deed';
import type { Hit } from '../action/hit';
import { type CommonBeat, pause } from '../beats';
import type { Menus } from '../menus';

/** The steps of one action, in order. */
export type DeedStep =
  | 'prelude'
  | 'begin'
  | 'setOut'
  | 'walk'
  | 'pose'
  | 'launch'
  | 'fly'
  | 'animate'
  | 'rebound'
  | 'resolve'
  | 'finish'
  | 'aftermath';

export type DeedBeat = { kind: 'deed'; step: DeedStep; deed: Deed } | { kind: 'land'; deed: Deed; hit: Hit };

export type GaugeBeat =
  | DeedBeat
  /** An empty text takes the notice away. */
  | { kind: 'notice'; text: string }
  | { kind: 'faceOff' | 'openingEvents' | 'nextTurn' | 'resume' }
  | { kind: 'flee'; isSure: boolean }
  | { kind: 'lowerArms' | 'regroup' | 'cheer' | 'spoils' | 'mourn' | 'lament' };

export type GaugeBeats = (GaugeBeat | CommonBeat)[];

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
  beats: GaugeBeats;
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

export function windowLayoutOf(game: Rulebook): WindowLayout {
  const { alternative, gauge } = BattleCommandsBattleType.values;
  const { battleType } = game.content.database.battlecommands;
  return battleType === alternative ? 'alternative' : battleType === gauge ? 'gauge' : 'traditional';
}

export function notice(text: string, least: number, most: number): GaugeBeats {
  return [{ kind: 'notice', text }, pause(least, most), { kind: 'notice', text: '' }];
}
