import { StateAffectType } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler } from '../state/battle';
import type { CombatStat, Stat } from '../state/battler';
import { clamp } from '../state/numbers';
import { divide } from './arithmetic';
import { armorOf, type Hand, weaponsOf } from './gear';
import { statesOf } from './status';
import { enemyData, growthOf, type HasContent } from './tables';

export const COMBAT_STATS: readonly CombatStat[] = ['attack', 'defense', 'spirit', 'agility'];
export const STATS: readonly Stat[] = ['maxHp', 'maxSp', ...COMBAT_STATS];

/** What each stat is called in the database's records and in an actor's state. */
export const STAT_FIELDS = {
  maxHp: { curve: 'maxhp', mod: 'hpMod', seed: 'maxHpPoints' },
  maxSp: { curve: 'maxsp', mod: 'spMod', seed: 'maxSpPoints' },
  attack: { curve: 'attack', mod: 'attackMod', seed: 'atkPoints2', gear: 'atkPoints1', flag: 'affectAttack' },
  defense: { curve: 'defense', mod: 'defenseMod', seed: 'defPoints2', gear: 'defPoints1', flag: 'affectDefense' },
  spirit: { curve: 'spirit', mod: 'spiritMod', seed: 'spiPoints2', gear: 'spiPoints1', flag: 'affectSpirit' },
  agility: { curve: 'agility', mod: 'agilityMod', seed: 'agiPoints2', gear: 'agiPoints1', flag: 'affectAgility' },
} as const;

const MAX_BASE_STAT = 999;
const MAX_BOOSTED_STAT = 9999;

function isCombatStat(stat: Stat): stat is CombatStat {
  return stat !== 'maxHp' && stat !== 'maxSp';
}

function limitOf(game: HasContent, stat: Stat): number {
  return stat === 'maxHp' ? game.content.rules.maxActorHp : MAX_BASE_STAT;
}

/** A stat with equipment, but without states or the boosts of a battle. */
export function baseStat(game: HasContent, battler: Battler, stat: Stat, hand: Hand = 'both'): number {
  if (battler.side === 'enemy') return enemyData(game, battler)[stat];
  const { curve, mod } = STAT_FIELDS[stat];
  // Edited databases have actors of level 0, who are below the curve.
  let value = (growthOf(game, battler).parameters[curve][battler.level - 1] ?? 0) + battler[mod];
  if (isCombatStat(stat)) {
    const { gear } = STAT_FIELDS[stat];
    for (const item of weaponsOf(game, battler, hand)) value += item[gear];
    for (const item of armorOf(game, battler)) value += item[gear];
  }
  return clamp(value, stat === 'maxSp' ? 0 : 1, limitOf(game, stat));
}

/** A stat as it counts now, with equipment, boosts and states. */
export function statOf(game: HasContent, battler: Battler, stat: Stat, hand: Hand = 'both'): number {
  const base = baseStat(game, battler, stat, hand);
  if (!isCombatStat(stat)) return base;
  const value = clamp(base + battler.combat.boosts[stat], 1, MAX_BOOSTED_STAT);
  const states = statesOf(game, battler).filter((state) => state[STAT_FIELDS[stat].flag]);
  const halved = states.some((state) => state.affectType === StateAffectType.values.half);
  const doubled = states.some((state) => state.affectType === StateAffectType.values.double);
  if (halved === doubled) return value;
  return doubled ? value * 2 : Math.max(1, divide(value, 2));
}

export function setHp(game: HasContent, battler: Battler, hp: number): void {
  battler.currentHp = clamp(hp, 0, statOf(game, battler, 'maxHp'));
}

export function setSp(game: HasContent, battler: Battler, sp: number): void {
  battler.currentSp = clamp(sp, 0, statOf(game, battler, 'maxSp'));
}

/** Brings HP and SP back under their maximums after those have changed. */
export function capPoints(game: HasContent, battler: Battler): void {
  setHp(game, battler, battler.currentHp);
  setSp(game, battler, battler.currentSp);
}

/** Changes a stat for good. */
export function changeStat(game: HasContent, actor: ActorState, stat: Stat, amount: number): void {
  const { mod } = STAT_FIELDS[stat];
  const limit = limitOf(game, stat);
  actor[mod] = clamp(actor[mod] + amount, -limit, limit);
  capPoints(game, actor);
}

/** How much of a boost would take: a battle can halve a stat or double it, and no more. */
export function possibleBoost(game: HasContent, battler: Battler, stat: CombatStat, amount: number): number {
  const base = baseStat(game, battler, stat);
  const boost = battler.combat.boosts[stat];
  return clamp(boost + amount, divide(-base, 2), base) - boost;
}
