import { fillSystemBackground, type Painter } from '../draw';

export const MENU_WIDTH = 320;
export const MENU_HEIGHT = 240;

/** Draws a menu on the system graphic's background colour, in the middle of a screen that may be larger. */
export function drawMenuScreen(paint: Painter, drawWindows: () => void): void {
  const x = (paint.width - MENU_WIDTH) >> 1;
  const y = (paint.height - MENU_HEIGHT) >> 1;
  fillSystemBackground(paint);
  paint.originX += x;
  paint.originY += y;
  drawWindows();
  paint.originX -= x;
  paint.originY -= y;
}
