import type { Skill } from '../../../../formats/lcf';
import { divide, percentOf } from '../../rules/arithmetic';
import { armorOf, type Hand, weaponsOf, attackTraits } from '../../rules/gear';
import { applyAttributes } from '../../rules/potency';
import { isHostileSkill } from '../../rules/skills';
import { statOf } from '../../rules/stats';
import { canAct, statesOf } from '../../rules/status';
import { battlerData, enemyData, tickedIds } from '../../rules/tables';
import { battleOf } from '../../rules/troop';
import { BACK_ROW } from '../../state/actor';
import type { Battler } from '../../state/battle';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';

const BARE_HANDED_HIT = 90;
const CLUMSY_ENEMY_HIT = 70;
const EVASION_BONUS = 25;
export const CRITICAL_FACTOR = 3;
const FRONT_ROW_DAMAGE = 125;
const BACK_ROW_DAMAGE = 75;
/** The failure message, "dodged", that makes a skill as easy to evade as an attack. */
export const DODGED = 3;

/** Whether its row gives a battler the edge in attack or in defence. Enemies count as standing in front. */
function hasRowEdge(game: Game, battler: Battler, inAttack: boolean): boolean {
  const { condition } = battleOf(game);
  if (!game.content.rules.hasRows || condition === 'pincers') return false;
  if (condition === 'surround') return true;
  const inBackRow = battler.side === 'actor' && battler.row === BACK_ROW;
  const isNearest = inBackRow === (condition === 'back');
  return isNearest === inAttack;
}

function ownAccuracy(game: Game, user: Battler, hand: Hand): number {
  const weapons = weaponsOf(game, user, hand);
  if (weapons.length > 0) return Math.max(...weapons.map((weapon) => weapon.hit));
  const { easyrpgHit } = battlerData(game, user);
  if (easyrpgHit >= 0) return easyrpgHit;
  return user.side === 'enemy' && enemyData(game, user).miss ? CLUMSY_ENEMY_HIT : BARE_HANDED_HIT;
}

/** What is left of an accuracy after the user's states and the target's efforts to get out of the way. */
function afterEvasion(
  game: Game,
  accuracy: number,
  user: Battler,
  target: Battler,
  hand: Hand,
  rowEdge: boolean,
): number {
  if (!canAct(game, target)) return 100;
  const aimed = percentOf(accuracy, Math.min(100, ...statesOf(game, user).map((state) => state.reduceHitRatio)));
  if (attackTraits(game, user, hand).some((traits) => traits.ignoreEvasion)) return aimed;
  const agilityRatio = statOf(game, target, 'agility') / statOf(game, user, 'agility', hand);
  const isNimble =
    battlerData(game, target).easyrpgRaiseEvasion || armorOf(game, target).some((item) => item.raiseEvasion);
  const edges = Number(isNimble) + Number(rowEdge);
  return Math.trunc(100 - ((100 - aimed) * (1 + agilityRatio)) / 2) - edges * EVASION_BONUS;
}

function avoidsAttacks(game: Game, target: Battler): boolean {
  return statesOf(game, target).some((state) => state.avoidAttacks);
}

export function attackHitChance(game: Game, user: Battler, target: Battler, hand: Hand): number {
  if (avoidsAttacks(game, target)) return 0;
  return afterEvasion(game, ownAccuracy(game, user, hand), user, target, hand, hasRowEdge(game, target, false));
}

/** `rate` replaces the skill's own, unless it is negative. */
export function skillHitChance(game: Game, user: Battler, target: Battler, skill: Skill, rate = -1): number {
  if (skill.easyrpgIsAvoidable && isHostileSkill(skill) && avoidsAttacks(game, target)) return 0;
  const accuracy = rate >= 0 ? rate : skill.hit === -1 ? ownAccuracy(game, user, 'both') : skill.hit;
  const isEvadable = skill.failureMessage === DODGED && isHostileSkill(skill);
  const rowEdge = skill.easyrpgRowsCount && hasRowEdge(game, target, false);
  return isEvadable ? afterEvasion(game, accuracy, user, target, 'both', rowEdge) : accuracy;
}

function isCriticalBarred(game: Game, user: Battler, target: Battler): boolean {
  const isProtected =
    battlerData(game, target).easyrpgPreventCritical || armorOf(game, target).some((item) => item.preventCritical);
  return isProtected || user.side === target.side;
}

export function skillCriticalChance(game: Game, user: Battler, target: Battler, skill: Skill): number {
  if (skill.easyrpgCriticalChance < 0) return criticalChance(game, user, target, 'both');
  return isCriticalBarred(game, user, target) ? 0 : skill.easyrpgCriticalChance;
}

/** The percentages by which the two rows scale a skill, before and after its attributes. */
export function skillRowRates(game: Game, user: Battler, target: Battler, skill: Skill): [number, number] {
  if (!skill.easyrpgRowsCount) return [100, 100];
  return [
    user.side === 'actor' && hasRowEdge(game, user, true) ? FRONT_ROW_DAMAGE : 100,
    hasRowEdge(game, target, false) ? BACK_ROW_DAMAGE : 100,
  ];
}

export function criticalChance(game: Game, user: Battler, target: Battler, hand: Hand): number {
  if (isCriticalBarred(game, user, target)) return 0;
  const data = battlerData(game, user);
  const own = data.criticalHit ? divide(100, data.criticalHitChance) : 0;
  return own + Math.max(0, ...weaponsOf(game, user, hand).map((weapon) => weapon.criticalHit));
}

/** An attack's damage before luck and guarding. Whether an enemy's place shields it is up to the caller. */
export function plainDamage(game: Game, user: Battler, target: Battler, hand: Hand, shieldsEnemies: boolean): number {
  let damage = Math.max(0, divide(statOf(game, user, 'attack', hand), 2) - divide(statOf(game, target, 'defense'), 4));
  if (user.side === 'actor' && hasRowEdge(game, user, true)) damage = percentOf(damage, FRONT_ROW_DAMAGE);
  const attributeIds = attackTraits(game, user, hand).flatMap((traits) => tickedIds(traits.attributeSet));
  damage = applyAttributes(game, damage, target, attributeIds);
  const isShielded = (target.side === 'actor' || shieldsEnemies) && hasRowEdge(game, target, false);
  return isShielded ? percentOf(damage, BACK_ROW_DAMAGE) : damage;
}

export function afterGuard(game: Game, damage: number, target: Battler): number {
  if (!target.combat.defending) return damage;
  const isStrong = target.side === 'actor' ? target.superGuard : enemyData(game, target).easyrpgSuperGuard;
  const rate = game.content.rules.patches[isStrong ? 'guardStrongDefense' : 'guardNormalDefense'];
  return rate ? percentOf(damage, rate) : divide(damage, isStrong ? 4 : 2);
}

export function withinDamageLimit(game: Game, effect: number): number {
  const { maxDamage } = game.content.rules;
  return clamp(effect, -maxDamage, maxDamage);
}
