import { type Animation, type BattlerAnimation, BattlerAnimationPoseAnimType } from '../../../../formats/lcf';
import { figureOf, TICKS_PER_ANIMATION_FRAME } from '../../rules/battle-display';
import { partyMembers } from '../../rules/party';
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
export const TICKS_PER_POSE_FRAME = 10;
/** What a state names as its pose when the editor's choice was left alone. */
const DEFAULT_STATE_POSE = 100;
/** These play four frames of their sheet even the first time through. */
const CYCLING_POSES: readonly number[] = [Pose.walkLeft, Pose.walkRight, Pose.victory];
const AFTERIMAGES = 3;

export function battlerAnimationOf(game: Game, actor: ActorState): BattlerAnimation | undefined {
  const id = actor.battlerAnimation > 0 ? actor.battlerAnimation : growthOf(game, actor).battlerAnimation;
  return row(game.content.database.battleranimations, id || 1);
}

/** The battle animation that plays a pose; zero if a sprite sheet does. */
function poseAnimationId(game: Game, actor: ActorState, pose: number, preferredId: number): number {
  const data = battlerAnimationOf(game, actor)?.poses[pose];
  const isAnimated = data?.animationType === BattlerAnimationPoseAnimType.values.battle;
  const id = isAnimated ? preferredId || data.battleAnimationId : 0;
  return row(game.content.database.animations, id) ? id : 0;
}

/** `animationId` replaces the pose's own battle animation, if it has one. */
export function strikePose(
  game: Game,
  actor: ActorState,
  pose: number,
  ending: Posture['ending'],
  animationId = 0,
): void {
  const start = {
    pose,
    ending,
    ticks: 0,
    settled: false,
    animationId: poseAnimationId(game, actor, pose, animationId),
  };
  Object.assign(figureOf(game, actor.id).posture, start);
}

function restingPose(game: Game, actor: ActorState): number {
  const statePose = worstState(game, actor)?.battlerAnimationId ?? Pose.idle;
  if (actor.combat.defending) return Pose.defend;
  return statePose === DEFAULT_STATE_POSE ? Pose.dazed : statePose;
}

/** Returns to the pose that shows the actor's condition, without restarting it if it is playing already. */
export function rest(game: Game, actor: ActorState): void {
  const { posture } = figureOf(game, actor.id);
  const pose = restingPose(game, actor);
  const isPlaying = posture.pose === pose && posture.ending !== 'rest';
  if (!isPlaying) strikePose(game, actor, pose, pose === Pose.dead ? 'hold' : 'loop');
  posture.settled = true;
}

/** Shows a change of condition, unless that would cut a pose short. */
export function showCondition(game: Game, battler: Battler): void {
  if (battler.side === 'actor' && figureOf(game, battler.id).posture.settled) rest(game, battler);
}

function poseLength({ pose, settled, striking }: Posture, animation: Animation | undefined): number {
  if (animation) return animation.frames.length * TICKS_PER_ANIMATION_FRAME;
  return (settled || striking || CYCLING_POSES.includes(pose) ? 4 : 3) * TICKS_PER_POSE_FRAME;
}

/** What a pose's animation aims at the screen flashes the actor alone. */
function playPoseEffects(game: Game, figure: Figure, animation: Animation): void {
  const { ticks } = figure.posture;
  playAnimationSounds(game, animation, ticks);
  const flash = animationFlash(animation, ticks, 'screen');
  if (flash.level > 0) figure.flash = { ...flash, ticksLeft: 0 };
}

function endPose(game: Game, actor: ActorState, posture: Posture, length: number): void {
  switch (posture.ending) {
    case 'loop':
      posture.ticks = 0;
      return;
    case 'hold':
      posture.ticks = Math.max(0, length - 1);
      posture.settled = true;
      return;
    case 'rest':
      rest(game, actor);
  }
}

function advanceWeaponAndTrail({ weapon, approach }: Figure): void {
  if (weapon) weapon.ticks++;
  if (approach?.trail) approach.trail = [...approach.trail, approach.progress].slice(-AFTERIMAGES);
}

export function advancePostures(game: Game): void {
  for (const actor of partyMembers(game)) {
    const figure = figureOf(game, actor.id);
    const { posture } = figure;
    const animation = row(game.content.database.animations, posture.animationId);
    const length = poseLength(posture, animation);
    if (animation) playPoseEffects(game, figure, animation);
    if (++posture.ticks >= length) endPose(game, actor, posture, length);
    advanceWeaponAndTrail(figure);
  }
}

export function lowerWeapon(figure: Figure): void {
  figure.posture.striking = false;
  figure.weapon = null;
}
