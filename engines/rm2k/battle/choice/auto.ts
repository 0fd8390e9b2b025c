import { type Skill, SkillScope } from '../../../../formats/lcf';
import { attacksAll } from '../../rules/gear';
import { partyMembers } from '../../rules/party';
import { skillPotency } from '../../rules/potency';
import { isHostileSkill, isOrdinarySkill, skillCost } from '../../rules/skills';
import { statOf } from '../../rules/stats';
import { DEATH, isDead } from '../../rules/status';
import { skillById, actorData } from '../../rules/tables';
import { standing } from '../../rules/troop';
import { canUseSkill } from '../../rules/usability';
import type { ActorState } from '../../state/actor';
import { type Battler, keyOf } from '../../state/battle';
import { type ChosenAction, createAction } from '../../state/battler';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';
import { plainDamage } from '../action/formulas';
import { fixedAim, forcedAction, selfAction } from './decide';

// Auto battle gives each option a worth, with a random bonus, and takes the best. The weights are RPG_RT's.

const ATTACK_ONLY = 2;
const KILL_WORTH = 1.5;
const ATTACK_WEIGHT = 1.5;
/** Spending all one's skill points costs this much worth. */
const HARM_COST_WEIGHT = 1 / 4;
const HEALING_COST_WEIGHT = 1 / 8;

function randomBonus(game: Game): number {
  return roll(game, 0, 99) / 100;
}

function damageWorth(damage: number, target: Battler): number {
  return damage >= target.currentHp ? KILL_WORTH : damage / target.currentHp;
}

/** The party gangs up on the first enemy that is left. */
function withFocus(game: Game, worth: number, target: Battler): number {
  return standing(game, 'enemy')[0] === target ? worth * 1.5 + 0.5 : worth;
}

/** Equipment that halves the cost goes unnoticed. */
function lessCost(game: Game, worth: number, user: ActorState, skill: Skill, thrift: number): number {
  const maxSp = statOf(game, user, 'maxSp');
  return maxSp > 0 ? Math.max(0, worth - (thrift * skillCost(game, user, skill, false)) / maxSp) : worth;
}

function skillWorthOn(game: Game, user: ActorState, skill: Skill, target: Battler): number {
  if (isDead(target)) return skill.stateEffects[DEATH - 1] ? 1 + skill.power / 1000 : 0;
  if (!skill.affectHp) return 0;
  const potency = skillPotency(game, user, target, skill);
  if (isHostileSkill(skill)) {
    return withFocus(game, lessCost(game, damageWorth(potency, target), user, skill, HARM_COST_WEIGHT), target);
  }
  const maxHp = statOf(game, target, 'maxHp');
  return lessCost(game, Math.min(potency, maxHp - target.currentHp) / maxHp, user, skill, HEALING_COST_WEIGHT);
}

function reachOf(game: Game, user: ActorState, skill: Skill): Battler[] {
  if (skill.scope === SkillScope.values.self) return [user];
  return isHostileSkill(skill) ? standing(game, 'enemy') : partyMembers(game);
}

function skillWorth(game: Game, user: ActorState, skill: Skill): number {
  if (!isOrdinarySkill(skill) || !canUseSkill(game, user, skill)) return 0;
  const worths = reachOf(game, user, skill).map((target) => skillWorthOn(game, user, skill, target));
  const hitsAll = typeof fixedAim(user, skill) === 'string';
  const worth = hitsAll ? worths.reduce((sum, each) => sum + each, 0) : Math.max(0, ...worths);
  return worth > 0 ? worth + randomBonus(game) : 0;
}

function attackWorthOn(game: Game, user: ActorState, target: Battler): number {
  const worth = withFocus(game, damageWorth(plainDamage(game, user, target, 'both', false), target), target);
  return worth > 0 ? worth * ATTACK_WEIGHT + randomBonus(game) : 0;
}

/** The first of the best; no choice if none is worth anything. */
function best<T>(options: T[], worthOf: (option: T) => number): { choice: T | undefined; worth: number } {
  let leader: { choice: T | undefined; worth: number } = { choice: undefined, worth: 0 };
  for (const choice of options) {
    const worth = worthOf(choice);
    if (worth > leader.worth) leader = { choice, worth };
  }
  return leader;
}

export function chooseForActor(game: Game, actor: ActorState): ChosenAction {
  const forced = forcedAction(game, actor);
  if (forced) return forced;
  const { easyrpgAi } = actorData(game, actor);
  const ai = easyrpgAi < 0 ? game.content.database.system.easyrpgActorAi : easyrpgAi;
  const skills = ai === ATTACK_ONLY ? [] : actor.skills.flatMap((id) => skillById(game, id) ?? []);
  const bestSkill = best(skills, (skill) => skillWorth(game, actor, skill));
  const attackWorth = (target: Battler): number => attackWorthOn(game, actor, target);
  const skill = bestSkill.worth > best(standing(game, 'enemy'), attackWorth).worth ? bestSkill.choice : undefined;

  // The target is weighed afresh, with new bonuses.
  const target = skill
    ? best(reachOf(game, actor, skill), (each) => skillWorthOn(game, actor, skill, each)).choice
    : best(standing(game, 'enemy'), attackWorth).choice;
  const sweep = attacksAll(game, actor) ? 'enemy' : undefined;
  const aim = (skill ? fixedAim(actor, skill) : sweep) ?? (target && keyOf(target));
  if (aim === undefined) return selfAction(actor, 'lost');
  return skill ? createAction('skill', aim, { skillId: skill.id }) : createAction('attack', aim);
}
