import type { MapData } from '../../../../formats/lcf';
import { SUBPIXELS } from '../../../../playback/display/display-list';
import { wrap } from '../../state/numbers';
import { loopsX, loopsY, panoramaOf } from '../../world';
import type { Painter } from '../painter';
import { pictureOffsetX, viewportX } from '../viewport';
import { TILE } from './autotiles';

const UNITS_PER_PIXEL = 32;

export function drawPanorama(paint: Painter, map: MapData): void {
  const panorama = panoramaOf(paint.game);
  const image = paint.texture('Panorama', panorama.name);
  if (!image) return;
  const { camera, screen, map: state } = paint.game.state;
  const { width, height } = image;
  const { motion } = paint;
  const viewX = viewportX(paint.game);
  // Where a wide viewport stands still at the map's edge, so does a panorama that follows the camera.
  const slack = panorama.loopsX ? camera.x - viewX - (motion?.slackLag ?? 0) : 0;
  const x =
    panorama.loopsX || loopsX(map)
      ? scrolled(state.panoramaX - slack - (motion?.panoramaLag('panoramaX') ?? 0), width)
      : spread(viewX - (motion?.cameraLag('x') ?? 0), map.width, width, paint.width);
  const y =
    panorama.loopsY || loopsY(map)
      ? scrolled(state.panoramaY - (motion?.panoramaLag('panoramaY') ?? 0), height)
      : spread(camera.y - (motion?.cameraLag('y') ?? 0), map.height, height, paint.height);
  if (motion) {
    motion.isInUse ||= x % SUBPIXELS !== 0 || y % SUBPIXELS !== 0;
    paint.slide(0 - (x % SUBPIXELS), 0 - (y % SUBPIXELS));
  }
  const isStill = !panorama.loopsX && !loopsX(map) && pictureOffsetX(paint.game) > 0;
  const bar = isStill ? Math.max(0, paint.width - map.width * TILE) >> 1 : 0;
  const left = ((x / SUBPIXELS) | 0) + screen.shakePosition - bar;
  paint.opaque = true;
  // A pixel to spare, for the nudge.
  paint.tile(image, 0, 0, width, height, 0, 0, paint.width + 1, paint.height + 1, left, (y / SUBPIXELS) | 0);
  paint.slide(0, 0);
  paint.opaque = false;
}

/** Like `spread`, it returns `SUBPIXELS`. */
function scrolled(position: number, imageSize: number): number {
  return ((wrap(position, imageSize * UNITS_PER_PIXEL) * SUBPIXELS) / UNITS_PER_PIXEL) | 0;
}

/** A panorama that does not loop shows its spare pixels over the camera's whole travel, never faster than the map. */
function spread(camera: number, mapTiles: number, imageSize: number, screenSize: number): number {
  const travel = (mapTiles - Math.ceil(screenSize / TILE)) * TILE;
  if (travel <= 0 || imageSize <= screenSize) return 0;
  return ((Math.min(travel, imageSize - screenSize) * camera * SUBPIXELS) / (travel * TILE)) | 0;
}
