import { type Animation, type BattlerAnimation, BattlerAnimationPoseAnimType } from '../../../../formats/lcf';
import { partyMembers } from '../../rules/party';
import { figureOf, TICKS_PER_ANIMATION_FRAME } from '../../rules/battle-display';
import { worstState } from '../../rules/status';
import { growthOf } from '../../rules/tables';
import type { ActorState } from '../../state/actor';
import type { Battler, Figure, Posture } from '../../state/battle';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { animationFlash, playAnimationSounds } from '../../world';

export const Pose = {
  idle: 0,
  rightHand: 1,
  leftHand: 2,
  skill: 3,
  dead: 4,
  hurt: 5,
  dazed: 6,
  defend: 7,
  walkLeft: 8,
  walkRight: 9,
  victory: 10,
  item: 11,
} as const;

/** A state's pose when none has been chosen for it. */
const UNSET_STATE_POSE = 100;
export const TICKS_PER_POSE_FRAME = 10;
const SHORT_POSE_TICKS = 3 * TICKS_PER_POSE_FRAME;
const LONG_POSE_TICKS = 4 * TICKS_PER_POSE_FRAME;
const LONG_POSES: readonly number[] = [Pose.walkLeft, Pose.walkRight, Pose.victory];
const AFTERIMAGES = 3;

export function battlerAnimationOf(game: Game, actor: ActorState): BattlerAnimation | undefined {
  const id = actor.battlerAnimation > 0 ? actor.battlerAnimation : growthOf(game, actor).battlerAnimation;
  return row(game.content.database.battleranimations, id || 1);
}

/** `animationId` replaces the battle animation that plays the pose, if it is played by one. */
export function strikePose(
  game: Game,
  actor: ActorState,
  pose: number,
  ending: Posture['ending'],
  animationId = 0,
): void {
  const { posture } = figureOf(game, actor.id);
  const data = battlerAnimationOf(game, actor)?.poses[pose];
  const playedBy =
    data?.animationType === BattlerAnimationPoseAnimType.values.battle ? animationId || data.battleAnimationId : 0;
  posture.pose = pose;
  posture.ending = ending;
  posture.ticks = 0;
  posture.settled = false;
  posture.animationId = row(game.content.database.animations, playedBy) ? playedBy : 0;
}

function restingPose(game: Game, actor: ActorState): number {
  if (actor.combat.defending) return Pose.defend;
  const pose = worstState(game, actor)?.battlerAnimationId ?? Pose.idle;
  return pose === UNSET_STATE_POSE ? Pose.dazed : pose;
}

export function rest(game: Game, actor: ActorState): void {
  const { posture } = figureOf(game, actor.id);
  const pose = restingPose(game, actor);
  if (pose !== posture.pose || posture.ending === 'rest')
    strikePose(game, actor, pose, pose === Pose.dead ? 'hold' : 'loop');
  posture.settled = true;
}

/** Lets a change of states show, unless the actor is in the middle of a pose. */
export function showCondition(game: Game, battler: Battler): void {
  if (battler.side === 'actor' && figureOf(game, battler.id).posture.settled) rest(game, battler);
}

/** Plays the sounds and flashes of a pose that is a battle animation. Those meant for the screen light the actor. */
function playAnimatedPose(game: Game, figure: Figure, animation: Animation): void {
  playAnimationSounds(game, animation, figure.posture.ticks);
  const flash = animationFlash(animation, figure.posture.ticks, 'screen');
  if (flash.level > 0) figure.flash = { ...flash, ticksLeft: 0 };
}

function advancePosture(game: Game, actor: ActorState, figure: Figure): void {
  const { posture } = figure;
  const animation = row(game.content.database.animations, posture.animationId);
  const isLong = posture.settled || posture.striking || LONG_POSES.includes(posture.pose);
  let length = isLong ? LONG_POSE_TICKS : SHORT_POSE_TICKS;
  if (animation) {
    length = animation.frames.length * TICKS_PER_ANIMATION_FRAME;
    playAnimatedPose(game, figure, animation);
  }
  if (++posture.ticks < length) return;
  if (posture.ending === 'rest') {
    rest(game, actor);
  } else if (posture.ending === 'loop') {
    posture.ticks = 0;
  } else {
    posture.ticks = Math.max(0, length - 1);
    posture.settled = true;
  }
}

export function advancePostures(game: Game): void {
  for (const actor of partyMembers(game)) {
    const figure = figureOf(game, actor.id);
    const { weapon, approach } = figure;
    advancePosture(game, actor, figure);
    if (weapon) weapon.ticks++;
    if (approach?.trail) approach.trail = [...approach.trail, approach.progress].slice(-AFTERIMAGES);
  }
}

export function lowerWeapon(figure: Figure): void {
  figure.posture.striking = false;
  figure.weapon = null;
}
