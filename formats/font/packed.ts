import { GLYPH_ROWS, type Glyph } from './glyph';

/**
 * Glyphs of one width, as text that needs no decoding at start-up: `characters` is sorted,
 * and `bits` has each one's last `rows` rows, six pixels to a letter.
 */
export interface PackedGlyphs {
  width: number;
  rows: number;
  characters: string;
  bits: string;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const PIXELS_PER_LETTER = 6;

export function packGlyphs(glyphs: ReadonlyMap<number, Glyph>, width: number, rows: number): PackedGlyphs {
  const sorted = [...glyphs].sort(([first], [second]) => first - second);
  let bits = '';
  for (const [, glyph] of sorted) {
    for (const row of glyph.rows.subarray(GLYPH_ROWS - rows)) {
      for (let x = 0; x < width; x += PIXELS_PER_LETTER) bits += LETTERS[(row >> x) % LETTERS.length];
    }
  }
  return { width, rows, characters: sorted.map(([code]) => String.fromCharCode(code)).join(''), bits };
}

export function unpackGlyph(packed: PackedGlyphs, codePoint: number): Glyph | undefined {
  const index = findCharacter(packed.characters, codePoint);
  if (index < 0) return undefined;
  const rows = new Uint16Array(GLYPH_ROWS);
  let at = (index * packed.rows * packed.width) / PIXELS_PER_LETTER;
  for (let row = GLYPH_ROWS - packed.rows; row < GLYPH_ROWS; row++) {
    for (let x = 0; x < packed.width; x += PIXELS_PER_LETTER) rows[row] |= LETTERS.indexOf(packed.bits[at++]) << x;
  }
  return { width: packed.width, rows };
}

function findCharacter(sorted: string, codePoint: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = sorted.charCodeAt(middle);
    if (found === codePoint) return middle;
    if (found < codePoint) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
