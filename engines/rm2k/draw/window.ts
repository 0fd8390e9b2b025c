import { FULL } from '../../../playback/display/colour';
import type { Painter } from './painter';

export type Arrow = 'up' | 'down' | 'left' | 'right';

export const WINDOW_BORDER = 8;

/** Where the parts are in a system graphic. Background, frame and the two cursors are squares along its top. */
const PART = 32;
const FRAME_X = 32;
const CURSOR_X = 64;
const EDGE = PART - 2 * WINDOW_BORDER;
const ARROW = { x: 40, upY: 8, downY: 16, width: 16, height: 8 };
const BACKGROUND_COLOUR_Y = 32;
const LAST_FRAME_OF_FIRST_CURSOR = 10;

/** A window that opens from its middle row as `openness` goes from 0 to 1. */
// prettier-ignore
export function drawWindow(paint: Painter, x: number, y: number, width: number, height: number, openness: number = 1): void {
  // The epsilon keeps a whole number of rows from rounding down.
  const half = Math.floor((height / 2) * openness + 1e-9);
  const top = openness >= 1 ? y : y + (height >> 1) - half;
  const shown = openness >= 1 ? height : half * 2;
  paint.clip(x, top, width, shown);
  paint.opaque = true;
  drawWindowBackground(paint, x, y, width, height);
  paint.opaque = false;
  paint.unclip();
  drawBorder(paint, FRAME_X, x, top, width, shown, top - y);
}

export function drawWindowFrame(paint: Painter, x: number, y: number, width: number, height: number): void {
  drawBorder(paint, FRAME_X, x, y, width, height, 0);
}

export function drawWindowBackground(paint: Painter, x: number, y: number, width: number, height: number): void {
  const { opacity } = paint;
  paint.opacity = ((opacity * paint.backdropOpacity) / FULL) | 0;
  if (paint.stretchesSkin) paint.stretch(paint.skin, 0, 0, PART, PART, x, y, width, height);
  else paint.tile(paint.skin, 0, 0, PART, PART, x, y, width, height);
  paint.opacity = opacity;
}

/** `frame` counts from 0 to 20 and makes the cursor pulse. */
export function drawCursor(paint: Painter, x: number, y: number, width: number, height: number, frame: number): void {
  const sx = frame <= LAST_FRAME_OF_FIRST_CURSOR ? CURSOR_X : CURSOR_X + PART;
  const b = WINDOW_BORDER;
  paint.tile(paint.skin, sx + b, b, EDGE, EDGE, x + b, y + b, width - 2 * b, height - 2 * b, b, b);
  drawBorder(paint, sx, x, y, width, height, 0);
}

/** The ring of a 32 px square, with its sides repeated. `scroll` keeps them in place while a window opens. */
function drawBorder(
  paint: Painter,
  sx: number,
  x: number,
  y: number,
  width: number,
  height: number,
  scroll: number,
): void {
  const { skin } = paint;
  const b = WINDOW_BORDER;
  const rows = Math.min(b, height >> 1);
  const right = x + width - b;
  const bottom = y + height - rows;
  paint.tile(skin, sx + b, 0, EDGE, b, x + b, y, width - 2 * b, rows, b, 0);
  paint.tile(skin, sx + b, PART - rows, EDGE, rows, x + b, bottom, width - 2 * b, rows, b, 0);
  paint.tile(skin, sx, b, b, EDGE, x, y + b, b, height - 2 * b, 0, b + scroll);
  paint.tile(skin, sx + PART - b, b, b, EDGE, right, y + b, b, height - 2 * b, 0, b + scroll);
  paint.blit(skin, sx, 0, b, rows, x, y);
  paint.blit(skin, sx + PART - b, 0, b, rows, right, y);
  paint.blit(skin, sx, PART - rows, b, rows, x, bottom);
  paint.blit(skin, sx + PART - b, PART - rows, b, rows, right, bottom);
}

/** The scroll arrow on one side of a window. */
export function drawArrow(paint: Painter, arrow: Arrow, x: number, y: number, width: number, height: number): void {
  const sy = arrow === 'up' || arrow === 'left' ? ARROW.upY : ARROW.downY;
  if (arrow === 'up' || arrow === 'down') {
    const top = arrow === 'up' ? y : y + height - ARROW.height;
    paint.blit(paint.skin, ARROW.x, sy, ARROW.width, ARROW.height, x + (width >> 1) - ARROW.width / 2, top);
    return;
  }
  const left = arrow === 'left' ? x : x + width - ARROW.height;
  paint.blitTurned(paint.skin, ARROW.x, sy, ARROW.width, ARROW.height, left, y + (height >> 1) - ARROW.width / 2);
}

/** Covers the screen with the system graphic's background colour, as menus do. */
export function fillSystemBackground(paint: Painter): void {
  paint.opaque = true;
  paint.tile(paint.skin, 0, BACKGROUND_COLOUR_Y, 1, 1, -paint.originX, -paint.originY, paint.width, paint.height);
  paint.opaque = false;
}
