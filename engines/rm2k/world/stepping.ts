import { applyTerrainDamage } from '../rules';
import { playSound } from '../state/audio';
import { isStill, Layer, TILE_UNITS, Trigger, MoveType, type Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { aheadX, aheadY, directionOf, faceOwnDirection, isDiagonal, STEP_X, STEP_Y } from './directions';
import { gridOf, wrapX, wrapY } from './grid';
import { setTile } from './occupancy';
import { tryCrossing } from './passage';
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

/** A character belongs to its destination from the start of a move, and is drawn catching up. */
function setOff(game: Game, character: Character, x: number, y: number): void {
  const grid = gridOf(game);
  setTile(game, character, wrapX(grid, x), wrapY(grid, y));
  character.remainingStep = TILE_UNITS;
}

/** A diagonal step is two straight ones, either way round the corner. */
function tryCorner(game: Game, character: Character, x: number, y: number, dx: number, dy: number): boolean {
  return (
    (tryCrossing(game, character, x, y, 0, dy) && tryCrossing(game, character, x, y + dy, dx, 0)) ||
    (tryCrossing(game, character, x, y, dx, 0) && tryCrossing(game, character, x + dx, y, 0, dy))
  );
}

function feelTerrain(game: Game): void {
  const { hero, travel } = game.state;
  const terrain = terrainAt(game, hero.x, hero.y);
  if (!terrain || travel.vehicle === Vehicle.airship) return;
  const hurts = applyTerrainDamage(game, terrain);
  if (hurts) flashPain(game);
  if (game.content.rules.terrainHasFootsteps && (hurts || !terrain.onDamageSe)) playSound(game, terrain.footstep);
}

function bumpsIntoHero(game: Game, { trigger, layer, x, y, direction }: Character): boolean {
  if (trigger !== Trigger.eventTouch || layer !== Layer.same) return false;
  const { hero } = game.state;
  return hero.x === aheadX(game, x, direction) && hero.y === aheadY(game, y, direction);
}

/** Turns the character and starts a step, if the way is open. Returns whether it is now moving. */
export function tryStep(game: Game, character: Character, direction: number): boolean {
  if (!isStill(character)) return true;
  character.direction = direction;
  faceOwnDirection(character);

  const { x, y } = character;
  const dx = STEP_X[direction];
  const dy = STEP_Y[direction];
  const isOpen = isDiagonal(direction)
    ? tryCorner(game, character, x, y, dx, dy)
    : tryCrossing(game, character, x, y, dx, dy);
  if (isOpen) setOff(game, character, x + dx, y + dy);

  if (isOpen && character.role === 'hero') feelTerrain(game);
  if (!isOpen && bumpsIntoHero(game, character)) touchHero(game, character);
  return isOpen;
}

/** Like `tryStep`. Only the tile landed on matters, and a jump on the spot cannot fail. */
export function tryJump(game: Game, character: Character, dx: number, dy: number): boolean {
  const { x, y } = character;
  const isOnTheSpot = dx === 0 && dy === 0;
  character.direction = directionOf(dx, dy);
  if (!isOnTheSpot && !character.lockFacing) character.facing = character.direction;

  // The rules of passage, and any script that they wake, see it in the air already.
  character.jumping = true;
  character.jumping = isOnTheSpot || tryCrossing(game, character, x, y, dx, dy);
  if (!character.jumping) return false;
  setOff(game, character, x + dx, y + dy);
  character.beginJumpX = character.x - dx;
  character.beginJumpY = character.y - dy;
  return true;
}

/** The rest before an event's next move of its own. Random walkers vary theirs, so that they fall out of step. */
export function restFor(game: Game, event: Character, moveType: number): number {
  if (moveType === MoveType.random) return Math.floor((restAfterStep(event) * roll(game, 3, 6)) / 5);
  return moveType === MoveType.route ? restAfterTurn(event) : restAfterStep(event);
}
