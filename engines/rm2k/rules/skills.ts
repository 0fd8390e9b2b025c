import { AttributeType, type Skill, SkillScope, SkillSpType, SkillType } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler } from '../state/battle';
import { divide, percentOf } from './arithmetic';
import { armorOf, weaponsOf } from './gear';
import { statOf } from './stats';
import { isDead, statesOf } from './status';
import { actorData, type HasContent, skillById, tickedIds } from './tables';

/** False if the actor knows the skill already, or there is none such. */
export function learnSkill(game: HasContent, actor: ActorState, skillId: number): boolean {
  if (!skillById(game, skillId) || actor.skills.includes(skillId)) return false;
  actor.skills.push(skillId);
  actor.skills.sort((a, b) => a - b);
  return true;
}

export function forgetSkill(actor: ActorState, skillId: number): void {
  actor.skills = actor.skills.filter((id) => id !== skillId);
}

/** What the Skill command is called for this actor. */
export function skillCommandName(game: HasContent, actor: ActorState): string {
  const data = actorData(game, actor);
  return data.renameSkill ? data.skillName : game.content.database.terms.commandSkill;
}

/** A skill that acts on battlers, as opposed to one that teleports, escapes or sets a switch. */
export function isOrdinarySkill(skill: Skill): boolean {
  return skill.type === SkillType.values.normal || skill.type >= SkillType.values.subskill;
}

export function isHostileSkill(skill: Skill): boolean {
  return skill.scope === SkillScope.values.enemy || skill.scope === SkillScope.values.enemies;
}

export function paysHalf(game: HasContent, battler: Battler): boolean {
  return armorOf(game, battler).some((item) => item.halfSpCost);
}

export function skillCost(game: HasContent, user: Battler, skill: Skill, halved = paysHalf(game, user)): number {
  if (game.content.rules.percentSkillCosts && skill.spType === SkillSpType.values.percent) {
    return divide(percentOf(statOf(game, user, 'maxSp'), skill.spPercent), halved ? 2 : 1);
  }
  return halved ? divide(skill.spCost + 1, 2) : skill.spCost;
}

export function skillHpCost(game: HasContent, user: Battler, skill: Skill): number {
  if (!game.content.rules.percentSkillCosts || skill.easyrpgHpType !== SkillSpType.values.percent)
    return skill.easyrpgHpCost;
  const maxHp = statOf(game, user, 'maxHp');
  return Math.min(maxHp - 1, percentOf(maxHp, skill.easyrpgHpPercent));
}

/** An actor needs a weapon for each physical attribute of a skill, unless the skill only shifts resistances. */
function isArmedFor(game: HasContent, user: Battler, skill: Skill): boolean {
  if (user.side === 'enemy' || skill.affectAttrDefence) return true;
  const { attributes } = game.content.database;
  const weapons = weaponsOf(game, user);
  return tickedIds(skill.attributeEffects).every(
    (id) =>
      attributes[id - 1]?.type !== AttributeType.values.physical ||
      weapons.some((weapon) => weapon.attributeSet[id - 1]),
  );
}

function isSealed(game: HasContent, user: Battler, skill: Skill): boolean {
  return statesOf(game, user).some(
    (state) =>
      (state.restrictSkill && !skill.easyrpgIgnoreRestrictSkill && skill.physicalRate >= state.restrictSkillLevel) ||
      (state.restrictMagic && !skill.easyrpgIgnoreRestrictMagic && skill.magicalRate >= state.restrictMagicLevel),
  );
}

/** Whether the user is fit to cast the skill, wherever that may be. */
export function canCast(game: HasContent, user: Battler, skill: Skill): boolean {
  return (
    !isDead(user) &&
    skillCost(game, user, skill) <= user.currentSp &&
    skillHpCost(game, user, skill) < user.currentHp &&
    !isSealed(game, user, skill) &&
    isArmedFor(game, user, skill)
  );
}
