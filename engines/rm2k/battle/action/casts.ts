import { type Item, ItemType, type Skill, SkillType } from '../../../../formats/lcf';
import { percentOf } from '../../rules/arithmetic';
import { suitsActor } from '../../rules/gear';
import { medicinePotency, skillPotency } from '../../rules/potency';
import { isHostileSkill, isOrdinarySkill, skillCost } from '../../rules/skills';
import { COMBAT_STATS, possibleBoost, STAT_FIELDS, statOf } from '../../rules/stats';
import { DEATH, hasState, isDead, markState, susceptibility, unmarkState } from '../../rules/status';
import { tickedIds } from '../../rules/tables';
import type { Battler } from '../../state/battle';
import { chance } from '../../state/dice';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import { createHit, type Effect, type Hit, hpEffectOf, possibleShift, shakeOffStates, standIn } from './hit';
import { afterGuard, skillHitChance, withinDamageLimit } from './odds';

/** One skill on one target, while its effects are being worked out. Each effect has a roll of its own. */
interface Cast {
  skill: Skill;
  /** A stand-in. */
  target: Battler;
  /** Positive for help and negative for harm, unless an attribute has turned it round. */
  amount: number;
  drains: boolean;
  connects: () => boolean;
  hit: Hit;
}

function add({ hit }: Cast, ...effects: Effect[]): void {
  hit.effects.push(...effects);
  hit.landed = true;
}

function castOnHp(game: Game, cast: Cast): void {
  const { skill, target, drains, hit } = cast;
  if (hit.helpful) {
    // Healing that has been turned round never kills.
    const amount = Math.max(1 - target.currentHp, cast.amount);
    if (amount !== 0) add(cast, { kind: 'hp', amount, drains });
  } else if (drains) {
    const amount = Math.max(-target.currentHp, afterGuard(cast.amount, target));
    if (amount !== 0) add(cast, { kind: 'hp', amount, drains });
  } else {
    const amount = afterGuard(cast.amount, target);
    add(cast, { kind: 'hp', amount, drains });
    if (target.currentHp + amount > 0) add(cast, ...shakeOffStates(game, target, skill.physicalRate * 10));
  }
}

function castOnSp(game: Game, cast: Cast): void {
  const { skill, target, drains, hit } = cast;
  // RPG_RT takes the cost off a second time when it judges how much room the user has.
  const sp = target.currentSp - (hit.user === hit.target ? skillCost(game, target, skill) : 0);
  const amount = clamp(sp + cast.amount, 0, drains ? Infinity : statOf(game, target, 'maxSp')) - sp;
  if (amount !== 0) add(cast, { kind: 'sp', amount, drains });
}

function castOnStats(game: Game, cast: Cast): void {
  for (const stat of COMBAT_STATS) {
    if (!cast.skill[STAT_FIELDS[stat].flag] || !cast.connects()) continue;
    const amount = possibleBoost(game, cast.target, stat, cast.amount);
    if (amount !== 0) add(cast, { kind: 'boost', stat, amount });
  }
}

function castOnStates(game: Game, cast: Cast): void {
  const { skill, target, hit } = cast;
  const cures = hit.helpful !== (game.content.rules.reversibleStates && skill.reverseStateEffect);
  for (const stateId of tickedIds(skill.stateEffects)) {
    if (!hasState(target, stateId)) {
      const takesHold = !cures && cast.connects() && chance(game, susceptibility(game, target, stateId));
      if (takesHold && markState(game, target, stateId)) add(cast, { kind: 'state', stateId, turn: 'inflict' });
    } else if (!cures) {
      add(cast, { kind: 'state', stateId, turn: 'already' });
    } else if (cast.connects()) {
      // A state that equipment holds in place stays, but that is no miss.
      hit.landed = true;
      if (unmarkState(game, target, stateId)) add(cast, { kind: 'state', stateId, turn: 'cure' });
    }
  }
}

/** Reviving without healing takes the amount as a percentage. */
function revive(game: Game, { skill, target, amount, hit }: Cast): void {
  hit.revivalHp = skill.affectHp ? amount : percentOf(statOf(game, target, 'maxHp'), amount);
  if (amount <= 0) return;
  const rest = hit.effects.filter((effect) => effect.kind !== 'hp');
  hit.effects = [{ kind: 'hp', amount: hit.revivalHp, drains: false }, ...rest];
}

function castOnResistances(cast: Cast): void {
  const amount = cast.hit.helpful ? 1 : -1;
  for (const attributeId of tickedIds(cast.skill.attributeEffects)) {
    if (possibleShift(cast.target, attributeId, amount) !== 0 && cast.connects()) {
      add(cast, { kind: 'resistance', attributeId, amount });
    }
  }
}

export function skillHit(game: Game, user: Battler, target: Battler, skill: Skill): Hit {
  if (!isOrdinarySkill(skill)) {
    return createHit(user, target, { switchId: skill.type === SkillType.values.switch ? skill.switchId : 0 });
  }
  const helpful = !isHostileSkill(skill);
  const hitChance = skillHitChance(game, user, target, skill);
  const potency = withinDamageLimit(game, skillPotency(game, user, target, skill));
  const hit = createHit(user, target, { landed: false, helpful });
  const cast: Cast = {
    skill,
    target: standIn(target),
    amount: helpful ? potency : 0 - potency,
    drains: skill.absorbDamage && !helpful,
    connects: () => chance(game, hitChance),
    hit,
  };

  if (skill.affectHp && cast.connects()) castOnHp(game, cast);
  if (!isDead(target) && target.currentHp + (hpEffectOf(hit)?.amount ?? 0) <= 0) return hit;
  if (skill.affectSp && cast.connects()) castOnSp(game, cast);
  // An attack on points that has missed them has missed altogether.
  if (!helpful && !hit.landed && (skill.affectHp || skill.affectSp)) return hit;
  castOnStats(game, cast);
  castOnStates(game, cast);
  const endsDead = hasState(cast.target, DEATH);
  if (hasState(target, DEATH) && !endsDead) revive(game, cast);
  if (skill.affectAttrDefence && !endsDead) castOnResistances(cast);
  return hit;
}

/** An item never misses, even where it does nothing. */
export function itemHit(game: Game, user: Battler, target: Battler, item: Item): Hit {
  if (item.type === ItemType.values.switch) return createHit(user, target, { switchId: item.switchId });
  const hit = createHit(user, target, { helpful: true });
  if ((target.side === 'actor' && !suitsActor(game, target, item)) || (item.koOnly && !isDead(target))) return hit;
  const patient = standIn(target);
  const cured = tickedIds(item.stateSet).filter((id) => unmarkState(game, patient, id));
  const { hp, sp } = medicinePotency(game, target, item);
  if (cured.includes(DEATH)) hit.revivalHp = hp;
  if (hp !== 0 && !hasState(patient, DEATH)) hit.effects.push({ kind: 'hp', amount: hp, drains: false });
  if (sp !== 0) hit.effects.push({ kind: 'sp', amount: sp, drains: false });
  for (const stateId of cured) hit.effects.push({ kind: 'state', stateId, turn: 'cure' });
  return hit;
}
