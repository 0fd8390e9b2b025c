// Bakes the bundled font from Fusion Pixel, with Galmuri and composed accents filling its gaps.
import { readFileSync, writeFileSync } from 'node:fs';
import {
  ACCENT_ROWS,
  BASELINE_ROW,
  GLYPH_ROWS,
  NARROW,
  rowsOfSketch,
  WIDE,
  type Glyph,
} from '../../formats/font/glyph';
import { readOutlineFont } from '../../formats/font/outline';
import { packGlyphs } from '../../formats/font/packed';
import { LOOK_ALIKES, MARKS_ABOVE, MARKS_BELOW, NARROW_SKETCHES } from './sketches';

const FUSION = 'node_modules/@fontsource/fusion-pixel-12px-monospaced-jp';
const GALMURI = 'node_modules/galmuri/dist';
const OUTPUT = 'formats/font/baked';
const FIRST_PRIVATE = 0xd800;
const LAST_PRIVATE = 0xf8ff;

const narrow = new Map<number, Glyph>();
const wide = new Map<number, Glyph>();

function* codePoints(): Generator<number> {
  for (let code = 0x20; code < 0xfffe; code++) if (code < FIRST_PRIVATE || code > LAST_PRIVATE) yield code;
}

function addFont(path: string): void {
  const font = readOutlineFont(readFileSync(path));
  for (const code of codePoints()) {
    const glyph = font.glyph(code, WIDE);
    const set = glyph?.width === NARROW ? narrow : wide;
    if (glyph && glyph.width > 0 && !set.has(code)) set.set(code, set === wide ? inLine(glyph) : glyph);
  }
}

/** Wide glyphs are stored without the accent rows, so one that stands high is lowered. */
function inLine(glyph: Glyph): Glyph {
  const { rows } = glyph;
  while (rows.subarray(0, ACCENT_ROWS).some(Boolean) && rows[GLYPH_ROWS - 1] === 0) rows.copyWithin(1, 0).fill(0, 0, 1);
  return glyph;
}

function stamp(rows: Uint16Array, top: number, sketch: string): Glyph {
  rowsOfSketch(sketch).forEach((bits, row) => (rows[top + row] |= bits));
  return { width: NARROW, rows };
}

function compose(code: number): Glyph | undefined {
  const [letter, ...marks] = String.fromCharCode(code).normalize('NFD');
  const dotless = letter === 'i' && marks.some((mark) => mark in MARKS_ABOVE);
  const base = narrow.get((dotless ? 'ı' : letter).charCodeAt(0));
  if (!base || marks.length === 0 || !marks.every((mark) => mark in MARKS_ABOVE || mark in MARKS_BELOW))
    return undefined;
  const rows = base.rows.slice();
  for (const mark of marks) {
    if (mark in MARKS_BELOW) stamp(rows, BASELINE_ROW, MARKS_BELOW[mark]);
    else
      stamp(rows, Math.max(0, rows.findIndex(Boolean) - 1 - rowsOfSketch(MARKS_ABOVE[mark]).length), MARKS_ABOVE[mark]);
  }
  return { width: NARROW, rows };
}

function addMissing(code: number, glyph: Glyph | undefined): void {
  if (glyph && !narrow.has(code)) narrow.set(code, glyph);
}

addFont(`${FUSION}/files/fusion-pixel-12px-monospaced-jp-latin-400-normal.woff`);
for (const [character, [top, sketch]] of Object.entries(NARROW_SKETCHES)) {
  addMissing(character.charCodeAt(0), stamp(new Uint16Array(GLYPH_ROWS), top, sketch));
}
for (const [character, twin] of Object.entries(LOOK_ALIKES)) {
  addMissing(character.charCodeAt(0), narrow.get(twin.charCodeAt(0)));
}
for (const code of codePoints()) addMissing(code, compose(code));
addFont(`${GALMURI}/GalmuriMono11.ttf`);

const packed = {
  narrow: packGlyphs(narrow, NARROW, GLYPH_ROWS),
  wide: packGlyphs(wide, WIDE, GLYPH_ROWS - ACCENT_ROWS),
};
writeFileSync(`${OUTPUT}/glyphs.json`, `${JSON.stringify(packed, undefined, 2)}\n`);
writeFileSync(
  `${OUTPUT}/LICENSE.txt`,
  [
    'glyphs.json is a modified version of the two fonts below, under their licence, the SIL Open Font License 1.1.',
    `Fusion Pixel\n\n${readFileSync(`${FUSION}/LICENSE`, 'utf8')}`,
    `Galmuri\n\n${readFileSync(`${GALMURI}/LICENSE.txt`, 'utf8')}`,
  ].join('\n\n----\n\n'),
);
console.log(`Baked ${narrow.size} half-width and ${wide.size} full-width glyphs.`);
