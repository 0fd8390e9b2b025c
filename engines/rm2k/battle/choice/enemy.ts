import {
  type EnemyAction,
  EnemyActionBasic,
  EnemyActionConditionType,
  EnemyActionKind,
  type Skill,
  SkillScope,
} from '../../../../formats/lcf';
import { divide } from '../../rules/arithmetic';
import { averageLevel, fatigue } from '../../rules/party';
import { isHostileSkill, isOrdinarySkill } from '../../rules/skills';
import { statOf } from '../../rules/stats';
import { enemyData, skillById } from '../../rules/tables';
import { battleOf, standing } from '../../rules/troop';
import { canUseSkill } from '../../rules/usability';
import { type Battler, type EnemyState, keyOf } from '../../state/battle';
import { type ChosenAction, createAction } from '../../state/battler';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';
import { getSwitch } from '../../state/memory';
import { hpPercent, isOnTurn, isWithin } from '../troop-pages';
import { anyOf, attackAtRandom, fixedAim, forcedAction, selfAction, wouldHelp } from './decide';

/** Actions rated this far below the best one that is open are never taken. */
const RATING_SPAN = 10;

function conditionHolds(game: Game, enemy: EnemyState, pattern: EnemyAction): boolean {
  const { conditionParam1: first, conditionParam2: second } = pattern;
  const types = EnemyActionConditionType.values;
  switch (pattern.conditionType) {
    case types.switch:
      return getSwitch(game, pattern.switchId);
    case types.turn:
      return isOnTurn(game.state.party.turns, first, second);
    case types.actors:
      return isWithin(standing(game, 'enemy').length, first, second);
    case types.hp:
      return isWithin(hpPercent(game, enemy), first, second);
    case types.sp:
      return isWithin(divide(100 * enemy.currentSp, statOf(game, enemy, 'maxSp')), first, second);
    case types.partyLvl:
      return isWithin(averageLevel(game), first, second);
    case types.partyFatigue:
      return isWithin(fatigue(game), first, second);
    default:
      return true;
  }
}

function skillOf(game: Game, pattern: EnemyAction): Skill | undefined {
  return pattern.kind === EnemyActionKind.values.skill ? skillById(game, pattern.skillId) : undefined;
}

function isOpen(game: Game, enemy: EnemyState, pattern: EnemyAction): boolean {
  const skill = skillOf(game, pattern);
  const able = skill ? canUseSkill(game, enemy, skill) : pattern.kind !== EnemyActionKind.values.skill;
  return able && pattern.rating > 0 && conditionHolds(game, enemy, pattern);
}

function inNeedOf(game: Game, enemy: EnemyState, skill: Skill): Battler[] {
  const reach = skill.scope === SkillScope.values.self ? [enemy] : battleOf(game).enemies;
  return reach.filter((friend) => wouldHelp(game, skill, friend));
}

function isPointless(game: Game, enemy: EnemyState, pattern: EnemyAction): boolean {
  const skill = skillOf(game, pattern);
  if (!skill || !isOrdinarySkill(skill) || isHostileSkill(skill)) return false;
  return inNeedOf(game, enemy, skill).length === 0;
}

function drawPattern(game: Game, enemy: EnemyState): EnemyAction | undefined {
  const open = enemyData(game, enemy).actions.filter((pattern) => isOpen(game, enemy, pattern));
  // A pointless skill is dropped only after it has set the bar for the rest.
  const bar = Math.max(...open.map(({ rating }) => rating)) - RATING_SPAN;
  const patterns = open.filter((pattern) => pattern.rating > bar && !isPointless(game, enemy, pattern));
  const tickets = patterns.reduce((sum, { rating }) => sum + rating - bar, 0);
  let ticket = roll(game, 0, tickets - 1);
  return patterns.find(({ rating }) => (ticket -= rating - bar) < 0);
}

function basicAction(game: Game, enemy: EnemyState, basic: number): ChosenAction {
  const kinds = EnemyActionBasic.values;
  switch (basic) {
    case kinds.attack:
      return attackAtRandom(game, enemy, 'actor');
    case kinds.dualAttack:
      return attackAtRandom(game, enemy, 'actor', 2);
    case kinds.autodestruction:
      return createAction('selfDestruct', 'actor');
    case kinds.defense:
      return selfAction(enemy, 'defend');
    case kinds.observe:
      return selfAction(enemy, 'observe');
    case kinds.charge:
      return selfAction(enemy, 'charge');
    case kinds.escape:
      return selfAction(enemy, 'escape');
    default:
      return selfAction(enemy, 'idle');
  }
}

function actionOf(game: Game, enemy: EnemyState, pattern: EnemyAction): ChosenAction {
  if (pattern.kind === EnemyActionKind.values.transformation) {
    return createAction('transform', keyOf(enemy), { enemyId: pattern.enemyId });
  }
  const skill = skillOf(game, pattern);
  if (!skill) return basicAction(game, enemy, pattern.basic);
  const candidates = isHostileSkill(skill) ? standing(game, 'actor') : inNeedOf(game, enemy, skill);
  return createAction('skill', fixedAim(enemy, skill) ?? anyOf(game, candidates, enemy), { skillId: skill.id });
}

export function chooseForEnemy(game: Game, enemy: EnemyState): ChosenAction {
  const forced = forcedAction(game, enemy);
  if (forced) return forced;
  if (enemy.combat.charged) return attackAtRandom(game, enemy, 'actor');
  const pattern = drawPattern(game, enemy);
  if (!pattern) return selfAction(enemy, 'lost');
  return {
    ...actionOf(game, enemy, pattern),
    switchOn: pattern.switchOn ? pattern.switchOnId : 0,
    switchOff: pattern.switchOff ? pattern.switchOffId : 0,
  };
}
