import { ItemType, StateAffectType } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler, EnemyState } from '../state/battle';
import type { CombatStat, Stat } from '../state/battler';
import { clamp } from '../state/numbers';
import { divide } from './arithmetic';
import { type Hand, isArmor } from './gear';
import { statesOf } from './status';
import { growthOf, itemById, type HasContent } from './tables';
import { scaledFigure } from './enemy-scaling';

export const COMBAT_STATS: readonly CombatStat[] = ['attack', 'defense', 'spirit', 'agility'];
export const STATS: readonly Stat[] = ['maxHp', 'maxSp', ...COMBAT_STATS];

/** What each stat is called in the database's records and in an actor's state. */
export const STAT_FIELDS = {
  maxHp: { mod: 'hpMod', seed: 'maxHpPoints' },
  maxSp: { mod: 'spMod', seed: 'maxSpPoints' },
  attack: { mod: 'attackMod', seed: 'atkPoints2', flag: 'affectAttack' },
  defense: { mod: 'defenseMod', seed: 'defPoints2', flag: 'affectDefense' },
  spirit: { mod: 'spiritMod', seed: 'spiPoints2', flag: 'affectSpirit' },
  agility: { mod: 'agilityMod', seed: 'agiPoints2', flag: 'affectAgility' },
} as const;

function isCombatStat(stat: Stat): stat is CombatStat {
  return stat !== 'maxHp' && stat !== 'maxSp';
}

function limitOf(game: HasContent, stat: Stat): number {
  const { rules } = game.content;
  return stat === 'maxHp' ? rules.maxActorHp : stat === 'maxSp' ? rules.maxActorSp : rules.maxBaseStat;
}

function enemyStat(game: HasContent, enemy: EnemyState, stat: Stat): number {
  const { rules } = game.content;
  const value = scaledFigure(game, enemy, stat);
  return isCombatStat(stat) ? value : Math.min(value, stat === 'maxHp' ? rules.maxEnemyHp : rules.maxEnemySp);
}

// Scripts ask for stats thousands of times a tick, and a read by a computed key is slow, so these two name their fields.
function ownStat(game: HasContent, actor: ActorState, stat: Stat): number {
  const curves = growthOf(game, actor).parameters;
  // Edited databases have actors of level 0, who are below the curve.
  const at = actor.level - 1;
  if (stat === 'maxHp') return (curves.maxhp[at] ?? 0) + actor.hpMod;
  if (stat === 'maxSp') return (curves.maxsp[at] ?? 0) + actor.spMod;
  if (stat === 'attack') return (curves.attack[at] ?? 0) + actor.attackMod;
  if (stat === 'defense') return (curves.defense[at] ?? 0) + actor.defenseMod;
  return stat === 'spirit' ? (curves.spirit[at] ?? 0) + actor.spiritMod : (curves.agility[at] ?? 0) + actor.agilityMod;
}

function gearBonus(game: HasContent, { equipped }: ActorState, stat: CombatStat, hand: Hand): number {
  let bonus = 0;
  for (let slot = 0; slot < equipped.length; slot++) {
    const item = itemById(game, equipped[slot]);
    if (!item || !(item.type === ItemType.values.weapon ? hand === 'both' || hand === slot : isArmor(item))) continue;
    if (stat === 'attack') bonus += item.atkPoints1;
    else if (stat === 'defense') bonus += item.defPoints1;
    else bonus += stat === 'spirit' ? item.spiPoints1 : item.agiPoints1;
  }
  return bonus;
}

/** A stat with equipment, but without states or the boosts of a battle. */
export function baseStat(game: HasContent, battler: Battler, stat: Stat, hand: Hand = 'both'): number {
  if (battler.side === 'enemy') return enemyStat(game, battler, stat);
  const value = ownStat(game, battler, stat) + (isCombatStat(stat) ? gearBonus(game, battler, stat, hand) : 0);
  return clamp(value, stat === 'maxSp' ? 0 : 1, limitOf(game, stat));
}

/** A stat as it counts now, with equipment, boosts and states. */
export function statOf(game: HasContent, battler: Battler, stat: Stat, hand: Hand = 'both'): number {
  const base = baseStat(game, battler, stat, hand);
  if (!isCombatStat(stat)) return base;
  const value = clamp(base + battler.combat.boosts[stat], 1, game.content.rules.maxBattleStat);
  if (!battler.status.some((turns) => turns > 0)) return value;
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
