import { TerrainBackgroundAssociation } from '../../../../formats/lcf';
import { type Painter, screenTone, STANDARD_HEIGHT, STANDARD_WIDTH } from '../../draw';
import { battleOf } from '../../rules/troop';
import { row } from '../../state/content';

/** Scenery scrolls in steps of this part of a pixel. */
const SCROLL_UNITS = 64;

interface Scroll {
  x: number;
  y: number;
}

const STILL: Scroll = { x: 0, y: 0 };

function scrolled(scrolls: boolean, speed: number, ticks: number): number {
  return scrolls && speed !== 0 ? Math.trunc((-ticks * (2 << Math.abs(speed))) / SCROLL_UNITS) : 0;
}

function drawLayer(paint: Painter, folder: string, name: string, scroll: Scroll, opaque: boolean): void {
  const image = paint.texture(folder, name);
  if (!image) return;
  // An image that is smaller than the screen fills only the standard one.
  const [left, width] = image.width < paint.width ? [0, STANDARD_WIDTH] : [-paint.originX, paint.width];
  const [y, height] = image.height < paint.height ? [0, STANDARD_HEIGHT] : [-paint.originY, paint.height];
  const x = left + paint.game.state.screen.shakePosition;
  paint.tone = screenTone(paint);
  paint.opaque = opaque;
  paint.tile(image, 0, 0, image.width, image.height, x, y, width, height, scroll.x, scroll.y);
  paint.plain();
}

/** The battle's own picture, or else the terrain's: one picture, or two layers that may scroll. */
export function drawBackdrop(paint: Painter): void {
  const { background, terrainId, ticks } = battleOf(paint.game);
  const terrain = row(paint.game.content.database.terrains, terrainId);
  const isPicture = terrain?.backgroundType === TerrainBackgroundAssociation.values.background;
  const picture = background || (isPicture ? terrain.backgroundName : '');
  if (picture !== '' || !terrain) return drawLayer(paint, 'Backdrop', picture, STILL, true);

  const scrollOf = (layer: 'A' | 'B'): Scroll => ({
    x: scrolled(terrain[`background${layer}Scrollh`], terrain[`background${layer}ScrollhSpeed`], ticks),
    y: scrolled(terrain[`background${layer}Scrollv`], terrain[`background${layer}ScrollvSpeed`], ticks),
  });
  drawLayer(paint, 'Frame', terrain.backgroundAName, scrollOf('A'), true);
  if (terrain.backgroundB) drawLayer(paint, 'Frame', terrain.backgroundBName, scrollOf('B'), false);
}
