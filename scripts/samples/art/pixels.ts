import { createCanvas, GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { encode } from 'fast-png';
import { INK, mix, shade, type Colour, type Ramp } from './palette';

const CLEAR = -1;
const KEY_COLOUR = 0xff00ff;
const PALETTE_SIZE = 256;
const FONT = 'Sample Lettering';
const FONT_FILE = 'node_modules/galmuri/dist/Galmuri11-Bold.ttf';

/** A colour, or a function that gives one for each pixel (undefined leaves the pixel alone). */
export type Ink = Colour | ((x: number, y: number) => Colour | undefined);

/** A picture with hard edges and one transparent colour. Drawing methods chain. */
export class Pixels {
  private readonly data: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Int32Array(width * height).fill(CLEAR);
  }

  get(x: number, y: number): Colour | undefined {
    const colour = this.contains(x, y) ? this.data[y * this.width + x] : CLEAR;
    return colour === CLEAR ? undefined : colour;
  }

  dot(atX: number, atY: number, ink: Ink): this {
    const [x, y] = [Math.floor(atX), Math.floor(atY)];
    if (!this.contains(x, y)) return this;
    const colour = typeof ink === 'number' ? ink : ink(x, y);
    if (colour !== undefined) this.data[y * this.width + x] = colour;
    return this;
  }

  rect(left: number, top: number, width: number, height: number, ink: Ink): this {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.dot(x, y, ink);
    return this;
  }

  /** A rectangle with a dark rim, lit along its top. */
  box(left: number, top: number, width: number, height: number, ramp: Ramp, level = 3): this {
    this.rect(left, top, width, height, ramp[0]).rect(left + 1, top + 1, width - 2, height - 2, ramp[level]);
    this.rect(left + 1, top + height - 2, width - 2, 1, shade(ramp, level - 1));
    return this.rect(left + 1, top + 1, width - 2, 1, shade(ramp, level + 1));
  }

  fill(ink: Ink): this {
    return this.rect(0, 0, this.width, this.height, ink);
  }

  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, ink: Ink): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        if (Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) <= 1) this.dot(x, y, ink);
      }
    }
    return this;
  }

  /** An oval lit from the upper left, around the ramp's shade `level`. */
  ball(centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: Ramp, level = 3): this {
    return this.oval(centreX, centreY, radiusX, radiusY, (x, y) =>
      shade(ramp, level + 1.4 - 1.9 * Math.hypot((x + 0.5 - centreX) / radiusX + 0.35, (y + 0.5 - centreY) / radiusY + 0.45)),
    );
  }

  /** Fills an SVG path. */
  shape(path: string, ink: Ink): this {
    return this.mask(ink, (context) => context.fill(new Path2D(path)));
  }

  /** Draws along an SVG path whose whole coordinates are the middles of pixels. */
  line(path: string, ink: Ink, width = 1): this {
    return this.mask(ink, (context) => {
      context.translate(0.5, 0.5);
      Object.assign(context, { lineWidth: width, lineCap: 'round', lineJoin: 'round' });
      context.stroke(new Path2D(path));
    });
  }

  /** Centred lettering; the font is crisp at multiples of 12. */
  text(words: string, centreX: number, baseline: number, size: number, ink: Ink): this {
    if (!GlobalFonts.has(FONT)) GlobalFonts.registerFromPath(FONT_FILE, FONT);
    return this.mask(ink, (context) => {
      context.font = `${size}px "${FONT}"`;
      context.fillText(words, Math.round(centreX - context.measureText(words).width / 2), baseline);
    });
  }

  /** Draws rows of letters, parted by spaces or line breaks; letters that the legend lacks are left out. */
  stamp(left: number, top: number, rows: string, legend: Record<string, Colour>): this {
    for (const [y, row] of rows.trim().split(/\s+/).entries()) {
      for (const [x, letter] of [...row].entries()) this.dot(left + x, top + y, () => legend[letter]);
    }
    return this;
  }

  paste(source: Pixels, left = 0, top = 0): this {
    return this.rect(left, top, source.width, source.height, (x, y) => source.get(x - left, y - top));
  }

  crop(left: number, top: number, width: number, height: number): Pixels {
    return new Pixels(width, height).paste(this, -left, -top);
  }

  mirrored(): Pixels {
    return new Pixels(this.width, this.height).fill((x, y) => this.get(this.width - 1 - x, y));
  }

  scaled(factor: number): Pixels {
    const large = new Pixels(this.width * factor, this.height * factor);
    return large.fill((x, y) => this.get(Math.floor(x / factor), Math.floor(y / factor)));
  }

  /** Paints only where nothing is yet. */
  behind(ink: Ink): (x: number, y: number) => Colour | undefined {
    return (x, y) => (this.get(x, y) !== undefined ? undefined : typeof ink === 'number' ? ink : ink(x, y));
  }

  /** Paints only over what is already there. */
  within(ink: Ink): (x: number, y: number) => Colour | undefined {
    return (x, y) => (this.get(x, y) === undefined ? undefined : typeof ink === 'number' ? ink : ink(x, y));
  }

  /** Rims what is drawn: in one colour, or else in a darker shade of whatever the rim touches. */
  outline(colour?: Colour): this {
    const before = this.crop(0, 0, this.width, this.height);
    return this.fill(
      before.behind((x, y) => {
        const touched = before.get(x, y - 1) ?? before.get(x - 1, y) ?? before.get(x + 1, y) ?? before.get(x, y + 1);
        return touched === undefined ? undefined : (colour ?? mix(touched, INK, 0.78));
      }),
    );
  }

  /** An 8-bit PNG as RPG Maker wants it: palette index 0 is the transparent colour. */
  toPng(): Uint8Array {
    const colours = [...new Set([CLEAR, ...this.data])];
    if (colours.length > PALETTE_SIZE) throw new Error(`${colours.length} colours do not fit a palette`);
    const indices = new Map(colours.map((colour, index) => [colour, index]));
    const palette = colours.map((colour) => {
      const rgb = colour === CLEAR ? KEY_COLOUR : colour;
      return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, colour === CLEAR ? 0 : 255];
    });
    const data = Uint8Array.from(this.data, (colour) => indices.get(colour) ?? 0);
    return encode({ width: this.width, height: this.height, data, depth: 8, channels: 1, palette }, { zlib: { level: 9 } });
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private mask(ink: Ink, draw: (context: SKRSContext2D) => void): this {
    const context = createCanvas(this.width, this.height).getContext('2d');
    draw(context);
    const { data } = context.getImageData(0, 0, this.width, this.height);
    for (let i = 0; i < this.data.length; i++) if (data[i * 4 + 3] >= 128) this.dot(i % this.width, i / this.width, ink);
    return this;
  }
}

/** Pictures of one size, laid out in rows. */
export function sheet(width: number, height: number, cells: readonly Pixels[]): Pixels {
  const whole = new Pixels(width, height);
  for (const [index, cell] of cells.entries()) {
    const columns = Math.floor(width / cell.width);
    whole.paste(cell, (index % columns) * cell.width, Math.floor(index / columns) * cell.height);
  }
  return whole;
}

/** A centred heading with a rim and a shadow, as wide as the screen unless told otherwise. */
export function lettering(words: string, size: number, ramp: Ramp, width = 320): Pixels {
  const art = new Pixels(width, Math.round(size * 1.25) + 6);
  art.text(words, width / 2, size + 2, size, (_, y) => shade(ramp, 5.7 - (y / size) * 3)).outline(INK);
  const drop = size > 12 ? 2 : 1;
  return new Pixels(width, art.height).fill((x, y) => art.get(x, y) ?? (art.get(x, y - drop) === undefined ? undefined : INK));
}
