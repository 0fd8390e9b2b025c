import { TILE_PIXELS, TILE_UNITS } from '../state/character';
import type { Game } from '../state/game';
import { centredPan, type Camera } from '../state/map';
import { clamp, wrap } from '../state/numbers';
import { STEP_X, STEP_Y } from './directions';
import { gridOf } from './grid';
import { panoramaOf } from './panorama';
import { scrollPictures } from './pictures';
import { exactX, exactY } from './positions';
import { scrollWeather } from './screen';

/** The furthest that the screen's corner goes on an axis that does not loop. */
function lastCorner(tiles: number, screenPixels: number): number {
  return Math.max(0, tiles - screenPixels / TILE_PIXELS) * TILE_UNITS;
}

/** How much of a scroll the map's edges allow. */
function allowedX(game: Game, dx: number): number {
  const grid = gridOf(game);
  const { x } = game.state.camera;
  return grid.loopsX ? dx : clamp(x + dx, 0, lastCorner(grid.width, game.content.screen.width)) - x;
}

function allowedY(game: Game, dy: number): number {
  const grid = gridOf(game);
  const { y } = game.state.camera;
  return grid.loopsY ? dy : clamp(y + dy, 0, lastCorner(grid.height, game.content.screen.height)) - y;
}

function placeCamera(game: Game, x: number, y: number): void {
  const { camera } = game.state;
  const grid = gridOf(game);
  camera.x = grid.loopsX ? wrap(x, grid.width * TILE_UNITS) : camera.x + allowedX(game, x - camera.x);
  camera.y = grid.loopsY ? wrap(y, grid.height * TILE_UNITS) : camera.y + allowedY(game, y - camera.y);
}

export function centreOnHero(game: Game): void {
  const { camera, hero, map } = game.state;
  placeCamera(game, exactX(hero) - camera.panCurrentX, exactY(hero) - camera.panCurrentY);
  if (panoramaOf(game).name === '') return;
  map.panoramaX = camera.x;
  map.panoramaY = camera.y;
}

/** Adding 0 turns -0 into 0, which a stored state could not keep apart. */
function unsignedZero(value: number): number {
  return value + 0;
}

/** Moves the view, and all that is fixed to the map, by amounts that the edges allow. */
function shiftView(game: Game, dx: number, dy: number): void {
  if (dx === 0 && dy === 0) return;
  const { camera, map } = game.state;
  const { width, height } = gridOf(game);
  const panorama = panoramaOf(game);
  // RPG_RT: on a looping map the corner may go negative, so this is not `wrap`.
  camera.x = unsignedZero((camera.x + dx) % (width * TILE_UNITS));
  camera.y = unsignedZero((camera.y + dy) % (height * TILE_UNITS));
  map.panoramaX += panorama.loopsX ? dx : 0;
  map.panoramaY += panorama.loopsY ? dy : 0;
  scrollWeather(game, dx, dy);
  scrollPictures(game, dx, dy);
}

/** On one axis, the side of its place on screen that a tile lies on: -1, 0 or 1, the shorter way round the map. */
function sideOfPlace(tile: number, place: number, mapTiles: number): number {
  const half = (mapTiles * TILE_UNITS) / 2;
  return Math.sign(wrap(tile * TILE_UNITS - place + half, 2 * half) - half);
}

/** How many times the hero's distance the view wants to go on one axis, given the side that the hero is on. */
type Pull = (side: number, step: number, jumpTiles: number) => number;

const pullOfStep: Pull = (side, step) => (side === step ? side : 0);
const pullOfJump: Pull = (side, _step, jumpTiles) => side * Math.abs(jumpTiles);

function roundToTile(units: number): number {
  return unsignedZero(Math.sign(units) * Math.round(Math.abs(units) / TILE_UNITS) * TILE_UNITS);
}

/** Keeps up with a hero who has just gone `distance` of a step or a jump. */
export function followHero(game: Game, distance: number, move: 'step' | 'jump'): void {
  const { camera, hero } = game.state;
  if (!camera.followsHero) return;
  const { width, height } = gridOf(game);
  const pull = move === 'jump' ? pullOfJump : pullOfStep;
  const sideX = sideOfPlace(hero.x, camera.x + camera.panCurrentX, width);
  const sideY = sideOfPlace(hero.y, camera.y + camera.panCurrentY, height);
  const dx = distance * pull(sideX, STEP_X[hero.direction], hero.x - hero.beginJumpX);
  const dy = distance * pull(sideY, STEP_Y[hero.direction], hero.y - hero.beginJumpY);
  shiftView(game, allowedX(game, unsignedZero(dx)), allowedY(game, unsignedZero(dy)));
  // A jump's ticks add up to a little more than its length.
  if (move === 'jump' && !hero.jumping) placeCamera(game, roundToTile(camera.x), roundToTile(camera.y));
}

export function startPan(game: Game, direction: number, tiles: number, speed: number): void {
  const { camera } = game.state;
  camera.panFinishX -= (STEP_X[direction] ?? 0) * tiles * TILE_UNITS;
  camera.panFinishY -= (STEP_Y[direction] ?? 0) * tiles * TILE_UNITS;
  camera.panSpeed = 2 << speed;
  camera.pixelPan = null;
}

export function startPanBack(game: Game, speed: number): void {
  const { camera } = game.state;
  camera.panFinishX = centredPan(game.content.screen.width);
  camera.panFinishY = centredPan(game.content.screen.height);
  camera.panSpeed = 2 << speed;
  camera.pixelPan = null;
}

/** Goes on towards `panFinishX` and `panFinishY` at these speeds. */
export function startPixelPan({ state: { camera } }: Game, speedX: number, speedY: number): void {
  camera.pixelPan = { speedX, speedY, exactX: camera.panCurrentX, exactY: camera.panCurrentY };
  camera.panSpeed = Math.max(1, Math.floor(Math.max(speedX, speedY)));
}

/** One tick of a pan by pixels on one axis. It is rounded either way, by where the exact place has got to. */
function pixelStep(pan: NonNullable<Camera['pixelPan']>, axis: 'X' | 'Y', left: number): number {
  const step = clamp(left, -pan[`speed${axis}`], pan[`speed${axis}`]);
  const fraction = Math.abs((pan[`exact${axis}`] -= step)) % 1;
  return unsignedZero(fraction === 0 || fraction >= 0.5 ? Math.floor(step) : Math.ceil(step));
}

/** Counts every pan that is still under way, and ignores the map's edges. */
export function panTicksLeft({ state: { camera } }: Game): number {
  const across = Math.abs(camera.panCurrentX - camera.panFinishX);
  return Math.ceil(Math.max(across, Math.abs(camera.panCurrentY - camera.panFinishY)) / camera.panSpeed);
}

/** Only what the map's edges allow counts, so a pan into an edge never finishes. */
export function advancePan(game: Game): void {
  const { camera } = game.state;
  const { panSpeed, pixelPan } = camera;
  const leftX = camera.panCurrentX - camera.panFinishX;
  const leftY = camera.panCurrentY - camera.panFinishY;
  if (leftX === 0 && leftY === 0) return;
  const dx = allowedX(game, pixelPan ? pixelStep(pixelPan, 'X', leftX) : clamp(leftX, -panSpeed, panSpeed));
  const dy = allowedY(game, pixelPan ? pixelStep(pixelPan, 'Y', leftY) : clamp(leftY, -panSpeed, panSpeed));
  camera.panCurrentX -= dx;
  camera.panCurrentY -= dy;
  shiftView(game, dx, dy);
}
