import { applyTerrainDamage } from '../rules';
import { playSound } from '../state/audio';
import { DOWN, isStill, Layer, LEFT, RIGHT, TILE_UNITS, Trigger, UP, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { aheadX, aheadY, faceOwnDirection, STEP_X, STEP_Y } from './directions';
import { gridOf, wrapX, wrapY } from './grid';
import { setTile } from './occupancy';
import { makeWay } from './passage';
import { flashPain } from './screen';
import { terrainAt } from './tiles';
import { touchHero } from './triggers';

/** Ticks that a character rests after a step, by its frequency. After a turn it rests half as long. */
export function restAfterStep({ moveFrequency }: Character): number {
  return moveFrequency >= 8 ? 0 : 1 << (9 - moveFrequency);
}

export function restAfterTurn(character: Character): number {
  return restAfterStep(character) >> 1;
}

export function isResting(character: Character): boolean {
  return character.stopCount < character.maxStopCount;
}

function findsWay(game: Game, character: Character, dx: number, dy: number): boolean {
  const { x, y } = character;
  if (dx === 0 || dy === 0) return makeWay(game, character, x, y, dx, dy);
  // RPG_RT: a diagonal step needs one of the two ways round the corner, and tries the vertical one first.
  return (
    (makeWay(game, character, x, y, 0, dy) && makeWay(game, character, x, y + dy, dx, 0)) ||
    (makeWay(game, character, x, y, dx, 0) && makeWay(game, character, x + dx, y, 0, dy))
  );
}

function treadOnTerrain(game: Game, hero: Character): void {
  const terrain = terrainAt(game, hero.x, hero.y);
  if (!terrain || game.state.travel.vehicle === Vehicle.airship) return;
  const hurt = applyTerrainDamage(game, terrain);
  if (game.content.rules.terrainHasFootsteps && (hurt || !terrain.onDamageSe)) playSound(game, terrain.footstep);
  if (hurt) flashPain(game);
}

/** Turns that way and starts a step if nothing is in the way. Returns whether the character is now moving. */
export function tryStep(game: Game, character: Character, direction: number): boolean {
  if (!isStill(character)) return true;
  character.direction = direction;
  faceOwnDirection(character);
  const { x, y } = character;
  if (findsWay(game, character, STEP_X[direction], STEP_Y[direction])) {
    const grid = gridOf(game);
    setTile(game, character, wrapX(grid, x + STEP_X[direction]), wrapY(grid, y + STEP_Y[direction]));
    character.remainingStep = TILE_UNITS;
    if (character.role === 'hero') treadOnTerrain(game, character);
    return true;
  }
  if (character.trigger === Trigger.eventTouch && character.layer === Layer.same) {
    const ahead = character.direction;
    touchHero(game, character, aheadX(game, character.x, ahead), aheadY(game, character.y, ahead));
  }
  return false;
}

export function tryJump(game: Game, character: Character, dx: number, dy: number): boolean {
  const { x, y } = character;
  if (Math.abs(dx) > Math.abs(dy)) character.direction = dx < 0 ? LEFT : RIGHT;
  else character.direction = dy < 0 ? UP : DOWN;
  character.jumping = true;
  if (dx !== 0 || dy !== 0) {
    if (!character.lockFacing) character.facing = character.direction;
    character.jumping = makeWay(game, character, x, y, dx, dy);
    if (!character.jumping) return false;
  }
  const grid = gridOf(game);
  setTile(game, character, wrapX(grid, x + dx), wrapY(grid, y + dy));
  // Over the seam of a looping map the start lies off the edge, so that the arc goes the short way.
  character.beginJumpX = character.x - dx;
  character.beginJumpY = character.y - dy;
  character.remainingStep = TILE_UNITS;
  return true;
}
