import {
  AttackAfterimage,
  AttackAnimType,
  AttackMovement,
  type BattlerAnimationItemSkill,
  ItemTarget,
} from '../../../../formats/lcf';
import { figureOf } from '../../rules/battle-display';
import { itemById } from '../../rules/tables';
import { standing } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type Approach, APPROACH_LENGTH, keyOf } from '../../state/battle';
import type { ActionKind } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import { currentTarget, type BattleAction, handOf, skillOfAction, weaponsInUse } from '../action/battle-action';
import { Pose, rest, strikePose } from './postures';
import type { Missile } from './state';

// How an actor moves through an action: stepping up, posing, throwing, and stepping back.

const APPROACH_SPEED = 2;
const TICKS_PER_MISSILE_SPEED = 20;
/** The pose that stands in for each of these when an actor faces the other way. */
const MIRRORED_POSES: Partial<Record<number, number>> = {
  [Pose.rightHand]: Pose.leftHand,
  [Pose.leftHand]: Pose.rightHand,
  [Pose.walkLeft]: Pose.walkRight,
  [Pose.walkRight]: Pose.walkLeft,
};

/** The weapon's, skill's or item's settings for this actor. Enemies have none. */
function styleOf(game: Game, action: BattleAction): BattlerAnimationItemSkill | undefined {
  const item = weaponsInUse(game, action)[0] ?? itemById(game, action.choice.itemId);
  return row(skillOfAction(game, action)?.battlerAnimationData ?? item?.animationData ?? [], action.user);
}

export function stepsUp(game: Game, action: BattleAction): boolean {
  return action.round === 0 && (styleOf(game, action)?.movement ?? 0) !== AttackMovement.values.none;
}

function createApproach(game: Game, actor: ActorState, action: BattleAction): Approach {
  const style = styleOf(game, action);
  return {
    movement: style?.movement ?? AttackMovement.values.none,
    target: keyOf(currentTarget(game, action) ?? actor),
    progress: 0,
    returning: false,
    trail: style?.afterImage === AttackAfterimage.values.add ? [] : null,
  };
}

/** Starts the way out or back. After a mere step for a skill or an item, the actor walks back without turning. */
export function startWalk(game: Game, actor: ActorState, action: BattleAction): void {
  const { returning, movement } = (figureOf(game, actor.id).approach ??= createApproach(game, actor, action));
  const turnsRound = returning && (action.choice.kind === 'attack' || movement === AttackMovement.values.move);
  strikePose(game, actor, turnsRound ? Pose.walkRight : Pose.walkLeft, 'loop');
}

/** One tick of the way out or back. True on arrival. */
export function walk(game: Game, actor: ActorState): boolean {
  const figure = figureOf(game, actor.id);
  const { approach } = figure;
  if (!approach) return true;
  const step = approach.returning ? -APPROACH_SPEED : APPROACH_SPEED;
  approach.progress = clamp(approach.progress + step, 0, APPROACH_LENGTH);
  if (approach.progress === 0) {
    figure.approach = null;
    rest(game, actor);
  }
  return approach.progress === 0 || approach.progress === APPROACH_LENGTH;
}

/** As for an actor who is not flipped; `idle` for an action that has no pose. */
function poseOf(game: Game, action: BattleAction): number {
  const poses: Partial<Record<ActionKind, number>> = {
    attack: handOf(action) === 1 ? Pose.leftHand : Pose.rightHand,
    skill: styleOf(game, action)?.pose ?? Pose.skill,
    item: Pose.item,
    defend: Pose.defend,
  };
  return poses[action.choice.kind] ?? Pose.idle;
}

function swingWeapon(game: Game, actor: ActorState, pose: number, style: BattlerAnimationItemSkill | undefined): void {
  const figure = figureOf(game, actor.id);
  strikePose(game, actor, pose, 'hold', style?.type === AttackAnimType.values.battle ? style.battleAnimationId : 0);
  figure.posture.striking = true;
  if (style?.type === AttackAnimType.values.weapon) {
    figure.weapon = { index: style.weaponAnimationId, ticks: 0, inFront: pose === Pose.leftHand };
  }
}

export function poseForAction(game: Game, actor: ActorState, action: BattleAction): void {
  const { flipped, posture } = figureOf(game, actor.id);
  const unflipped = poseOf(game, action);
  const pose = flipped ? (MIRRORED_POSES[unflipped] ?? unflipped) : unflipped;
  if (pose === Pose.idle) posture.ending = 'rest';
  else if (action.choice.kind === 'attack') swingWeapon(game, actor, pose, styleOf(game, action));
  else strikePose(game, actor, pose, 'hold');
}

export function isRangedAttack(game: Game, action: BattleAction): boolean {
  return action.choice.kind === 'attack' && styleOf(game, action)?.ranged === true;
}

export function launchMissile(game: Game, action: BattleAction): Missile {
  const style = styleOf(game, action);
  const weapon = weaponsInUse(game, action).at(0);
  const spread = weapon?.attackAll ? weapon.rangedTarget : ItemTarget.values.single;
  const { aim } = action.choice;
  const chosen =
    weapon?.attackAll && typeof aim === 'number' ? [aim] : action.targets.slice(action.nextTarget).slice(0, 1);
  return {
    user: action.user,
    targets: spread === ItemTarget.values.single ? chosen : standing(game, 'enemy').map(keyOf),
    toCentre: spread === ItemTarget.values.center,
    weaponIndex: style?.rangedAnimationId ?? 0,
    ticks: 0,
    length: ((style?.rangedSpeed ?? 0) + 1) * TICKS_PER_MISSILE_SPEED,
  };
}
