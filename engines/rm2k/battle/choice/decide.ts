import { type Skill, SkillScope, SkillType, StateRestriction } from '../../../../formats/lcf';
import { equippedCount, itemCount } from '../../rules/inventory';
import { isOrdinarySkill } from '../../rules/skills';
import { COMBAT_STATS, STAT_FIELDS } from '../../rules/stats';
import { DEATH, hasState, restrictionOf } from '../../rules/status';
import { skillById, tickedIds } from '../../rules/tables';
import { battleOf, battlerAt, isStanding, standing } from '../../rules/troop';
import { canUseSkill } from '../../rules/usability';
import type { ActorState } from '../../state/actor';
import { type Battler, keyOf, opposite, sideOf } from '../../state/battle';
import { type Action, type ActionKind, type BattlerKey, createAction, type Side } from '../../state/battler';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';

/** Settles what a battler will do. A guard goes up, or comes down, at once and not on the battler's turn. */
export function decide(battler: Battler, action: Action): Action {
  const { combat } = battler;
  combat.action = { ...action, charged: combat.charged };
  combat.defending = action.kind === 'defend';
  return combat.action;
}

export function selfAction(battler: Battler, kind: ActionKind): Action {
  return createAction(kind, keyOf(battler));
}

/** One of these at random, or the fallback where there is none. */
export function anyOf(game: Game, battlers: Battler[], fallback: Battler): BattlerKey {
  return keyOf(battlers.length > 0 ? battlers[roll(game, 0, battlers.length - 1)] : fallback);
}

export function attackAtRandom(game: Game, user: Battler, side: Side, strikes = 1): Action {
  return createAction('attack', anyOf(game, standing(game, side), user), { strikes });
}

/** What a battler's states make it do, if they leave it no choice. */
export function forcedAction(game: Game, battler: Battler): Action | undefined {
  switch (restrictionOf(game, battler)) {
    case StateRestriction.values.doNothing:
      return selfAction(battler, 'lost');
    case StateRestriction.values.attackEnemy:
      return attackAtRandom(game, battler, opposite(battler.side));
    case StateRestriction.values.attackAlly:
      return attackAtRandom(game, battler, battler.side);
    default:
      return undefined;
  }
}

export function takesOrders(game: Game, actor: ActorState): boolean {
  return !actor.autoBattle && restrictionOf(game, actor) === StateRestriction.values.normal;
}

/** Whom a skill is aimed at, unless it is one battler who has to be picked. */
export function fixedAim(user: Battler, skill: Skill): Action['aim'] | undefined {
  switch (skill.scope) {
    case SkillScope.values.enemies:
      return opposite(user.side);
    case SkillScope.values.party:
      return user.side;
    case SkillScope.values.self:
      return keyOf(user);
    default:
      return undefined;
  }
}

/** Whether an enemy thinks a helpful skill worth casting on one of its own. */
export function wouldHelp(game: Game, skill: Skill, target: Battler): boolean {
  if (!isOrdinarySkill(skill)) return skill.type === SkillType.values.switch;
  // RPG_RT takes the hidden for dead here, and overlooks that a skill may inflict its states instead of curing them.
  if (!isStanding(game, target)) return Boolean(skill.stateEffects[DEATH - 1]);
  return (
    skill.affectHp ||
    skill.affectSp ||
    COMBAT_STATS.some((stat) => skill[STAT_FIELDS[stat].flag]) ||
    tickedIds(skill.stateEffects).some((id) => hasState(target, id)) ||
    (skill.affectAttrDefence && skill.attributeEffects.includes(true))
  );
}

function isStillPossible(game: Game, user: Battler, { kind, aim, itemId, skillId }: Action): boolean {
  if (itemId > 0) return itemCount(game, itemId) + equippedCount(game, itemId) > 0;
  const skill = kind === 'skill' ? skillById(game, skillId) : undefined;
  if (!skill) return true;
  const helpsOneEnemy = user.side === 'enemy' && typeof aim === 'number' && sideOf(aim) === 'enemy';
  return canUseSkill(game, user, skill) && (!helpsOneEnemy || wouldHelp(game, skill, battlerAt(game, aim)));
}

/** What a battler really does when its turn comes: things may have changed since it chose. */
export function reconsider(game: Game, battler: Battler): Action {
  const chosen = battler.combat.action;
  const forced = forcedAction(game, battler);
  if (!forced && chosen && isStillPossible(game, battler, chosen)) return chosen;
  return decide(battler, forced ?? selfAction(battler, 'lost'));
}

/** Takes the first battler out of the queue, with its action done or dropped. */
export function dequeue(game: Game): void {
  const key = battleOf(game).queue.shift();
  if (key !== undefined) battlerAt(game, key).combat.action = null;
}
