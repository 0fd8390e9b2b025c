import { drawText, TextColour, type Painter } from '../draw';
import { statOf, worstState } from '../rules';
import type { ActorState } from '../state/actor';
import type { Game } from '../state/game';
import { DIGIT } from './panel';

export type Points = 'hp' | 'sp';

/** The room for the short terms: Lv, HP and the like. */
export const SHORT_TERM = 2 * DIGIT;

export function pointsOf(game: Game, actor: ActorState, points: Points): { current: number; max: number } {
  return points === 'hp'
    ? { current: actor.currentHp, max: statOf(game, actor, 'maxHp') }
    : { current: actor.currentSp, max: statOf(game, actor, 'maxSp') };
}

export function pointsColour(game: Game, actor: ActorState, points: Points): number {
  const { current, max } = pointsOf(game, actor, points);
  if (points === 'hp' && current === 0) return TextColour.knockout;
  return max > 0 && current <= max >> 2 ? TextColour.critical : TextColour.normal;
}

/** How many digits the most hit points have, as far as the windows have room. */
export function hpDigits(game: Game): number {
  return Math.min(4, String(game.content.rules.maxActorHp).length);
}

/** `HP 120/300`, with `digits` places for each number. */
export function drawPoints(
  paint: Painter,
  actor: ActorState,
  points: Points,
  x: number,
  y: number,
  digits: number,
  showsMax = true,
): void {
  const { game } = paint;
  const { current, max } = pointsOf(game, actor, points);
  const slash = x + SHORT_TERM + digits * DIGIT;
  drawText(paint, game.content.database.terms[`${points}Short`], x, y, TextColour.label);
  drawText(paint, String(current), slash, y, pointsColour(game, actor, points), 'right');
  if (showsMax) drawText(paint, `/${String(max).padStart(digits)}`, slash, y);
}

export function drawLevel(paint: Painter, actor: ActorState, x: number, y: number): void {
  drawText(paint, paint.game.content.database.terms.lvlShort, x, y, TextColour.label);
  const level = String(actor.level);
  drawText(paint, level, x + SHORT_TERM + Math.max(2, level.length) * DIGIT, y, TextColour.normal, 'right');
}

/** The name of the actor's worst state, in that state's colour. */
export function drawCondition(paint: Painter, actor: ActorState, x: number, y: number): void {
  const state = worstState(paint.game, actor);
  if (state) drawText(paint, state.name, x, y, state.color);
  else drawText(paint, paint.game.content.database.terms.normalStatus, x, y);
}
