import { ACCENT_ROWS, WIDE, type Glyph } from '../../../../formats/font/glyph';
import type { Painter } from '../painter';
import type { ExSymbol } from './typeface';

export type Alignment = 'left' | 'center' | 'right';

/** The colours of the system graphic that the game itself uses. */
export const TextColour = { normal: 0, label: 1, up: 2, disabled: 3, critical: 4, knockout: 5, heal: 9 } as const;

/** The system graphic has twenty 16 px swatches in two rows; text takes the lower right of one. */
export const SWATCH = { size: 16, perRow: 10, count: 20, top: 48, insetX: 2, insetY: 4 };
export const SHADOW = { x: 16, y: 32 };
const DOLLAR = 0x24;
const LAST_SINGLE_UNIT = 0xffff;

/** A patched game's system graphic may be taller, with further rows of swatches. */
function isInSkin({ skin }: Painter, colour: number): boolean {
  return SWATCH.top + (Math.floor(colour / SWATCH.perRow) + 1) * SWATCH.size <= skin.height;
}

/** One character with its shadow. `y` is the top of the 12 px line. */
export function drawGlyph(paint: Painter, glyph: Glyph, x: number, y: number, colour: number): void {
  const swatch = colour >= 0 && (colour < SWATCH.count || isInSkin(paint, colour)) ? colour : TextColour.normal;
  const sx = (swatch % SWATCH.perRow) * SWATCH.size + SWATCH.insetX;
  const sy = SWATCH.top + ((swatch / SWATCH.perRow) | 0) * SWATCH.size + SWATCH.insetY - ACCENT_ROWS;
  paint.stencil(paint.skin, SHADOW.x, SHADOW.y, glyph.rows, x + 1, y + 1 - ACCENT_ROWS, glyph.width);
  paint.stencil(paint.skin, sx, sy, glyph.rows, x, y - ACCENT_ROWS, glyph.width);
}

export function drawSymbol(paint: Painter, symbol: ExSymbol, x: number, y: number, colour: number): void {
  if (symbol.coloured) paint.blit(symbol.coloured, symbol.x, symbol.y, WIDE, WIDE, x, y);
  else drawGlyph(paint, symbol, x, y, colour);
}

/** One line, in which `$A` to `$z` are symbols. `x` is its left end, middle or right end. Returns its width. */
// prettier-ignore
export function drawText(
  paint: Painter, text: string, x: number, y: number, colour: number = TextColour.normal, align: Alignment = 'left',
): number {
  const shift = align === 'left' ? 0 : textWidth(paint, text) >> (align === 'center' ? 1 : 0);
  return layOut(paint, text, x - shift, y, colour, true);
}

export function textWidth(paint: Painter, text: string): number {
  return layOut(paint, text, 0, 0, 0, false);
}

function layOut(paint: Painter, raw: string, x: number, y: number, colour: number, draws: boolean): number {
  const text = paint.game.wiring.messageCodes.substituteLabel?.(paint.game, raw) ?? raw;
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    const symbolCode = code === DOLLAR ? text.charCodeAt(at + 1) : code > LAST_SINGLE_UNIT && code;
    const symbol = symbolCode ? paint.typeface.symbol(symbolCode) : undefined;
    const glyph = symbol ?? paint.typeface.glyph(code);
    if (symbol || code > LAST_SINGLE_UNIT) at++;
    if (draws && symbol) drawSymbol(paint, symbol, x + width, y, colour);
    else if (draws) drawGlyph(paint, glyph, x + width, y, colour);
    width += glyph.width;
  }
  return width;
}
