// A game is played on `content.screen`, and may be drawn wider. The viewport is the part of the map that is drawn.
import { STANDARD_SCREEN } from '../../../playback/display/display-list';
import { TILE_PIXELS, TILE_UNITS } from '../state/character';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { loopsX, loopsY } from '../world';

const UNITS_PER_PIXEL = TILE_UNITS / TILE_PIXELS;

/** A game with a screen size of its own keeps it. */
export function drawnWidth({ content: { screen, rules }, wideWidth }: Game): number {
  const isStandard = screen.width === STANDARD_SCREEN.width && screen.height === STANDARD_SCREEN.height;
  return wideWidth && isStandard && !rules.readsScreen ? wideWidth : screen.width;
}

/** How far right of the picture's corner the point is that scripts call 0. */
export function pictureOffsetX(game: Game): number {
  const { screen, rules } = game.content;
  return Math.max(0, drawnWidth(game) - (rules.centresStandardScreen ? STANDARD_SCREEN.width : screen.width)) >> 1;
}

export function pictureOffsetY({ content: { screen, rules } }: Game): number {
  return rules.centresStandardScreen ? Math.max(0, screen.height - STANDARD_SCREEN.height) >> 1 : 0;
}

/** The corner that keeps the camera's view in the middle, as far as the map's edges allow. A small map is centred. */
function cornerOf(camera: number, extraPixels: number, sparePixels: number, loops: boolean): number {
  const centred = camera - (extraPixels >> 1) * UNITS_PER_PIXEL;
  if (loops) return centred;
  return sparePixels < 0 ? (sparePixels >> 1) * UNITS_PER_PIXEL : clamp(centred, 0, sparePixels * UNITS_PER_PIXEL);
}

/** Where the viewport is on the map when the camera is at `camera`. Both are in 1/16 pixel. */
export function viewportX(game: Game, camera: number = game.state.camera.x): number {
  const map = pictureOffsetX(game) > 0 ? game.content.maps.get(game.state.map.id) : undefined;
  if (!map) return camera;
  const width = drawnWidth(game);
  return cornerOf(camera, width - game.content.screen.width, map.width * TILE_PIXELS - width, loopsX(map));
}

export function viewportY(game: Game, camera: number = game.state.camera.y): number {
  const map = pictureOffsetY(game) > 0 ? game.content.maps.get(game.state.map.id) : undefined;
  return map ? cornerOf(camera, 0, map.height * TILE_PIXELS - game.content.screen.height, loopsY(map)) : camera;
}

/** What to add to the screen position of something that stands on the map. */
export function mapOffsetX(game: Game): number {
  return Math.trunc(game.state.camera.x / UNITS_PER_PIXEL) - Math.trunc(viewportX(game) / UNITS_PER_PIXEL);
}

export function mapOffsetY(game: Game): number {
  return Math.trunc(game.state.camera.y / UNITS_PER_PIXEL) - Math.trunc(viewportY(game) / UNITS_PER_PIXEL);
}
