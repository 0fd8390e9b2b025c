import { AnimationType, DOWN, LEFT, RIGHT, UP, type Character } from '../state/character';
import type { Game } from '../state/game';
import { gridOf, wrapX, wrapY } from './grid';

/** By direction: up, right, down, left, then up-right, down-right, down-left, up-left. */
export const STEP_X = [0, 1, 0, -1, 1, 1, -1, -1];
export const STEP_Y = [-1, 0, 1, 0, -1, 1, 1, -1];

export function isDiagonal(direction: number): boolean {
  return direction > LEFT;
}

/** Clockwise, in quarter turns. */
export function turned(direction: number, quarters: number): number {
  return (direction + quarters) % 4;
}

export function canTurn(character: Character): boolean {
  return !character.lockFacing && character.animationType !== AnimationType.spinning;
}

/** Going diagonally, a character keeps a facing that is one of the two halves, and otherwise turns round. */
export function faceOwnDirection(character: Character): void {
  if (!canTurn(character)) return;
  const { direction, facing } = character;
  if (!isDiagonal(direction)) character.facing = direction;
  else if (STEP_X[facing] !== STEP_X[direction] && STEP_Y[facing] !== STEP_Y[direction]) {
    character.facing = turned(facing, 2);
  }
}

/** Some animation types keep the facing locked whatever a route says. */
export function lockFacing(character: Character, locked: boolean): void {
  const { animationType: type } = character;
  character.lockFacing = locked || (type >= AnimationType.fixedWalking && type <= AnimationType.fixedGraphic);
}

function shortest(distance: number, size: number, loops: boolean): number {
  return loops && Math.abs(distance) > size >> 1 ? distance - Math.sign(distance) * size : distance;
}

/** The straight direction nearest to an offset. Ties go to up or down. */
export function directionOf(dx: number, dy: number): number {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? LEFT : RIGHT;
  return dy < 0 ? UP : DOWN;
}

export function directionToHero(game: Game, character: Character): number {
  const grid = gridOf(game);
  const { hero } = game.state;
  const dx = shortest(hero.x - character.x, grid.width, grid.loopsX);
  const dy = shortest(hero.y - character.y, grid.height, grid.loopsY);
  return directionOf(dx, dy);
}

/** The column beside `x`. Diagonals have nothing in front of them. */
export function aheadX(game: Game, x: number, direction: number): number {
  return wrapX(gridOf(game), isDiagonal(direction) ? x : x + STEP_X[direction]);
}

export function aheadY(game: Game, y: number, direction: number): number {
  return wrapY(gridOf(game), isDiagonal(direction) ? y : y + STEP_Y[direction]);
}
