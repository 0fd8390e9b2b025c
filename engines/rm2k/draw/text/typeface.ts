import { bundledFont } from '../../../../formats/font/bundled';
import { ACCENT_ROWS, fitGlyph, GLYPH_ROWS, WIDE, type Font, type Glyph } from '../../../../formats/font/glyph';
import { charWidth } from '../../state/char-width';
import { cellOfSymbol, SYMBOLS_PER_ROW } from '../../state/message';
import { pixelAt } from '../art/texture';
import { FULL } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { builtInSymbols } from './symbols';

export interface ExSymbol extends Glyph {
  /** Its place in the game's ExFont, and that image if the symbol has colours of its own. */
  x: number;
  y: number;
  coloured: Texture | null;
}

const LETTERS = 26;
const BACKSLASH = 0x5c;
const FIRST_PRINTABLE = 0x20;
/** Japanese and Korean fonts have their currency sign where others have a backslash. */
const BACKSLASH_BY_CODE_PAGE: Record<number, number> = { 932: 0xa5, 949: 0x20a9 };

/** Glyphs ready to draw: from the game's own font where it has them, at the width the rule gives. */
export class Typeface {
  private readonly glyphs = new Map<number, Glyph>();
  private readonly symbols = new Map<number, ExSymbol>();

  constructor(
    private readonly codePage: number,
    private readonly own: Font | undefined,
    private readonly exFont: Texture | undefined,
  ) {}

  glyph(codePoint: number): Glyph {
    let glyph = this.glyphs.get(codePoint);
    if (!glyph) this.glyphs.set(codePoint, (glyph = this.prepare(codePoint)));
    return glyph;
  }

  /** The symbol for the letter after a `$`, or for what `symbolAt` gives; undefined for anything else. */
  symbol(codePoint: number): ExSymbol | undefined {
    let symbol = this.symbols.get(codePoint);
    const cell = symbol ? undefined : (cellOfSymbol(codePoint) ?? cellOfLetter(codePoint));
    if (cell)
      this.symbols.set(codePoint, (symbol = this.exFont ? symbolOf(this.exFont, ...cell) : builtInSymbol(...cell)));
    return symbol;
  }

  private prepare(codePoint: number): Glyph {
    if (codePoint < FIRST_PRINTABLE) return { width: 0, rows: new Uint16Array(GLYPH_ROWS) };
    const width = charWidth(String.fromCodePoint(codePoint), this.codePage);
    const shown = codePoint === BACKSLASH ? (BACKSLASH_BY_CODE_PAGE[this.codePage] ?? BACKSLASH) : codePoint;
    return fitGlyph(this.own?.glyph(shown, width) ?? bundledFont.glyph(shown, width) ?? emptyBox(width), width);
  }
}

function emptyBox(width: number): Glyph {
  const rows = new Uint16Array(GLYPH_ROWS).fill(1 | (1 << (width - 2)), 4, 12);
  rows[4] = rows[11] = (1 << (width - 1)) - 1;
  return { width, rows };
}

function cellOfLetter(letter: number): [column: number, row: number] | undefined {
  const place = (letter | 0x20) - 0x61;
  if (!(place >= 0 && place < LETTERS)) return undefined;
  const index = letter & 0x20 ? place + LETTERS : place;
  return [index % SYMBOLS_PER_ROW, Math.floor(index / SYMBOLS_PER_ROW)];
}

let sketches: number[][] | undefined;

function builtInSymbol(column: number, row: number): ExSymbol {
  const rows = new Uint16Array(GLYPH_ROWS);
  if (column < SYMBOLS_PER_ROW)
    rows.set((sketches ??= builtInSymbols())[row * SYMBOLS_PER_ROW + column] ?? [], ACCENT_ROWS);
  return { width: WIDE, rows, x: 0, y: 0, coloured: null };
}

function symbolOf(sheet: Texture, column: number, sheetRow: number): ExSymbol {
  const [x, y] = [column * WIDE, sheetRow * WIDE];
  const rows = new Uint16Array(GLYPH_ROWS);
  const colours = new Set<number>();
  for (let at = 0; at < WIDE * WIDE; at++) {
    const row = Math.floor(at / WIDE);
    const pixel = pixelAt(sheet, x + (at % WIDE), y + row);
    if (pixel >>> 24 <= FULL / 2) continue;
    rows[ACCENT_ROWS + row] |= 1 << (at % WIDE);
    colours.add(pixel);
  }
  return { width: WIDE, rows, x, y, coloured: colours.size > 1 ? sheet : null };
}
