import type { Item, Skill } from '../../../../formats/lcf';
import { divide } from '../../rules/arithmetic';
import { type Hand, weaponsOf, attacksAll } from '../../rules/gear';
import { changeSp, payHpCost } from '../../rules/health';
import { spendUse } from '../../rules/inventory';
import { isHostileSkill, paysHalf, skillCost } from '../../rules/skills';
import { figureOf, sendEnemyAway } from '../../rules/battle-display';
import { DEATH, isDead, statesOf } from '../../rules/status';
import { itemById, skillById, actorData } from '../../rules/tables';
import { battlerAt, isStanding, membersOf } from '../../rules/troop';
import { type Battler, keyOf } from '../../state/battle';
import type { ChosenAction, BattlerKey } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { setSwitch } from '../../state/memory';
import { BURST_TICKS, flashWhite } from '../motion';
import { attackHit, selfDestructHit } from './attack-hits';
import { itemHit, skillHit } from './skill-hits';
import { createHit, type Hit } from './hit';

const TRANSFORM_FLASH = { level: 31, ticks: 20 };

/** An action that is being carried out. */
export interface BattleAction {
  user: BattlerKey;
  /** What the user decided to do. */
  choice: ChosenAction;
  /** Everyone it is going for in this round, and which of them is next. */
  targets: BattlerKey[];
  nextTarget: number;
  /** One round for each strike or, in a combo, each cast. */
  round: number;
  rounds: number;
  /** The first round that the second weapon strikes in; null where both count as one. */
  secondHandRound: number | null;
}

export function skillOfAction(game: Game, { choice }: BattleAction): Skill | undefined {
  return skillById(game, choice.skillId);
}

function strikesOf(game: Game, user: Battler, hand: Hand): number {
  const counts = weaponsOf(game, user, hand).map((weapon) => {
    const extra = game.content.rules.gaugeBattles ? (row(weapon.animationData, keyOf(user))?.attacks ?? 0) : 0;
    return (weapon.dualAttack ? 2 : 1) * (1 + extra);
  });
  const isDual = counts.length === 0 && user.side === 'actor' && actorData(game, user).easyrpgDualAttack;
  return Math.max(isDual ? 2 : 1, ...counts);
}

/** `times` is the length of a combo. */
export function planAction(game: Game, user: Battler, choice: ChosenAction, times = 1): BattleAction {
  const action: BattleAction = {
    user: keyOf(user),
    choice,
    targets: [],
    nextTarget: 0,
    round: 0,
    rounds: times,
    secondHandRound: null,
  };
  if (choice.kind !== 'attack') return action;
  const repeats = times * choice.strikes;
  if (game.content.rules.gaugeBattles && weaponsOf(game, user).length === 2) {
    action.secondHandRound = repeats * strikesOf(game, user, 0);
    action.rounds = action.secondHandRound + repeats * strikesOf(game, user, 1);
  } else {
    action.rounds = repeats * strikesOf(game, user, 'both');
  }
  return action;
}

export function handOf({ round, secondHandRound }: BattleAction): Hand {
  if (secondHandRound === null) return 'both';
  return round < secondHandRound ? 0 : 1;
}

/** The weapons that strike in this round; none unless the action is an attack. */
export function weaponsInUse(game: Game, action: BattleAction): Item[] {
  return action.choice.kind === 'attack' ? weaponsOf(game, battlerAt(game, action.user), handOf(action)) : [];
}

function canReach(game: Game, action: BattleAction, target: Battler): boolean {
  if (action.choice.kind === 'item') return true;
  const skill = skillOfAction(game, action);
  if (!skill) return isStanding(game, target);
  return !target.combat.hidden && (!isDead(target) || (!isHostileSkill(skill) && skill.stateEffects[DEATH - 1]));
}

/** The battler that the action is at, if it can still be reached. */
export function currentTarget(game: Game, action: BattleAction): Battler | undefined {
  const target =
    action.nextTarget < action.targets.length ? battlerAt(game, action.targets[action.nextTarget]) : undefined;
  return target && canReach(game, action, target) ? target : undefined;
}

/** Moves on to the next battler that can be reached. False if there is none. */
export function advanceTarget(game: Game, action: BattleAction): boolean {
  do action.nextTarget++;
  while (action.nextTarget < action.targets.length && !currentTarget(game, action));
  return action.nextTarget < action.targets.length;
}

function aimAt(game: Game, action: BattleAction, targets: Battler[]): void {
  action.targets = targets.map(keyOf);
  action.nextTarget = -1;
  advanceTarget(game, action);
}

function findTargets(game: Game, action: BattleAction): Battler[] {
  const { aim } = action.choice;
  if (typeof aim === 'string') return membersOf(game, aim);
  const chosen = battlerAt(game, aim);
  const side = membersOf(game, chosen.side);
  if (action.choice.kind === 'attack' && attacksAll(game, battlerAt(game, action.user), handOf(action))) return side;
  if (canReach(game, action, chosen)) return [chosen];
  // It goes to the next in line, round to the start if need be.
  const place = side.indexOf(chosen);
  const substitute = [...side.slice(place + 1), ...side].find((battler) => isStanding(game, battler));
  return substitute && place >= 0 ? [substitute] : [];
}

function costInSp(game: Game, action: BattleAction, user: Battler): number {
  const skill = skillOfAction(game, action);
  if (skill) return skillCost(game, user, skill);
  const cost = weaponsInUse(game, action).reduce((sum, weapon) => sum + weapon.spCost, 0);
  return paysHalf(game, user) ? divide(cost + 1, 2) : cost;
}

/** Pays for the action and settles its targets. */
export function beginAction(game: Game, action: BattleAction): void {
  const user = battlerAt(game, action.user);
  const item = itemById(game, action.choice.itemId);
  if (item) spendUse(game, item);
  else changeSp(game, user, -costInSp(game, action, user));
  const skill = item ? undefined : skillOfAction(game, action);
  if (skill) payHpCost(game, user, skill);
  aimAt(game, action, findTargets(game, action));
  user.combat.charged = false;
}

/** Turns a skill back on its user's side if a target reflects it, and returns that target. Items are not reflected. */
export function reflect(game: Game, action: BattleAction): Battler | undefined {
  if (action.choice.kind !== 'skill' || action.choice.itemId > 0) return undefined;
  if (skillOfAction(game, action)?.easyrpgIgnoreReflect) return undefined;
  const user = battlerAt(game, action.user);
  const mirror = action.targets
    .map((key) => battlerAt(game, key))
    .filter((target) => target.side !== user.side && canReach(game, action, target))
    .find((target) => statesOf(game, target).some((state) => state.reflectMagic));
  if (mirror) aimAt(game, action, typeof action.choice.aim === 'string' ? membersOf(game, user.side) : [user]);
  return mirror;
}

/** Those whom the action's animation plays over. Fallen actors are still there to be seen. */
export function animatedTargets(game: Game, action: BattleAction): Battler[] {
  return action.targets
    .map((key) => battlerAt(game, key))
    .filter((target) => !target.combat.hidden && (target.side === 'actor' || canReach(game, action, target)));
}

/** Rolls the dice for one target. */
export function resolveHit(game: Game, action: BattleAction, target: Battler): Hit {
  const { choice } = action;
  const user = battlerAt(game, action.user);
  const skill = skillOfAction(game, action);
  const item = itemById(game, choice.itemId);
  if (skill) return skillHit(game, user, target, skill);
  if (item) return itemHit(game, user, target, item);
  if (choice.kind === 'attack') return attackHit(game, user, target, handOf(action), choice.charged);
  return choice.kind === 'selfDestruct' ? selfDestructHit(game, user, target) : createHit(user, target);
}

/** What a hit does besides its effects on the target: to a switch, or to the enemy that acts. */
export function applySideEffects(game: Game, { user: key, choice }: BattleAction, hit: Hit): void {
  if (hit.switchId > 0) setSwitch(game, hit.switchId, true);
  const user = battlerAt(game, key);
  if (user.side !== 'enemy') return;
  if (choice.kind === 'charge') user.combat.charged = true;
  if (choice.kind === 'escape') sendEnemyAway(game, user);
  if (choice.kind === 'selfDestruct' && !user.combat.hidden) {
    user.combat.hidden = true;
    figureOf(game, key).burst = BURST_TICKS;
  }
  if (choice.kind === 'transform') {
    user.enemyId = choice.enemyId;
    flashWhite(game, user, TRANSFORM_FLASH.level, TRANSFORM_FLASH.ticks);
  }
}

export function setClosingSwitches(game: Game, { choice }: BattleAction): void {
  if (choice.switchOn > 0) setSwitch(game, choice.switchOn, true);
  if (choice.switchOff > 0) setSwitch(game, choice.switchOff, false);
}
