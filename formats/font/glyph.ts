import { CodedError, phrase, wordingOf } from '../../locale/phrase';

/** Rows in a glyph: the 12 px line, and two above it for accents on capitals. */
export const GLYPH_ROWS = 14;
export const ACCENT_ROWS = 2;
/** The first row below the baseline. */
export const BASELINE_ROW = 12;
export const NARROW = 6;
export const WIDE = 12;

export interface Glyph {
  width: number;
  /** One bit a pixel, the left one lowest. */
  rows: Uint16Array;
}

/** A glyph of any size. */
export interface SizedGlyph {
  width: number;
  /** The x and y of each inked pixel in turn, from the top left corner of its line. */
  ink: number[];
}

export function inkOf({ width, rows }: Glyph): SizedGlyph {
  const ink: number[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; row >> x !== 0; x++) if ((row >> x) & 1) ink.push(x, y - ACCENT_ROWS);
  });
  return { width, ink };
}

export interface Font {
  /** Only outline fonts can be drawn at other sizes. */
  sized?(codePoint: number, size: number): SizedGlyph | undefined;
  /** `width` is the room the character will get; a font with several forms picks by it. */
  glyph(codePoint: number, width: number): Glyph | undefined;
}

/** Makes a glyph fit its room, since a character's width comes from a rule and not from the font. */
export function fitGlyph(glyph: Glyph, width: number): Glyph {
  const ink = glyph.rows.reduce((all, row) => all | row, 0);
  if (ink === 0 || glyph.width === width) return { width, rows: glyph.rows };
  const left = 31 - Math.clz32(ink & -ink);
  const inkWidth = 32 - Math.clz32(ink) - left;
  if (inkWidth <= width) {
    const margin = (width - inkWidth) >> 1;
    return { width, rows: glyph.rows.map((row) => (row >> left) << margin) };
  }
  return { width, rows: glyph.rows.map((row) => squeeze(row >> left, inkWidth, width - 1)) };
}

function squeeze(row: number, from: number, to: number): number {
  let squeezed = 0;
  for (let x = 0; x < from; x++) squeezed |= ((row >> x) & 1) << Math.floor(((x + 0.5) * to) / from);
  return squeezed;
}

/** Reads rows drawn as text and separated by spaces, with `#` for ink. */
export function rowsOfSketch(sketch: string): number[] {
  return sketch.split(' ').map((row) => [...row].reduce((bits, mark, x) => (mark === '#' ? bits | (1 << x) : bits), 0));
}

/** Turns whatever a font's reader throws into a cause fit to show. */
export function usableFont(read: () => Font): Font {
  try {
    return read();
  } catch (cause) {
    const reason =
      cause instanceof RangeError || !(cause instanceof Error) ? phrase('data.cutShort') : wordingOf(cause);
    throw new CodedError(phrase('font.unusable', { cause: reason }), { cause });
  }
}
