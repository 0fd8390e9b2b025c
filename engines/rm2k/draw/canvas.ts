import { FULL, NO_FLASH, NO_TONE, type Colour, type Tone } from '../../../playback/display/colour';
import {
  addQuad,
  Blend,
  BLEND_SHIFT,
  clearList,
  Field,
  Kind,
  NUDGE_SHIFT,
  ONE,
  OPACITY_SHIFT,
  OPAQUE,
  pair,
  REPEAT,
  STENCIL_SIZE,
  SUBPIXELS,
  textureIndex,
  type DisplayList,
  type ScreenSlot,
  type Texture,
} from '../../../playback/display/display-list';

export type Source = Texture | ScreenSlot;

const MAX_CLIP_DEPTH = 8;
const HALF = ONE / 2;

/**
 * Writes clipped quads to a display list. Rectangles are passed as four numbers, source first,
 * so that a frame allocates nothing. All coordinates are whole pixels.
 */
export class Canvas {
  /** These five apply to every image until they are changed or `plain` is called. */
  tone: Tone = NO_TONE;
  flash: Colour = NO_FLASH;
  opacity = FULL;
  /** Draws the transparent colour too, as backgrounds do. */
  opaque = false;
  blend: number = Blend.normal;

  /** Added to every position. */
  originX = 0;
  originY = 0;

  /** What `slide` asked for: whole pixels right and down, less a nudge back. */
  private slideX = 0;
  private slideY = 0;
  private nudgeX = 0;
  private nudgeY = 0;

  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  private readonly outerClips = new Int32Array(MAX_CLIP_DEPTH * 4);
  private depth = 0;
  /** How much clipping took off the left and top of the last quad. */
  private cutX = 0;
  private cutY = 0;

  constructor(public list: DisplayList) {
    this.begin(list);
  }

  get width(): number {
    return this.list.width;
  }

  get height(): number {
    return this.list.height;
  }

  /** Empties `list` and draws to it from now on. */
  begin(list: DisplayList): void {
    this.list = list;
    clearList(list);
    this.plain();
    this.originX = this.originY = this.left = this.top = this.depth = 0;
    this.slide(0, 0);
    this.right = list.width;
    this.bottom = list.height;
  }

  plain(): void {
    this.tone = NO_TONE;
    this.flash = NO_FLASH;
    this.opacity = FULL;
    this.opaque = false;
    this.blend = Blend.normal;
  }

  /** Moves what is drawn from now on by so many `SUBPIXELS`. Only for a blended list. */
  slide(x: number, y: number): void {
    this.nudgeX = -x & (SUBPIXELS - 1);
    this.nudgeY = -y & (SUBPIXELS - 1);
    this.slideX = ((x + this.nudgeX) / SUBPIXELS) | 0;
    this.slideY = ((y + this.nudgeY) / SUBPIXELS) | 0;
  }

  /** The first row and column that can show, and the first row that cannot, before sliding and from the screen's corner. */
  get firstColumn(): number {
    return 0 - this.slideX;
  }

  get firstRow(): number {
    return 0 - this.slideY;
  }

  get endRow(): number {
    return this.height - this.slideY + Math.sign(this.nudgeY);
  }

  /** Narrows drawing to a rectangle until the matching `unclip`. */
  clip(x: number, y: number, width: number, height: number): void {
    const at = this.depth++ * 4;
    this.outerClips[at] = this.left;
    this.outerClips[at + 1] = this.top;
    this.outerClips[at + 2] = this.right;
    this.outerClips[at + 3] = this.bottom;
    this.left = Math.max(this.left, x + this.originX);
    this.top = Math.max(this.top, y + this.originY);
    this.right = Math.min(this.right, x + this.originX + width);
    this.bottom = Math.min(this.bottom, y + this.originY + height);
  }

  unclip(): void {
    const at = --this.depth * 4;
    this.left = this.outerClips[at];
    this.top = this.outerClips[at + 1];
    this.right = this.outerClips[at + 2];
    this.bottom = this.outerClips[at + 3];
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const at = this.place(Kind.fill, colour >>> 24, x, y, width, height);
    if (at >= 0) this.list.words[at + Field.flash] = colour;
  }

  // prettier-ignore
  blit(source: Source, sx: number, sy: number, width: number, height: number, x: number, y: number): void {
    const at = this.image(source, sx, sy, width, height, x, y, width, height);
    if (at >= 0) this.map(at, HALF, HALF, ONE, 0, 0, ONE);
  }

  /** Like `blit`, a quarter turn anticlockwise. */
  // prettier-ignore
  blitTurned(source: Source, sx: number, sy: number, width: number, height: number, x: number, y: number): void {
    const at = this.image(source, sx, sy, width, height, x, y, height, width);
    if (at >= 0) this.map(at, width * ONE - HALF, HALF, 0, ONE, -ONE, 0);
  }

  /** Repeats a source rectangle over an area, starting `offset` pixels into it. */
  // prettier-ignore
  tile(
    source: Source, sx: number, sy: number, sw: number, sh: number,
    x: number, y: number, width: number, height: number,
    offsetX: number = 0, offsetY: number = 0,
  ): void {
    const at = this.image(source, sx, sy, sw, sh, x, y, width, height);
    if (at < 0) return;
    this.list.words[at + Field.style] |= REPEAT;
    const u = ((offsetX % sw) + sw) % sw;
    const v = ((offsetY % sh) + sh) % sh;
    this.map(at, u * ONE + HALF, v * ONE + HALF, ONE, 0, 0, ONE);
  }

  // prettier-ignore
  stretch(
    source: Source, sx: number, sy: number, sw: number, sh: number,
    x: number, y: number, width: number, height: number,
  ): void {
    const at = this.image(source, sx, sy, sw, sh, x, y, width, height);
    if (at < 0) return;
    const stepX = ((sw * ONE) / width) | 0;
    const stepY = ((sh * ONE) / height) | 0;
    this.map(at, (stepX - 1) >> 1, (stepY - 1) >> 1, stepX, 0, 0, stepY);
  }

  /** Paints the texture from (sx, sy) on through one-bit rows, the left pixel in the lowest bit. */
  // prettier-ignore
  stencil(texture: Texture, sx: number, sy: number, rows: Uint16Array, x: number, y: number, width: number): void {
    const at = this.place(Kind.stencil | OPAQUE, this.opacity, x, y, width, rows.length);
    if (at < 0) return;
    const { cutX, cutY } = this;
    this.sample(at, texture, sx + cutX, sy + cutY, STENCIL_SIZE, STENCIL_SIZE);
    for (let row = cutY, word = 0; word < STENCIL_SIZE / 2; row += 2, word++) {
      const upper = row < rows.length ? rows[row] >> cutX : 0;
      const lower = row + 1 < rows.length ? rows[row + 1] >> cutX : 0;
      this.list.words[at + Field.stencil + word] = pair(upper, lower);
    }
  }

  /** Moves what is drawn so far into a slot that later quads can use as their source. */
  capture(slot: ScreenSlot): void {
    const at = addQuad(this.list);
    this.list.words[at + Field.style] = Kind.capture;
    this.list.words[at + Field.texture] = slot;
  }

  /** Starts an image quad for `map` to finish. Returns -1 when nothing of it would show. */
  // prettier-ignore
  image(
    source: Source, sx: number, sy: number, sw: number, sh: number,
    x: number, y: number, width: number, height: number,
  ): number {
    if (sx < 0 || sy < 0 || sw <= 0 || sh <= 0) return -1;
    const sourceWidth = typeof source === 'number' ? this.width : source.width;
    const sourceHeight = typeof source === 'number' ? this.height : source.height;
    if (sx >= sourceWidth || sy >= sourceHeight) return -1;
    const style = (this.opaque ? OPAQUE : Kind.image) | (this.blend << BLEND_SHIFT);
    const at = this.place(style, this.opacity, x, y, width, height);
    if (at >= 0) this.sample(at, source, sx, sy, sw, sh);
    return at;
  }

  /** Gives the quad just started its mapping, as it would be without clipping. */
  // prettier-ignore
  map(at: number, u: number, v: number, uPerX: number, vPerX: number, uPerY: number, vPerY: number): void {
    const { words } = this.list;
    words[at + Field.u] = u + Math.imul(this.cutX, uPerX) + Math.imul(this.cutY, uPerY);
    words[at + Field.v] = v + Math.imul(this.cutX, vPerX) + Math.imul(this.cutY, vPerY);
    words[at + Field.uPerX] = uPerX;
    words[at + Field.vPerX] = vPerX;
    words[at + Field.uPerY] = uPerY;
    words[at + Field.vPerY] = vPerY;
  }

  private sample(at: number, source: Source, sx: number, sy: number, sw: number, sh: number): void {
    const { list } = this;
    const isSlot = typeof source === 'number';
    // A sheet may be smaller than its kind should be; backends never read past its edge.
    const roomX = Math.max(0, (isSlot ? list.width : source.width) - sx);
    const roomY = Math.max(0, (isSlot ? list.height : source.height) - sy);
    list.words[at + Field.texture] = isSlot ? source : textureIndex(list, source);
    list.words[at + Field.sourcePosition] = pair(sx, sy);
    list.words[at + Field.sourceSize] = pair(Math.min(sw, roomX), Math.min(sh, roomY));
    list.words[at + Field.tone] = this.tone;
    list.words[at + Field.flash] = this.flash;
  }

  // prettier-ignore
  private place(style: number, opacity: number, x: number, y: number, width: number, height: number): number {
    const startX = x + this.originX + this.slideX;
    const startY = y + this.originY + this.slideY;
    const left = Math.max(startX, this.left);
    const top = Math.max(startY, this.top);
    const right = Math.min(startX + width, this.right + Math.sign(this.nudgeX));
    const bottom = Math.min(startY + height, this.bottom + Math.sign(this.nudgeY));
    if (!(left < right && top < bottom && opacity >= 1)) return -1;
    this.cutX = left - startX;
    this.cutY = top - startY;
    const at = addQuad(this.list);
    const { words } = this.list;
    const nudge = this.nudgeX | (this.nudgeY << 8);
    words[at + Field.style] = style | (Math.min(opacity, FULL) << OPACITY_SHIFT) | (nudge << NUDGE_SHIFT);
    words[at + Field.position] = pair(left, top);
    words[at + Field.size] = pair(right - left, bottom - top);
    return at;
  }
}
