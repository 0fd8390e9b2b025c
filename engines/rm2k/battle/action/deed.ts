import type { Item, Skill } from '../../../../formats/lcf';
import { divide } from '../../rules/arithmetic';
import { type Hand, weaponsOf } from '../../rules/gear';
import { changeSp } from '../../rules/health';
import { spendUse } from '../../rules/inventory';
import { isHostileSkill, paysHalf, skillCost } from '../../rules/skills';
import { figureOf, sendEnemyAway } from '../../rules/battle-display';
import { DEATH, isDead, statesOf } from '../../rules/status';
import { itemById, skillById } from '../../rules/tables';
import { battlerAt, isStanding, membersOf } from '../../rules/troop';
import { type Battler, keyOf } from '../../state/battle';
import type { Action, BattlerKey } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { setSwitch } from '../../state/memory';
import { BURST_TICKS, flashWhite } from '../motion';
import { attackHit, blastHit } from './blows';
import { itemHit, skillHit } from './casts';
import { createHit, type Hit } from './hit';

const TRANSFORM_FLASH = { level: 31, ticks: 20 };

/** An action that is being carried out. */
export interface Deed {
  user: BattlerKey;
  action: Action;
  /** Everyone it is going for in this round, and which of them is next. */
  targets: BattlerKey[];
  nextTarget: number;
  /** One round for each strike or, in a combo, each cast. */
  round: number;
  rounds: number;
  /** The first round that the second weapon strikes in; null where both count as one. */
  secondHandRound: number | null;
}

export function skillOfDeed(game: Game, { action }: Deed): Skill | undefined {
  return skillById(game, action.skillId);
}

function strikesOf(game: Game, user: Battler, hand: Hand): number {
  const counts = weaponsOf(game, user, hand).map((weapon) => {
    const extra = game.content.rules.gaugeBattles ? (row(weapon.animationData, keyOf(user))?.attacks ?? 0) : 0;
    return (weapon.dualAttack ? 2 : 1) * (1 + extra);
  });
  return Math.max(1, ...counts);
}

/** `times` is the length of a combo. */
export function planDeed(game: Game, user: Battler, action: Action, times = 1): Deed {
  const deed: Deed = {
    user: keyOf(user),
    action,
    targets: [],
    nextTarget: 0,
    round: 0,
    rounds: times,
    secondHandRound: null,
  };
  if (action.kind !== 'attack') return deed;
  const repeats = times * action.strikes;
  if (game.content.rules.gaugeBattles && weaponsOf(game, user).length === 2) {
    deed.secondHandRound = repeats * strikesOf(game, user, 0);
    deed.rounds = deed.secondHandRound + repeats * strikesOf(game, user, 1);
  } else {
    deed.rounds = repeats * strikesOf(game, user, 'both');
  }
  return deed;
}

export function handOf({ round, secondHandRound }: Deed): Hand {
  if (secondHandRound === null) return 'both';
  return round < secondHandRound ? 0 : 1;
}

/** The weapons that strike in this round; none unless the deed is an attack. */
export function weaponsInUse(game: Game, deed: Deed): Item[] {
  return deed.action.kind === 'attack' ? weaponsOf(game, battlerAt(game, deed.user), handOf(deed)) : [];
}

function canReach(game: Game, deed: Deed, target: Battler): boolean {
  if (deed.action.kind === 'item') return true;
  const skill = skillOfDeed(game, deed);
  if (!skill) return isStanding(game, target);
  return !target.combat.hidden && (!isDead(target) || (!isHostileSkill(skill) && skill.stateEffects[DEATH - 1]));
}

/** The battler that the deed is at, if it can still be reached. */
export function currentTarget(game: Game, deed: Deed): Battler | undefined {
  const target = deed.nextTarget < deed.targets.length ? battlerAt(game, deed.targets[deed.nextTarget]) : undefined;
  return target && canReach(game, deed, target) ? target : undefined;
}

/** Moves on to the next battler that can be reached. False if there is none. */
export function advanceTarget(game: Game, deed: Deed): boolean {
  do deed.nextTarget++;
  while (deed.nextTarget < deed.targets.length && !currentTarget(game, deed));
  return deed.nextTarget < deed.targets.length;
}

function aimAt(game: Game, deed: Deed, targets: Battler[]): void {
  deed.targets = targets.map(keyOf);
  deed.nextTarget = -1;
  advanceTarget(game, deed);
}

function findTargets(game: Game, deed: Deed): Battler[] {
  const { aim } = deed.action;
  if (typeof aim === 'string') return membersOf(game, aim);
  const chosen = battlerAt(game, aim);
  const side = membersOf(game, chosen.side);
  if (weaponsInUse(game, deed).some((weapon) => weapon.attackAll)) return side;
  if (canReach(game, deed, chosen)) return [chosen];
  // It goes to the next in line, round to the start if need be.
  const place = side.indexOf(chosen);
  const heir = [...side.slice(place + 1), ...side].find((battler) => isStanding(game, battler));
  return heir && place >= 0 ? [heir] : [];
}

function costInSp(game: Game, deed: Deed, user: Battler): number {
  const skill = skillOfDeed(game, deed);
  if (skill) return skillCost(game, user, skill);
  const cost = weaponsInUse(game, deed).reduce((sum, weapon) => sum + weapon.spCost, 0);
  return paysHalf(game, user) ? divide(cost + 1, 2) : cost;
}

/** Pays for the deed and settles its targets. */
export function beginDeed(game: Game, deed: Deed): void {
  const user = battlerAt(game, deed.user);
  const item = itemById(game, deed.action.itemId);
  if (item) spendUse(game, item);
  else changeSp(game, user, -costInSp(game, deed, user));
  aimAt(game, deed, findTargets(game, deed));
  user.combat.charged = false;
}

/** Turns a skill back on its user's side if a target reflects it, and returns that target. Items are not reflected. */
export function reflect(game: Game, deed: Deed): Battler | undefined {
  if (deed.action.kind !== 'skill' || deed.action.itemId > 0) return undefined;
  const user = battlerAt(game, deed.user);
  const mirror = deed.targets
    .map((key) => battlerAt(game, key))
    .filter((target) => target.side !== user.side && canReach(game, deed, target))
    .find((target) => statesOf(game, target).some((state) => state.reflectMagic));
  if (mirror) aimAt(game, deed, typeof deed.action.aim === 'string' ? membersOf(game, user.side) : [user]);
  return mirror;
}

/** Those whom the deed's animation plays over. Fallen actors are still there to be seen. */
export function animatedTargets(game: Game, deed: Deed): Battler[] {
  return deed.targets
    .map((key) => battlerAt(game, key))
    .filter((target) => !target.combat.hidden && (target.side === 'actor' || canReach(game, deed, target)));
}

/** Casts the dice for one target. */
export function resolveHit(game: Game, deed: Deed, target: Battler): Hit {
  const { action } = deed;
  const user = battlerAt(game, deed.user);
  const skill = skillOfDeed(game, deed);
  const item = itemById(game, action.itemId);
  if (skill) return skillHit(game, user, target, skill);
  if (item) return itemHit(game, user, target, item);
  if (action.kind === 'attack') return attackHit(game, user, target, handOf(deed), action.charged);
  return action.kind === 'selfDestruct' ? blastHit(game, user, target) : createHit(user, target);
}

/** What a hit does besides its effects on the target: to a switch, or to the enemy that acts. */
export function applySideEffects(game: Game, { user: key, action }: Deed, hit: Hit): void {
  if (hit.switchId > 0) setSwitch(game, hit.switchId, true);
  const user = battlerAt(game, key);
  if (user.side !== 'enemy') return;
  if (action.kind === 'charge') user.combat.charged = true;
  if (action.kind === 'escape') sendEnemyAway(game, user);
  if (action.kind === 'selfDestruct' && !user.combat.hidden) {
    user.combat.hidden = true;
    figureOf(game, key).burst = BURST_TICKS;
  }
  if (action.kind === 'transform') {
    user.enemyId = action.enemyId;
    flashWhite(game, user, TRANSFORM_FLASH.level, TRANSFORM_FLASH.ticks);
  }
}

export function setClosingSwitches(game: Game, { action }: Deed): void {
  if (action.switchOn > 0) setSwitch(game, action.switchOn, true);
  if (action.switchOff > 0) setSwitch(game, action.switchOff, false);
}
