import { AnimationScope } from '../../../../formats/lcf';
import {
  type Colour,
  drawAnimationFrame,
  drawSprite,
  flashOf,
  type Painter,
  screenTone,
  type Sprite,
} from '../../draw';
import { divide } from '../../rules/arithmetic';
import { partyMembers } from '../../rules/party';
import { TICKS_PER_ANIMATION_FRAME } from '../../rules/battle-display';
import { enemyData } from '../../rules/tables';
import { battleOf, isStanding } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type EnemyState, type Figure, keyOf } from '../../state/battle';
import { row } from '../../state/content';
import type { Spot } from '../gauge/placement';
import { battlerAnimationOf, TICKS_PER_POSE_FRAME } from '../gauge/postures';
import { BURST_TICKS } from '../motion';
import { type Body, bodyOf, enemyImage, knownFigure, SCREEN_ANIMATION_SPOT } from './bodies';

const OPAQUE = 255;
const POSE_CELL = 48;
const WEAPON_CELL = 64;
const SWAYING_FRAMES = [0, 1, 2, 1];
const LAST_FRAME = 2;
/** How opaque an enemy is for each tick that is left of its fading or bursting. */
const OPACITY_PER_TICK = { fade: 7, burst: 12 };
const TRANSPARENT_ENEMY_OPACITY = 160;
const BLINK_PERIOD = 10;
const BOB = { height: 4, period: 256 };

function flashOfFigure({ flash }: Figure): Colour {
  return flashOf(flash.red, flash.green, flash.blue, flash.level);
}

function shakeOf(paint: Painter, figure: Figure): number {
  return paint.game.state.screen.shakePosition + figure.shake.position;
}

/** Draws a sprite that belongs to a figure, and so turns, flashes and shakes with it. */
function drawAsFigure(paint: Painter, sprite: Sprite, figure: Figure, x: number, y: number): void {
  sprite.flipX = figure.flipped;
  sprite.tone = screenTone(paint);
  sprite.flash = flashOfFigure(figure);
  drawSprite(paint, sprite, x + shakeOf(paint, figure), y);
}

/** Zero for an enemy that has left the field. */
function enemyOpacity({ game }: Painter, enemy: EnemyState, { fade, burst }: Figure): number {
  const leaving = fade * OPACITY_PER_TICK.fade || burst * OPACITY_PER_TICK.burst;
  const opacity = leaving || (isStanding(game, enemy) ? OPAQUE : 0);
  return enemyData(game, enemy).transparent ? divide(opacity * TRANSPARENT_ENEMY_OPACITY, OPAQUE) : opacity;
}

function bobOffset({ game }: Painter, enemy: EnemyState, { ticks }: Figure): number {
  const bobs = game.content.rules.gaugeBattles && enemyData(game, enemy).levitate;
  return bobs ? Math.round(BOB.height * Math.sin((2 * Math.PI * ticks) / BOB.period)) : 0;
}

function drawEnemy(paint: Painter, enemy: EnemyState, figure: Figure, body: Body): void {
  const image = enemyImage(paint, enemy);
  const opacity = enemyOpacity(paint, enemy, figure);
  const isBlinkedOut = figure.blink % BLINK_PERIOD >= BLINK_PERIOD / 2;
  if (!image || opacity === 0 || isBlinkedOut) return;
  const sprite = paint.sprite(image);
  sprite.opacity = opacity;
  if (figure.burst > 0) sprite.zoomX = sprite.zoomY = 2 - figure.burst / BURST_TICKS;
  drawAsFigure(paint, sprite, figure, body.x, body.y + bobOffset(paint, enemy, figure));
}

function swingFrame(ticks: number): number {
  return Math.min(LAST_FRAME, divide(ticks, TICKS_PER_POSE_FRAME));
}

export function drawWeapon(paint: Painter, figure: Figure, index: number, ticks: number, { x, y }: Spot): void {
  const { game } = paint;
  const weapon = battlerAnimationOf(game, game.state.actors[figure.key - 1])?.weapons[index];
  const sheet = weapon && paint.texture('BattleWeapon', weapon.weaponName);
  if (!sheet) return;
  const left = swingFrame(ticks) * WEAPON_CELL;
  drawAsFigure(
    paint,
    paint.sprite(sheet, left, weapon.weaponIndex * WEAPON_CELL, WEAPON_CELL, WEAPON_CELL),
    figure,
    x,
    y,
  );
}

function drawPose(paint: Painter, actor: ActorState, figure: Figure, body: Body): void {
  const { game } = paint;
  const { pose, ticks, striking, animationId } = figure.posture;
  const animation = row(game.content.database.animations, animationId);
  if (animation) {
    const { x, y } = animation.scope === AnimationScope.values.screen ? SCREEN_ANIMATION_SPOT : body;
    const frame = divide(ticks, TICKS_PER_ANIMATION_FRAME);
    drawAnimationFrame(paint, animation, frame, x + shakeOf(paint, figure), y, figure.flipped, flashOfFigure(figure));
    return;
  }
  const data = battlerAnimationOf(game, actor)?.poses[pose];
  const sheet = data && paint.texture('BattleCharSet', data.battlerName);
  if (!sheet) return;
  const moving = striking ? swingFrame(ticks) : SWAYING_FRAMES[divide(ticks, TICKS_PER_POSE_FRAME)];
  const left = actor.combat.defending ? 0 : moving * POSE_CELL;
  const afterimages = (figure.approach?.trail ?? []).map((progress) => bodyOf(paint, actor.id, progress) ?? body);
  [...afterimages, body].forEach(({ x, y }, index) => {
    const sprite = paint.sprite(sheet, left, data.battlerIndex * POSE_CELL, POSE_CELL, POSE_CELL);
    sprite.opacity = divide(OPAQUE * (index + 1), afterimages.length + 1);
    drawAsFigure(paint, sprite, figure, x, y);
  });
}

function drawActor(paint: Painter, actor: ActorState, figure: Figure, body: Body): void {
  const { weapon } = figure;
  if (weapon && !weapon.inFront) drawWeapon(paint, figure, weapon.index, weapon.ticks, body);
  drawPose(paint, actor, figure, body);
  if (weapon?.inFront) drawWeapon(paint, figure, weapon.index, weapon.ticks, body);
}

/** From the back to the front, by where their feet are; among equals the first of a side is in front. */
export function drawBattlers(paint: Painter): void {
  const { game } = paint;
  const battlers = [...battleOf(game).enemies, ...partyMembers(game)].reverse();
  const placed = battlers.flatMap((battler) => {
    const figure = knownFigure(paint, keyOf(battler));
    const body = bodyOf(paint, keyOf(battler));
    return figure && body ? [{ battler, figure, body, feet: body.y + body.halfHeight }] : [];
  });
  for (const { battler, figure, body } of placed.sort((a, b) => a.feet - b.feet)) {
    if (battler.side === 'enemy') drawEnemy(paint, battler, figure, body);
    else drawActor(paint, battler, figure, body);
  }
}
