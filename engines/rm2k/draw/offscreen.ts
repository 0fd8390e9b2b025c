import { createDisplayList, type Texture } from '../../../playback/display/display-list';
import { Rasteriser } from '../../../playback/raster/rasteriser';
import { defineCache } from '../state/caches';
import type { Game } from '../state/game';
import { Painter } from './painter';

const offscreen = defineCache((game) => ({
  paint: new Painter(game, createDisplayList(0, 0)),
  rasteriser: new Rasteriser(),
}));

/** A painter with the game's skin and font, and nothing drawn. There is only one: finish with it before asking again. */
export function offscreenPainter(game: Game, width: number = 0, height: number = 0): Painter {
  const { paint } = offscreen(game);
  paint.begin(Object.assign(paint.list, { width, height }));
  paint.startScene();
  paint.originX = paint.originY = paint.lacking.length = 0;
  return paint;
}

/** What the offscreen painter has drawn. The rest is see-through. */
export function textureDrawn(game: Game): Texture {
  const { paint, rasteriser } = offscreen(game);
  const { width, height, rgba } = rasteriser.render(paint.list, 0);
  return { width, height, pixels: new Uint32Array(rgba.slice().buffer) };
}
