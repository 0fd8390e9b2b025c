import { CharacterId, Layer, TILE_PIXELS, TILE_UNITS, type Character } from '../state/character';
import type { Game } from '../state/game';
import { wrap } from '../state/numbers';
import { STEP_X, STEP_Y } from './directions';
import { gridOf, isInside } from './grid';
import { terrainAt } from './tiles';

const UNITS_PER_PIXEL = TILE_UNITS / TILE_PIXELS;

/** Where a character is on the map, in 1/16 pixel, part of the way through its step or jump. */
export function exactX({ x, jumping, beginJumpX, direction, remainingStep }: Character): number {
  return x * TILE_UNITS - (jumping ? x - beginJumpX : STEP_X[direction]) * remainingStep;
}

export function exactY({ y, jumping, beginJumpY, direction, remainingStep }: Character): number {
  return y * TILE_UNITS - (jumping ? y - beginJumpY : STEP_Y[direction]) * remainingStep;
}

function toPixels(units: number): number {
  return (units / UNITS_PER_PIXEL) | 0;
}

function jumpHeight({ jumping, remainingStep }: Character): number {
  if (!jumping) return 0;
  const rise = Math.min(remainingStep, TILE_UNITS - remainingStep) >> 3;
  return Math.min(rise * 2, rise + 4, TILE_PIXELS);
}

/** How many pixels the airship is off the ground. */
export function altitudeOf({ state: { travel } }: Game, character: Character): number {
  if (character.id !== CharacterId.airship || !character.flying) return 0;
  return toPixels(travel.remainingDescent > 0 ? travel.remainingDescent : TILE_UNITS - travel.remainingAscent);
}

/** The middle of a character's feet on the screen. */
export function screenX(game: Game, character: Character): number {
  const { camera, screen } = game.state;
  const grid = gridOf(game);
  const right = toPixels(exactX(character)) - toPixels(camera.x + screen.shakePosition * UNITS_PER_PIXEL) + TILE_PIXELS;
  return (grid.loopsX ? wrap(right, grid.width * TILE_PIXELS) : right) - TILE_PIXELS / 2;
}

function screenLine(game: Game, character: Character, lift: number): number {
  const grid = gridOf(game);
  const y = toPixels(exactY(character)) - toPixels(game.state.camera.y) + TILE_PIXELS - lift;
  return grid.loopsY ? wrap(y, grid.height * TILE_PIXELS) : y;
}

export function screenY(game: Game, character: Character): number {
  return screenLine(game, character, jumpHeight(character)) - altitudeOf(game, character);
}

/** Like `screenY`, for the ground under someone who is jumping or flying. */
export function groundY(game: Game, character: Character): number {
  return screenLine(game, character, 0);
}

/** How deep a character stands in the terrain: 0 not at all, then a third, a half and wholly. */
export function bushDepth(game: Game, { x, y, layer, jumping, flying }: Character): number {
  if (layer !== Layer.same || jumping || flying || !isInside(gridOf(game), x, y)) return 0;
  return terrainAt(game, x, y)?.bushDepth ?? 0;
}
