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
import { type ChosenAction, type ActionKind, type BattlerKey, createAction, type Side } from '../../state/battler';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';

/** Settles what a battler will do. A guard goes up, or comes down, at once and not on the battler's turn. */
export function decide(battler: Battler, action: ChosenAction): ChosenAction {
  const { combat } = battler;
  combat.action = { ...action, charged: combat.charged };
  combat.defending = action.kind === 'defend';
  return combat.action;
}

export function selfAction(battler: Battler, kind: ActionKind): ChosenAction {
  return createAction(kind, keyOf(battler));
}

/** One of these at random, or the fallback where there is none. */
export function anyOf(game: Game, battlers: Battler[], fallback: Battler): BattlerKey {
  return keyOf(battlers.length > 0 ? battlers[roll(game, 0, battlers.length - 1)] : fallback);
}

export function attackAtRandom(game: Game, user: Battler, side: Side, strikes = 1): ChosenAction {
  return createAction('attack', anyOf(game, standing(game, side), user), { strikes });
}

/** What a battler's states make it do, if they leave it no choice. */
export function forcedAction(game: Game, battler: Battler): ChosenAction | undefined {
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
export function fixedAim(user: Battler, skill: Skill): ChosenAction['aim'] | undefined {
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

/** Whether a skill changes a number of any living target: points, a stat or a resistance. */
function changesNumbers(skill: Skill): boolean {
  const changesStat = COMBAT_STATS.some((stat) => skill[STAT_FIELDS[stat].flag]);
  const changesResistance = skill.affectAttrDefence && tickedIds(skill.attributeEffects).length > 0;
  return skill.affectHp || skill.affectSp || changesStat || changesResistance;
}

/** Whether an enemy thinks a skill worth casting on a friend. It takes the hidden for dead. */
export function wouldHelp(game: Game, skill: Skill, target: Battler): boolean {
  if (!isOrdinarySkill(skill)) return skill.type === SkillType.values.switch;
  const cured = tickedIds(skill.stateEffects);
  return isStanding(game, target)
    ? changesNumbers(skill) || cured.some((stateId) => hasState(target, stateId))
    : cured.includes(DEATH);
}

/** The one friend whom an enemy's action is aimed at, if that is what it is aimed at. */
function enemyFriendAimedAt(game: Game, user: Battler, { aim }: ChosenAction): Battler | undefined {
  const isAmongEnemies = user.side === 'enemy' && typeof aim === 'number' && sideOf(aim) === 'enemy';
  return isAmongEnemies ? battlerAt(game, aim) : undefined;
}

/** An action needs its item to be at hand or, without one, its skill to be usable and of some use. */
function hasWhatItNeeds(game: Game, user: Battler, action: ChosenAction): boolean {
  if (action.itemId > 0) return itemCount(game, action.itemId) + equippedCount(game, action.itemId) > 0;
  const skill = action.kind === 'skill' ? skillById(game, action.skillId) : undefined;
  const friend = enemyFriendAimedAt(game, user, action);
  return !skill || (canUseSkill(game, user, skill) && (!friend || wouldHelp(game, skill, friend)));
}

/** Settles what a battler really does on its turn, since things may have changed after it chose. */
export function reconsider(game: Game, battler: Battler): ChosenAction {
  const chosen = battler.combat.action;
  const forced = forcedAction(game, battler);
  const stands = !forced && chosen !== null && hasWhatItNeeds(game, battler, chosen);
  return stands ? chosen : decide(battler, forced ?? selfAction(battler, 'lost'));
}

/** Takes the first battler out of the queue, with its action done or dropped. */
export function dequeue(game: Game): void {
  const key = battleOf(game).queue.shift();
  if (key !== undefined) battlerAt(game, key).combat.action = null;
}
