import { AttributeType, type Item, type Skill } from '../../../formats/lcf';
import type { Battler } from '../state/battle';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { divide, percentOf } from './arithmetic';
import { armorOf } from './gear';
import { isHostileSkill } from './skills';
import { statOf } from './stats';
import { battlerData, type HasContent, tickedIds } from './tables';

const MIDDLE_RANK = 2;
const BEST_RANK = 4;

/** Spreads an effect at random, over a range of a tenth of it for each point of variance. */
export function vary(game: Game, effect: number, variance: number): number {
  if (variance <= 0 || (effect <= 0 && !game.content.rules.variesZeroEffects)) return effect;
  const range = Math.max(1, divide(variance * effect, 10));
  return effect + roll(game, 0, range) - divide(range, 2);
}

/** From 0 (rank A, the weakest) to 4. Armour adds one rank however much of it there is. */
function resistanceRank(game: HasContent, battler: Battler, attributeId: number): number {
  const index = attributeId - 1;
  const data = battlerData(game, battler);
  const guarded = armorOf(game, battler).some((item) => item.attributeSet[index]);
  const own = Math.min(BEST_RANK, (data.attributeRanks[index] ?? MIDDLE_RANK) + Number(guarded));
  return clamp(own + (battler.combat.attributeShifts[index] ?? 0), 0, BEST_RANK);
}

/** Scales an effect by the target's greatest weakness among the physical attributes, and among the magical ones. */
export function applyAttributes(game: HasContent, effect: number, target: Battler, attributeIds: number[]): number {
  const { database, rules } = game.content;
  const physical: number[] = [];
  const magical: number[] = [];
  for (const id of attributeIds) {
    const attribute = database.attributes[id - 1];
    if (!attribute) continue;
    const { aRate, bRate, cRate, dRate, eRate } = attribute;
    const rate = [aRate, bRate, cRate, dRate, eRate][resistanceRank(game, target, id)];
    if (rate >= 0 || rules.negativeAttributeRates)
      (attribute.type === AttributeType.values.physical ? physical : magical).push(rate);
  }
  const rates = [physical, magical].filter((kind) => kind.length > 0).map((kind) => Math.max(...kind));
  // A negative rate is never multiplied by another: the higher of the two counts alone.
  return rates.some((rate) => rate < 0) ? percentOf(effect, Math.max(...rates)) : rates.reduce(percentOf, effect);
}

/**
 * How much a skill does to its target, whether as harm or as help. Negative when an attribute turns it round.
 * The two percentages scale it before and after its attributes.
 */
export function skillPotency(
  game: Game,
  user: Battler,
  target: Battler,
  skill: Skill,
  [before, after] = [100, 100],
): number {
  const { power, physicalRate, magicalRate } = skill;
  let effect =
    power +
    divide(physicalRate * statOf(game, user, 'attack'), 20) +
    divide(magicalRate * statOf(game, user, 'spirit'), 40);
  if (isHostileSkill(skill) && !skill.ignoreDefense) {
    effect -= divide(physicalRate * statOf(game, target, 'defense'), 40);
    effect -= divide(magicalRate * statOf(game, target, 'spirit'), 80);
  }
  effect = applyAttributes(game, percentOf(Math.max(0, effect), before), target, tickedIds(skill.attributeEffects));
  return vary(game, percentOf(effect, after), skill.variance);
}

export function medicinePotency(game: HasContent, target: Battler, item: Item): { hp: number; sp: number } {
  return {
    hp: item.recoverHp + percentOf(statOf(game, target, 'maxHp'), item.recoverHpRate),
    sp: item.recoverSp + percentOf(statOf(game, target, 'maxSp'), item.recoverSpRate),
  };
}
