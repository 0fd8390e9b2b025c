import { bundledFont } from '../../../../formats/font/bundled';
import { NARROW } from '../../../../formats/font/glyph';
import { rgba, type Colour } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { paintTexture } from './texture';

type Rgb = readonly [number, number, number];

const CLEAR = 0;
const INK: Rgb = [12, 14, 30];
const PAPER: Rgb = [244, 244, 252];
const TRIM: Rgb = [126, 144, 200];
const BACKGROUND_TOP: Rgb = [46, 60, 118];
const BACKGROUND_BOTTOM: Rgb = [20, 26, 60];
const TIMER_SIGNS = '0123456789:';

// prettier-ignore
const TEXT_COLOURS: readonly Rgb[] = [
  PAPER, [140, 200, 255], [255, 190, 120], [150, 152, 168], [255, 232, 110],
  [255, 110, 110], [208, 160, 255], [255, 168, 212], [255, 214, 150], [140, 236, 150],
  [132, 150, 255], [240, 128, 150], [190, 232, 110], [176, 132, 250], [232, 190, 70],
  [110, 226, 200], [170, 150, 226], [120, 176, 226], [120, 196, 120], [206, 160, 120],
];

function between(from: Rgb, to: Rgb, part: number): Colour {
  const channel = (index: number): number => from[index] + (to[index] - from[index]) * part;
  return rgba(channel(0), channel(1), channel(2));
}

/** How far a pixel is from the edge of a 32 px square with cut corners. */
function depthInSquare(x: number, y: number): number {
  const across = Math.min(x, 31 - x);
  const down = Math.min(y, 31 - y);
  return Math.min(across, down, across + down - 1);
}

function frame(x: number, y: number): Colour {
  const ring = [INK, PAPER, TRIM, INK].at(Math.max(0, depthInSquare(x, y)));
  if (ring) return rgba(...ring);
  const fromTip = y < 16 ? y - 10 : 21 - y;
  return fromTip >= 0 && fromTip < 5 && Math.abs(x - 15.5) < fromTip + 1 ? rgba(...PAPER) : CLEAR;
}

function cursor(x: number, y: number, glow: number): Colour {
  const depth = depthInSquare(x, y);
  if (depth < 0) return CLEAR;
  return depth === 0 ? between(TRIM, PAPER, glow) : between(BACKGROUND_TOP, TRIM, glow * 0.45);
}

function timerSign(x: number, y: number): Colour {
  const rows = bundledFont.glyph(TIMER_SIGNS.charCodeAt(x >> 3), NARROW)?.rows;
  const inked = (column: number, row: number): boolean => column >= 0 && (((rows?.[row] ?? 0) >> column) & 1) === 1;
  const column = (x & 7) - 1;
  if (inked(column, y)) return rgba(...PAPER);
  return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => inked(column + dx, y + dy))) ? rgba(...INK) : CLEAR;
}

function middleStrip(x: number, y: number): Colour {
  if (x < 16) return rgba(...BACKGROUND_BOTTOM);
  if (x < 32) return rgba(...INK);
  if (x < 32 + TIMER_SIGNS.length * 8) return timerSign(x - 32, y);
  // The airship's shadow.
  return x >= 128 && Math.hypot(((x & 15) - 7.5) / 7, (y - 11.5) / 4) < 1 ? rgba(...INK) : CLEAR;
}

/** A whole system graphic, for games whose own is missing. */
export function builtInSkin(): Texture {
  return paintTexture(160, 80, (x, y) => {
    if (y >= 48) return between(TEXT_COLOURS[(x >> 4) + ((y - 48) >> 4) * 10], INK, (y & 15) / 90);
    if (y >= 32) return middleStrip(x, y - 32);
    if (x < 32) return between(BACKGROUND_TOP, BACKGROUND_BOTTOM, y / 31);
    if (x < 64) return frame(x - 32, y);
    return x < 128 ? cursor(x & 31, y, x < 96 ? 1 : 0.7) : CLEAR;
  });
}
