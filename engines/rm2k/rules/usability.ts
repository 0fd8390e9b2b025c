import { type Item, ItemType, type Skill, SkillType, type StatusEffect } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler } from '../state/battle';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { isEquipment, suitsActor } from './gear';
import { partyMembers } from './party';
import { canCast, isHostileSkill, isOrdinarySkill } from './skills';
import { canAct, outlastsBattle } from './status';
import { type HasContent, skillById, tickedIds } from './tables';
import { isInBattle } from './troop';

/** Where something can be used. */
interface Occasions {
  battle: boolean;
  field: boolean;
}

const NOWHERE: Occasions = { battle: false, field: false };

function isNow(game: Game, occasions: Occasions): boolean {
  return isInBattle(game) ? occasions.battle : occasions.field;
}

function travelOccasions(game: Game, isAllowed: boolean, hasDestination: boolean): Occasions {
  return { battle: false, field: isAllowed && hasDestination && game.state.travel.vehicle !== Vehicle.airship };
}

/** `counts` picks the states that give a helpful skill something to do outside battles. */
function skillOccasions(game: Game, skill: Skill, counts: (state: StatusEffect) => boolean): Occasions {
  const { system, escapeTarget, teleportTargets } = game.state;
  switch (skill.type) {
    case SkillType.values.escape:
      return travelOccasions(game, system.escapeAllowed, escapeTarget !== null);
    case SkillType.values.teleport:
      return travelOccasions(game, system.teleportAllowed, teleportTargets.length > 0);
    case SkillType.values.switch:
      return { battle: skill.occasionBattle, field: skill.occasionField };
    default: {
      const states = tickedIds(skill.stateEffects).flatMap((id) => game.content.database.states[id - 1] ?? []);
      const doesSomething = skill.affectHp || skill.affectSp || states.some(counts);
      return { battle: true, field: doesSomething && !isHostileSkill(skill) };
    }
  }
}

export function canUseSkill(game: Game, user: Battler, skill: Skill): boolean {
  return canCast(game, user, skill) && isNow(game, skillOccasions(game, skill, outlastsBattle));
}

/** The skill that using an item casts, if it is that kind of item. */
export function skillOfItem(game: HasContent, item: Item): Skill | undefined {
  const casts = item.type === ItemType.values.special || (item.useSkill && isEquipment(item));
  return casts ? skillById(game, item.skillId) : undefined;
}

/** Whoever of the party is best placed to cast an item's skill: the highest level that may use it. */
export function casterOfItem(game: Game, item: Item): ActorState | undefined {
  return partyMembers(game)
    .filter((actor) => canAct(game, actor) && suitsActor(game, actor, item))
    .sort((a, b) => b.level - a.level)[0];
}

function itemOccasions(game: Game, item: Item): Occasions {
  const skill = skillOfItem(game, item);
  switch (item.type) {
    case ItemType.values.medicine:
      return { battle: !item.occasionField1, field: true };
    case ItemType.values.book:
    case ItemType.values.material:
      return { battle: false, field: true };
    case ItemType.values.switch:
      return { battle: item.occasionBattle, field: item.occasionField2 };
    case ItemType.values.special: {
      const canBeCast = skill && (!isOrdinarySkill(skill) || casterOfItem(game, item));
      return canBeCast ? skillOccasions(game, skill, () => true) : NOWHERE;
    }
    default:
      return skill ? { battle: true, field: !isHostileSkill(skill) } : NOWHERE;
  }
}

/** Anyone may hand out a medicine: its list of actors says whom it works on. */
export function canUseItem(game: Game, item: Item, user?: ActorState): boolean {
  const suitsUser = !user || item.type === ItemType.values.medicine || suitsActor(game, user, item);
  return suitsUser && isNow(game, itemOccasions(game, item));
}
