import { type Item, ItemType, type Skill, SkillType } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler } from '../state/battle';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { isEquipment, suitsActor } from './gear';
import { partyMembers } from './party';
import { canCast, isHostileSkill, isOrdinarySkill } from './skills';
import { canAct, outlastsBattle } from './status';
import { type Rulebook, skillById, tickedIds } from './tables';
import { isInBattle } from './troop';

/** Whether this is the time and place for a skill, whoever casts it. */
function suitsOccasion(game: Game, skill: Skill, fromItem: boolean): boolean {
  const { system, travel, escapeTarget, teleportTargets } = game.state;
  const inBattle = isInBattle(game);
  const canTravel = !inBattle && travel.vehicle !== Vehicle.airship;
  switch (skill.type) {
    case SkillType.values.escape:
      return canTravel && system.escapeAllowed && escapeTarget !== null;
    case SkillType.values.teleport:
      return canTravel && system.teleportAllowed && teleportTargets.length > 0;
    case SkillType.values.switch:
      return inBattle ? skill.occasionBattle : skill.occasionField;
  }
  if (inBattle) return true;
  if (isHostileSkill(skill)) return false;
  const states = tickedIds(skill.stateEffects).flatMap((id) => row(game.content.database.states, id) ?? []);
  return skill.affectHp || skill.affectSp || states.some((state) => fromItem || outlastsBattle(state));
}

/** Whether the battler can use the skill now, in the menu or in battle. */
export function canUseSkill(game: Game, user: Battler, skill: Skill): boolean {
  return canCast(game, user, skill) && suitsOccasion(game, skill, false);
}

/** The skill that using an item casts, if it is that kind of item. */
export function skillOfItem(game: Rulebook, item: Item): Skill | undefined {
  const casts = item.type === ItemType.values.special || (item.useSkill && isEquipment(item));
  return casts ? skillById(game, item.skillId) : undefined;
}

/** Whoever of the party is best placed to cast an item's skill: the highest level that may use it. */
export function casterOfItem(game: Game, item: Item): ActorState | undefined {
  return partyMembers(game)
    .filter((actor) => canAct(game, actor) && suitsActor(game, actor, item))
    .sort((a, b) => b.level - a.level)[0];
}

/** Whether the item can be chosen now, in the menu or (with its `user`) in battle. */
export function canUseItem(game: Game, item: Item, user?: ActorState): boolean {
  const inBattle = isInBattle(game);
  // A medicine's list of actors says whom it helps, not who may hand it out.
  if (item.type === ItemType.values.medicine) return !inBattle || !item.occasionField1;
  if (user && !suitsActor(game, user, item)) return false;
  const skill = skillOfItem(game, item);
  switch (item.type) {
    case ItemType.values.book:
    case ItemType.values.material:
      return !inBattle;
    case ItemType.values.switch:
      return inBattle ? item.occasionBattle : item.occasionField2;
    case ItemType.values.special:
      if (!skill || !suitsOccasion(game, skill, true)) return false;
      return !isOrdinarySkill(skill) || casterOfItem(game, item) !== undefined;
    default:
      // RPG_RT asks no more than this of the skills of equipment.
      return skill !== undefined && (inBattle || !isHostileSkill(skill));
  }
}
