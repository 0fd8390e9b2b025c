import type { MapData } from '../../../../formats/lcf';
import { wrap } from '../../state/numbers';
import { loopsX, loopsY, panoramaOf } from '../../world';
import type { Painter } from '../painter';
import { TILE } from './autotiles';

const UNITS_PER_PIXEL = 32;

export function drawPanorama(paint: Painter, map: MapData): void {
  const panorama = panoramaOf(paint.game);
  const image = paint.texture('Panorama', panorama.name);
  if (!image) return;
  const { camera, screen, map: state } = paint.game.state;
  const { width, height } = image;
  const x =
    panorama.loopsX || loopsX(map) ? scrolled(state.panoramaX, width) : spread(camera.x, map.width, width, paint.width);
  const y =
    panorama.loopsY || loopsY(map)
      ? scrolled(state.panoramaY, height)
      : spread(camera.y, map.height, height, paint.height);
  paint.opaque = true;
  paint.tile(image, 0, 0, width, height, 0, 0, paint.width, paint.height, x + screen.shakePosition, y);
  paint.opaque = false;
}

function scrolled(position: number, imageSize: number): number {
  return (wrap(position, imageSize * UNITS_PER_PIXEL) / UNITS_PER_PIXEL) | 0;
}

/** A panorama that does not loop shows its spare pixels over the camera's whole travel, never faster than the map. */
function spread(camera: number, mapTiles: number, imageSize: number, screenSize: number): number {
  const travel = (mapTiles - Math.ceil(screenSize / TILE)) * TILE;
  if (travel <= 0 || imageSize <= screenSize) return 0;
  return ((Math.min(travel, imageSize - screenSize) * camera) / (travel * TILE)) | 0;
}
