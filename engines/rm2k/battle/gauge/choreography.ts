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
import { APPROACH_LENGTH, keyOf } from '../../state/battle';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import { currentTarget, type Deed, handOf, skillOfDeed, weaponsInUse } from '../action/deed';
import { Pose, rest, strikePose } from './postures';
import type { Missile } from './state';

// How an actor moves through a deed: stepping up, posing, throwing, and stepping back.

const APPROACH_SPEED = 2;
const TICKS_PER_MISSILE_SPEED = 20;
const MIRRORED_POSES: Record<number, number> = {
  [Pose.rightHand]: Pose.leftHand,
  [Pose.leftHand]: Pose.rightHand,
  [Pose.walkLeft]: Pose.walkRight,
  [Pose.walkRight]: Pose.walkLeft,
};

/** The weapon's, skill's or item's settings for this actor. Enemies have none. */
function styleOf(game: Game, deed: Deed): BattlerAnimationItemSkill | undefined {
  const item = weaponsInUse(game, deed)[0] ?? itemById(game, deed.action.itemId);
  return row(skillOfDeed(game, deed)?.battlerAnimationData ?? item?.animationData ?? [], deed.user);
}

function poseOf(game: Game, deed: Deed): number {
  switch (deed.action.kind) {
    case 'attack':
      return handOf(deed) === 1 ? Pose.leftHand : Pose.rightHand;
    case 'skill':
      return styleOf(game, deed)?.pose ?? Pose.skill;
    case 'item':
      return Pose.item;
    case 'defend':
      return Pose.defend;
    default:
      return Pose.idle;
  }
}

export function stepsUp(game: Game, deed: Deed): boolean {
  return deed.round === 0 && (styleOf(game, deed)?.movement ?? 0) !== AttackMovement.values.none;
}

/** Starts the way out or, once the deed has been played, the way back. */
export function setOut(game: Game, actor: ActorState, deed: Deed): void {
  const figure = figureOf(game, actor.id);
  const style = styleOf(game, deed);
  figure.approach ??= {
    movement: style?.movement ?? AttackMovement.values.none,
    target: keyOf(currentTarget(game, deed) ?? actor),
    progress: 0,
    returning: false,
    trail: style?.afterImage === AttackAfterimage.values.add ? [] : null,
  };
  const { returning, movement } = figure.approach;
  const turnsRound = returning && (deed.action.kind === 'attack' || movement === AttackMovement.values.move);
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

/** Strikes the deed's pose and holds it. True if something is thrown. */
export function poseForDeed(game: Game, actor: ActorState, deed: Deed): boolean {
  const figure = figureOf(game, actor.id);
  const pose = poseOf(game, deed);
  if (pose === Pose.idle) {
    figure.posture.ending = 'rest';
    return false;
  }
  const isAttack = deed.action.kind === 'attack';
  const style = isAttack ? styleOf(game, deed) : undefined;
  if (isAttack) figure.posture.striking = true;
  if (style?.type === AttackAnimType.values.weapon) {
    figure.weapon = { index: style.weaponAnimationId, ticks: 0, inFront: (pose === Pose.leftHand) !== figure.flipped };
  }
  const animationId = style?.type === AttackAnimType.values.battle ? style.battleAnimationId : 0;
  strikePose(game, actor, figure.flipped ? (MIRRORED_POSES[pose] ?? pose) : pose, 'hold', animationId);
  return style?.ranged ?? false;
}

export function launchMissile(game: Game, deed: Deed): Missile {
  const style = styleOf(game, deed);
  const weapon = weaponsInUse(game, deed).at(0);
  const spread = weapon?.attackAll ? weapon.rangedTarget : ItemTarget.values.single;
  const { aim } = deed.action;
  const chosen = weapon?.attackAll && typeof aim === 'number' ? [aim] : deed.targets.slice(deed.nextTarget).slice(0, 1);
  return {
    user: deed.user,
    targets: spread === ItemTarget.values.single ? chosen : standing(game, 'enemy').map(keyOf),
    toCentre: spread === ItemTarget.values.center,
    weaponIndex: style?.rangedAnimationId ?? 0,
    ticks: 0,
    length: ((style?.rangedSpeed ?? 0) + 1) * TICKS_PER_MISSILE_SPEED,
  };
}
