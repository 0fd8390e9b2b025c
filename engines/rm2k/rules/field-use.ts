import { type Item, ItemType, type Skill, SkillScope, SkillType } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import { playSound } from '../state/audio';
import type { Game } from '../state/game';
import { setSwitch } from '../state/memory';
import { percentOf } from './arithmetic';
import { suitsActor } from './gear';
import { addState, changeHp, changeSp, removeState, payHpCost } from './health';
import { spendUse } from './inventory';
import { partyMembers } from './party';
import { medicinePotency, skillPotency } from './potency';
import { isHostileSkill, isOrdinarySkill, learnSkill, skillCost } from './skills';
import { changeStat, STAT_FIELDS, statOf, STATS } from './stats';
import { DEATH, hasState, isDead } from './status';
import { tickedIds } from './tables';
import { canUseItem, casterOfItem, skillOfItem } from './usability';

// Items and skills used from the menu. Each function returns whether it did anything: if not, nothing is spent.

function restore(game: Game, target: ActorState, hp: number, sp: number): boolean {
  const hpGained = hp === 0 ? 0 : changeHp(game, target, hp, false);
  const spGained = sp === 0 ? 0 : changeSp(game, target, sp);
  return hpGained !== 0 || spGained !== 0;
}

function cure(game: Game, target: ActorState, stateIds: number[]): boolean {
  const present = stateIds.filter((id) => hasState(target, id));
  for (const id of present) removeState(game, target, id);
  return present.length > 0;
}

function inflict(game: Game, target: ActorState, stateIds: number[]): boolean {
  const anyNew = stateIds.some((id) => !hasState(target, id));
  for (const id of stateIds) addState(game, target, id);
  return anyNew;
}

function giveMedicine(game: Game, item: Item, target: ActorState): boolean {
  const wasDead = isDead(target);
  if (wasDead ? !item.stateSet[DEATH - 1] : item.koOnly) return false;
  const { hp, sp } = medicinePotency(game, target, item);
  const cured = cure(game, target, tickedIds(item.stateSet));
  return restore(game, target, Math.max(0, hp - Number(wasDead)), Math.max(0, sp)) || cured;
}

function castOn(game: Game, skill: Skill, user: ActorState, target: ActorState): boolean {
  if (isHostileSkill(skill)) return false;
  const potency = skillPotency(game, user, target, skill);
  const wasDead = isDead(target);
  const changed = (skill.reverseStateEffect ? inflict : cure)(game, target, tickedIds(skill.stateEffects));
  if (isDead(target)) return changed;

  let hp = skill.affectHp ? potency : 0;
  if (wasDead && potency > 0) hp = (skill.affectHp ? hp : percentOf(statOf(game, target, 'maxHp'), potency)) - 1;
  const backfires = potency < 0 && (skill.affectHp || skill.affectSp);
  return restore(game, target, hp, skill.affectSp ? potency : 0) || changed || backfires;
}

/** The menu carries out a teleport or an escape itself. */
function castSpecial(game: Game, skill: Skill): boolean {
  playSound(game, skill.soundEffect);
  if (skill.type === SkillType.values.switch) setSwitch(game, skill.switchId, true);
  return true;
}

function applyItem(game: Game, item: Item, target: ActorState): boolean {
  const skill = skillOfItem(game, item);
  if (skill && skill.scope !== SkillScope.values.self) {
    const caster = casterOfItem(game, item);
    return caster !== undefined && castOn(game, skill, caster, target);
  }
  if (!suitsActor(game, target, item)) return false;
  if (skill) return castOn(game, skill, target, target);
  if (item.type === ItemType.values.medicine) return giveMedicine(game, item, target);
  if (isDead(target)) return false;
  if (item.type === ItemType.values.book) return learnSkill(game, target, item.skillId);
  if (item.type !== ItemType.values.material) return false;
  for (const stat of STATS) changeStat(game, target, stat, item[STAT_FIELDS[stat].seed]);
  return true;
}

function applyToAny(game: Game, target: ActorState | undefined, apply: (actor: ActorState) => boolean): boolean {
  return (target ? [target] : partyMembers(game)).map(apply).includes(true);
}

/** Uses a skill on one actor, or without a target on the whole party. Switch skills set their switch. */
export function useSkill(game: Game, skill: Skill, user: ActorState, target?: ActorState): boolean {
  const worked = isOrdinarySkill(skill)
    ? applyToAny(game, target, (actor) => castOn(game, skill, user, actor))
    : castSpecial(game, skill);
  if (worked) {
    changeSp(game, user, -skillCost(game, user, skill));
    payHpCost(game, user, skill);
  }
  return worked;
}

/** Uses an item on one actor, or without a target on the whole party. Switch items set their switch. */
export function useItem(game: Game, item: Item, target?: ActorState): boolean {
  if (!canUseItem(game, item)) return false;
  const skill = skillOfItem(game, item);
  if (item.type === ItemType.values.switch) setSwitch(game, item.switchId, true);
  else if (skill && !isOrdinarySkill(skill)) castSpecial(game, skill);
  else if (!applyToAny(game, target, (actor) => applyItem(game, item, actor))) return false;
  spendUse(game, item);
  return true;
}
