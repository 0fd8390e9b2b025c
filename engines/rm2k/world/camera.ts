import { TILE_PIXELS, TILE_UNITS } from '../state/character';
import type { Game } from '../state/game';
import { centredPan } from '../state/map';
import { clamp, wrap } from '../state/numbers';
import { STEP_X, STEP_Y } from './directions';
import { gridOf } from './grid';
import { panoramaOf } from './panorama';
import { scrollPictures } from './pictures';
import { exactX, exactY } from './positions';
import { scrollWeather } from './screen';

/** The furthest that the screen's corner goes on an axis that does not loop. */
function lastCorner(tiles: number, screenPixels: number): number {
  return (tiles - screenPixels / TILE_PIXELS) * TILE_UNITS;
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

function scroll(game: Game, wantedX: number, wantedY: number): void {
  const { camera, map } = game.state;
  const grid = gridOf(game);
  const dx = allowedX(game, wantedX);
  const dy = allowedY(game, wantedY);
  if (dx === 0 && dy === 0) return;
  camera.x = ((camera.x + dx) % (grid.width * TILE_UNITS)) | 0;
  camera.y = ((camera.y + dy) % (grid.height * TILE_UNITS)) | 0;
  scrollWeather(game, dx, dy);
  scrollPictures(game, dx, dy);
  const panorama = panoramaOf(game);
  if (panorama.loopsX) map.panoramaX += dx;
  if (panorama.loopsY) map.panoramaY += dy;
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

/** Which way the hero's tile lies from where the camera wants it. RPG_RT wraps this on every map. */
function driftSign(tile: number, corner: number, pan: number, tiles: number): number {
  const size = tiles * TILE_UNITS;
  return Math.sign(wrap(tile * TILE_UNITS - corner - pan + size / 2, size) - size / 2);
}

function nearestTile(units: number): number {
  return (Math.sign(units) * Math.round(Math.abs(units) / TILE_UNITS) * TILE_UNITS) | 0;
}

/** Scrolls along with a hero who has just moved by `distance`, on the axes where they are leaving the centre. */
export function followHero(game: Game, distance: number, jumped: boolean): void {
  const { camera, hero } = game.state;
  if (!camera.followsHero) return;
  const grid = gridOf(game);
  const signX = driftSign(hero.x, camera.x, camera.panCurrentX, grid.width);
  const signY = driftSign(hero.y, camera.y, camera.panCurrentY, grid.height);
  const tilesX = jumped ? Math.abs(hero.x - hero.beginJumpX) : Number(signX === STEP_X[hero.direction]);
  const tilesY = jumped ? Math.abs(hero.y - hero.beginJumpY) : Number(signY === STEP_Y[hero.direction]);
  scroll(game, (signX * tilesX * distance) | 0, (signY * tilesY * distance) | 0);
  // The speeds of a jump do not divide a tile evenly.
  if (jumped && !hero.jumping) placeCamera(game, nearestTile(camera.x), nearestTile(camera.y));
}

export function startPan(game: Game, direction: number, tiles: number, speed: number): void {
  const { camera } = game.state;
  camera.panFinishX -= (STEP_X[direction] ?? 0) * tiles * TILE_UNITS;
  camera.panFinishY -= (STEP_Y[direction] ?? 0) * tiles * TILE_UNITS;
  camera.panSpeed = 2 << speed;
}

export function startPanBack(game: Game, speed: number): void {
  const { camera } = game.state;
  camera.panFinishX = centredPan(game.content.screen.width);
  camera.panFinishY = centredPan(game.content.screen.height);
  camera.panSpeed = 2 << speed;
}

/** Counts every pan that is still under way, and ignores the map's edges. */
export function panTicksLeft({ state: { camera } }: Game): number {
  const across = Math.abs(camera.panCurrentX - camera.panFinishX);
  return Math.ceil(Math.max(across, Math.abs(camera.panCurrentY - camera.panFinishY)) / camera.panSpeed);
}

export function advancePan(game: Game): void {
  const { camera } = game.state;
  const { panSpeed: speed } = camera;
  if (camera.panCurrentX === camera.panFinishX && camera.panCurrentY === camera.panFinishY) return;
  const dx = allowedX(game, clamp(camera.panCurrentX - camera.panFinishX, -speed, speed));
  const dy = allowedY(game, clamp(camera.panCurrentY - camera.panFinishY, -speed, speed));
  scroll(game, dx, dy);
  camera.panCurrentX -= dx;
  camera.panCurrentY -= dy;
}
