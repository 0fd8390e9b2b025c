import type { Animation } from '../../../formats/lcf';
import { NO_FLASH, opacityOf, toneOf, type Colour } from '../../../playback/display/colour';
import type { Painter } from './painter';
import { drawSprite } from './sprite';

const SHEET_COLUMNS = 5;
const SMALL_CELL = 96;
const LARGE_CELL = 128;

/** One frame of a battle animation around a point. `flip` mirrors it for a target that faces the other way. */
// prettier-ignore
export function drawAnimationFrame(
  paint: Painter, animation: Animation, frameIndex: number, x: number, y: number,
  flip: boolean = false, flash: Colour = NO_FLASH,
): void {
  if (frameIndex < 0 || frameIndex >= animation.frames.length) return;
  const sheet = paint.texture(animation.large ? 'Battle2' : 'Battle', animation.animationName);
  if (!sheet) return;
  const size = animation.large ? LARGE_CELL : SMALL_CELL;
  for (const cell of animation.frames[frameIndex].cells) {
    if (!cell.valid) continue;
    const sprite = paint.sprite(sheet, (cell.cellId % SHEET_COLUMNS) * size, ((cell.cellId / SHEET_COLUMNS) | 0) * size, size, size);
    sprite.tone = toneOf(cell.toneRed, cell.toneGreen, cell.toneBlue, cell.toneGray);
    sprite.flash = flash;
    sprite.opacity = opacityOf(cell.transparency);
    sprite.zoomX = sprite.zoomY = cell.zoom / 100;
    sprite.flipX = flip;
    drawSprite(paint, sprite, flip ? x - cell.x : x + cell.x, y + cell.y);
  }
}
