import type { Canvas, Source } from './canvas';
import { FULL, NO_FLASH, NO_TONE, type Colour, type Tone } from '../../../playback/display/colour';
import { ONE, type Texture } from '../../../playback/display/display-list';

/** The rows of an unzoomed image that one wave spans. */
const WAVELENGTH = 32;

/** How to draw part of an image. Get one from `paint.sprite`, adjust it, pass it to `drawSprite`. */
export interface Sprite {
  source: Source;
  sourceX: number;
  sourceY: number;
  width: number;
  height: number;
  /** The point of the source rectangle that lands on the position; its centre unless changed. */
  anchorX: number;
  anchorY: number;
  zoomX: number;
  zoomY: number;
  /** Radians, clockwise. */
  angle: number;
  flipX: boolean;
  flipY: boolean;
  waveDepth: number;
  wavePhase: number;
  tone: Tone;
  flash: Colour;
  opacity: number;
  /** This many source rows at the bottom take `lowerOpacity` instead. */
  lowerRows: number;
  lowerOpacity: number;
}

export function createSprite(texture: Texture): Sprite {
  // prettier-ignore
  return {
    source: texture, sourceX: 0, sourceY: 0, width: 0, height: 0, anchorX: 0, anchorY: 0,
    zoomX: 1, zoomY: 1, angle: 0, flipX: false, flipY: false, waveDepth: 0, wavePhase: 0,
    tone: NO_TONE, flash: NO_FLASH, opacity: FULL, lowerRows: 0, lowerOpacity: FULL,
  };
}

// prettier-ignore
export function resetSprite(sprite: Sprite, source: Source, x: number, y: number, width: number, height: number): void {
  sprite.source = source;
  sprite.sourceX = x;
  sprite.sourceY = y;
  sprite.width = width;
  sprite.height = height;
  sprite.anchorX = width >> 1;
  sprite.anchorY = height >> 1;
  sprite.zoomX = sprite.zoomY = 1;
  sprite.angle = sprite.waveDepth = sprite.wavePhase = sprite.lowerRows = 0;
  sprite.flipX = sprite.flipY = false;
  sprite.tone = NO_TONE;
  sprite.flash = NO_FLASH;
  sprite.opacity = sprite.lowerOpacity = FULL;
}

export function drawSprite(canvas: Canvas, sprite: Sprite, x: number, y: number): void {
  if (sprite.zoomX <= 0 || sprite.zoomY <= 0) return;
  const { tone, flash, opacity } = canvas;
  canvas.tone = sprite.tone;
  canvas.flash = sprite.flash;
  const split = Math.max(0, sprite.height - sprite.lowerRows);
  canvas.opacity = sprite.opacity;
  drawRows(canvas, sprite, x, y, 0, split);
  canvas.opacity = sprite.lowerOpacity;
  drawRows(canvas, sprite, x, y, split, sprite.height);
  canvas.tone = tone;
  canvas.flash = flash;
  canvas.opacity = opacity;
}

function drawRows(canvas: Canvas, sprite: Sprite, x: number, y: number, from: number, to: number): void {
  if (from >= to) return;
  if (sprite.waveDepth !== 0) drawWaving(canvas, sprite, x, y, from, to);
  else if (sprite.angle !== 0) drawTurned(canvas, sprite, x, y, from, to);
  else drawUpright(canvas, sprite, x, y, from, to);
}

function drawUpright(canvas: Canvas, sprite: Sprite, x: number, y: number, from: number, to: number): void {
  const width = Math.floor(sprite.width * sprite.zoomX);
  const height = Math.floor(sprite.height * sprite.zoomY);
  if (width === 0 || height === 0) return;
  const left = x - Math.floor(sprite.anchorX * sprite.zoomX);
  const top = y - Math.floor(sprite.anchorY * sprite.zoomY);
  const stepX = ((sprite.width * ONE) / width) | 0;
  const stepY = ((sprite.height * ONE) / height) | 0;
  const u = firstSample(sprite.sourceX, sprite.width, width, stepX);
  const v = firstSample(sprite.sourceY, sprite.height, height, stepY);
  emit(canvas, sprite, from, to, left, top, width, height, u, v, stepX, 0, 0, stepY);
}

/** A zoomed cell is cut from the zoomed sheet at a whole pixel, which shifts its samples a little. */
function firstSample(start: number, length: number, zoomedLength: number, step: number): number {
  const zoomedStart = Math.trunc(start / (length / zoomedLength));
  return (zoomedStart * step + ((step - 1) >> 1) - start * ONE) | 0;
}

function drawTurned(canvas: Canvas, sprite: Sprite, x: number, y: number, from: number, to: number): void {
  const { anchorX, anchorY, zoomX, zoomY } = sprite;
  const cos = Math.cos(sprite.angle);
  const sin = Math.sin(sprite.angle);
  const armX = Math.max(anchorX, sprite.width - anchorX) * zoomX;
  const armY = Math.max(anchorY, sprite.height - anchorY) * zoomY;
  const reachX = Math.ceil(Math.abs(cos) * armX + Math.abs(sin) * armY);
  const reachY = Math.ceil(Math.abs(sin) * armX + Math.abs(cos) * armY);
  // Starting on the screen keeps the rounding of the steps from adding up.
  const left = Math.max(x - reachX, canvas.firstColumn - canvas.originX);
  const top = Math.max(y - reachY, canvas.firstRow - canvas.originY);
  const dx = left + 0.5 - x;
  const dy = top + 0.5 - y;
  const u = Math.round(((dx * cos + dy * sin) / zoomX + anchorX) * ONE) - 1;
  const v = Math.round(((dy * cos - dx * sin) / zoomY + anchorY) * ONE) - 1;
  // prettier-ignore
  emit(
    canvas, sprite, from, to, left, top, x + reachX - left, y + reachY - top, u, v,
    Math.round((cos * ONE) / zoomX), Math.round((-sin * ONE) / zoomY),
    Math.round((sin * ONE) / zoomX), Math.round((cos * ONE) / zoomY),
  );
}

/** How far a wave moves a strip to the right. Strips are counted from the first that is on the screen. */
function waveShift({ zoomX, zoomY, waveDepth, wavePhase }: Sprite, strip: number): number {
  return Math.trunc(2 * zoomX * waveDepth * Math.sin(wavePhase + (strip * 2 * Math.PI) / (WAVELENGTH * zoomY)));
}

/** One strip for each row of the screen that the sprite covers. */
function drawWaving(canvas: Canvas, sprite: Sprite, x: number, y: number, from: number, to: number): void {
  const left = Math.trunc(x - sprite.anchorX * sprite.zoomX);
  const top = Math.trunc(y - sprite.anchorY * sprite.zoomY);
  const width = Math.floor(sprite.width * sprite.zoomX);
  const stepX = Math.trunc(ONE / sprite.zoomX);
  const stepY = Math.trunc(ONE / sprite.zoomY);
  const u = (stepX - 1) >> 1;
  const firstY = Math.max(top, canvas.firstRow - canvas.originY);
  const endY = Math.min(top + Math.floor(sprite.height * sprite.zoomY), canvas.endRow - canvas.originY);
  for (let stripY = firstY; stripY < endY; stripY++) {
    const v = (stripY - top) * stepY + ((stepY - 1) >> 1);
    emit(
      canvas,
      sprite,
      from,
      to,
      left + waveShift(sprite, stripY - firstY),
      stripY,
      width,
      1,
      u,
      v,
      stepX,
      0,
      0,
      stepY,
    );
  }
}

/** One quad for the shown rows `from` to `to`; the mapping is that of the unflipped sprite. */
// prettier-ignore
function emit(
  canvas: Canvas, sprite: Sprite, from: number, to: number,
  x: number, y: number, width: number, height: number,
  u: number, v: number, uPerX: number, vPerX: number, uPerY: number, vPerY: number,
): void {
  const { flipX, flipY } = sprite;
  const firstRow = flipY ? sprite.height - to : from;
  const at = canvas.image(sprite.source, sprite.sourceX, sprite.sourceY + firstRow, sprite.width, to - from, x, y, width, height);
  if (at < 0) return;
  const signX = flipX ? -1 : 1;
  const signY = flipY ? -1 : 1;
  canvas.map(
    at,
    flipX ? sprite.width * ONE - 1 - u : u,
    (flipY ? sprite.height * ONE - 1 - v : v) - firstRow * ONE,
    Math.imul(uPerX, signX), Math.imul(vPerX, signY), Math.imul(uPerY, signX), Math.imul(vPerY, signY),
  );
}
