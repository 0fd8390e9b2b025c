import type { Texture } from '../../../playback/display/display-list';
import type { Painter } from './painter';
import { drawSprite, type Sprite } from './sprite';

export const FACE_SIZE = 48;
export const CELL_WIDTH = 24;
export const CELL_HEIGHT = 32;

const SHEET_COLUMNS = 4;
const WALK_FRAMES = 3;
const FACINGS = 4;
const STANDING_FRAME = 1;

export function drawFace(
  paint: Painter,
  name: string,
  index: number,
  x: number,
  y: number,
  flip: boolean = false,
  width: number = FACE_SIZE,
  height: number = FACE_SIZE,
): void {
  const sheet = paint.texture('FaceSet', name);
  if (!sheet) return;
  const sx = (index % SHEET_COLUMNS) * width;
  const sprite = paint.sprite(sheet, sx, ((index / SHEET_COLUMNS) | 0) * height, width, height);
  sprite.flipX = flip;
  sprite.opacity = paint.opacity;
  drawSprite(paint, sprite, x + sprite.anchorX, y + sprite.anchorY);
}

/** One pose from a sheet of eight characters, anchored between its feet. Frame 3 is the standing pose again. */
// prettier-ignore
export function characterSprite(paint: Painter, sheet: Texture, index: number, facing: number, frame: number, isAnySize = false): Sprite {
  const width = isAnySize ? (sheet.width / (SHEET_COLUMNS * WALK_FRAMES)) | 0 : CELL_WIDTH;
  const height = isAnySize ? (sheet.height / (2 * FACINGS)) | 0 : CELL_HEIGHT;
  const column = (index % SHEET_COLUMNS) * WALK_FRAMES + (frame < WALK_FRAMES ? frame : STANDING_FRAME);
  const row = ((index / SHEET_COLUMNS) | 0) * FACINGS + facing;
  const sprite = paint.sprite(sheet, column * width, row * height, width, height);
  sprite.anchorY = height;
  return sprite;
}

/** The same by name, with its top left corner at the position. */
// prettier-ignore
export function drawCharacterCell(paint: Painter, name: string, index: number, facing: number, frame: number, x: number, y: number): void {
  const sheet = paint.texture('CharSet', name);
  if (sheet) drawSprite(paint, characterSprite(paint, sheet, index, facing, frame), x + CELL_WIDTH / 2, y + CELL_HEIGHT);
}

/** A title or game over image, in the middle of the screen unless it is smaller than the standard one. */
export function drawBackground(paint: Painter, folder: string, name: string): void {
  const image = paint.texture(folder, name);
  if (!image) return;
  const x = Math.min(0, ((paint.width - image.width) >> 1) - paint.originX);
  const y = Math.min(0, ((paint.height - image.height) >> 1) - paint.originY);
  paint.opaque = true;
  paint.blit(image, 0, 0, image.width, image.height, Math.max(x, -paint.originX), Math.max(y, -paint.originY));
  paint.opaque = false;
}

export function hueShifted(paint: Painter, texture: Texture, degrees: number): Texture {
  return paint.withHue(texture, degrees);
}
