import type { Skill } from '../../../../formats/lcf';
import { divide, percentOf } from '../../rules/arithmetic';
import { armorOf, type Hand, weaponsOf } from '../../rules/gear';
import { applyAttributes } from '../../rules/potency';
import { isHostileSkill } from '../../rules/skills';
import { statOf } from '../../rules/stats';
import { canAct, statesOf } from '../../rules/status';
import { actorData, enemyData, tickedIds } from '../../rules/tables';
import { battleOf } from '../../rules/troop';
import { BACK_ROW } from '../../state/actor';
import type { Battler } from '../../state/battle';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';

const BARE_HANDED_HIT = 90;
const CLUMSY_ENEMY_HIT = 70;
const EVASION_BONUS = 25;
const FRONT_ROW_DAMAGE = 125;
const BACK_ROW_DAMAGE = 75;
/** The failure message, "dodged", that makes a skill as easy to evade as an attack. */
export const DODGED = 3;

/** Whether its row gives a battler the edge in attack or in defence. Enemies count as standing in front. */
function hasRowEdge(game: Game, battler: Battler, inAttack: boolean): boolean {
  const { condition } = battleOf(game);
  if (!game.content.rules.gaugeBattles || condition === 'pincers') return false;
  if (condition === 'surround') return true;
  const inBackRow = battler.side === 'actor' && battler.row === BACK_ROW;
  const isNearest = inBackRow === (condition === 'back');
  return isNearest === inAttack;
}

function ownAccuracy(game: Game, user: Battler, hand: Hand): number {
  if (user.side === 'enemy') return enemyData(game, user).miss ? CLUMSY_ENEMY_HIT : BARE_HANDED_HIT;
  const weapons = weaponsOf(game, user, hand);
  return weapons.length > 0 ? Math.max(...weapons.map((weapon) => weapon.hit)) : BARE_HANDED_HIT;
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
  if (weaponsOf(game, user, hand).some((weapon) => weapon.ignoreEvasion)) return aimed;
  const agilityRatio = statOf(game, target, 'agility') / statOf(game, user, 'agility', hand);
  const edges = Number(armorOf(game, target).some((item) => item.raiseEvasion)) + Number(rowEdge);
  return Math.trunc(100 - ((100 - aimed) * (1 + agilityRatio)) / 2) - edges * EVASION_BONUS;
}

export function attackHitChance(game: Game, user: Battler, target: Battler, hand: Hand): number {
  if (statesOf(game, target).some((state) => state.avoidAttacks)) return 0;
  return afterEvasion(game, ownAccuracy(game, user, hand), user, target, hand, hasRowEdge(game, target, false));
}

export function skillHitChance(game: Game, user: Battler, target: Battler, skill: Skill): number {
  const accuracy = skill.hit === -1 ? ownAccuracy(game, user, 'both') : skill.hit;
  const isEvadable = skill.failureMessage === DODGED && isHostileSkill(skill);
  return isEvadable ? afterEvasion(game, accuracy, user, target, 'both', false) : accuracy;
}

export function criticalChance(game: Game, user: Battler, target: Battler, hand: Hand): number {
  if (user.side === target.side || armorOf(game, target).some((item) => item.preventCritical)) return 0;
  const data = user.side === 'actor' ? actorData(game, user) : enemyData(game, user);
  const own = data.criticalHit ? divide(100, data.criticalHitChance) : 0;
  return own + Math.max(0, ...weaponsOf(game, user, hand).map((weapon) => weapon.criticalHit));
}

/** An attack's damage before luck and guarding. Whether an enemy's place shields it is up to the caller. */
export function plainDamage(game: Game, user: Battler, target: Battler, hand: Hand, shieldsEnemies: boolean): number {
  let damage = Math.max(0, divide(statOf(game, user, 'attack', hand), 2) - divide(statOf(game, target, 'defense'), 4));
  if (user.side === 'actor' && hasRowEdge(game, user, true)) damage = percentOf(damage, FRONT_ROW_DAMAGE);
  const attributeIds = weaponsOf(game, user, hand).flatMap((weapon) => tickedIds(weapon.attributeSet));
  damage = applyAttributes(game, damage, target, attributeIds);
  const isShielded = (target.side === 'actor' || shieldsEnemies) && hasRowEdge(game, target, false);
  return isShielded ? percentOf(damage, BACK_ROW_DAMAGE) : damage;
}

export function afterGuard(damage: number, target: Battler): number {
  if (!target.combat.defending) return damage;
  return divide(damage, target.side === 'actor' && target.superGuard ? 4 : 2);
}

export function withinDamageLimit(game: Game, effect: number): number {
  const { maxDamage } = game.content.rules;
  return clamp(effect, -maxDamage, maxDamage);
}
