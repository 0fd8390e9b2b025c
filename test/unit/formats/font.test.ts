import iconv from 'iconv-lite';
import { Font as OpenTypeFont, Glyph as OpenTypeGlyph, Path } from 'opentype.js/dist/opentype.mjs';
import { describe, expect, test } from 'vitest';
import { readFont, type Glyph } from '../../../formats/font';
import { bundledFont } from '../../../formats/font/bundled';
import { fitGlyph, GLYPH_ROWS, NARROW, WIDE } from '../../../formats/font/glyph';

const inkedRows = (glyph?: Glyph) => Object.fromEntries([...glyph!.rows.entries()].filter(([, bits]) => bits));
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe('the bundled font', () => {
  const lacking = (text: string, width: number) =>
    [...text].filter((character) => bundledFont.glyph(character.charCodeAt(0), width)?.width !== width);

  test.each([1250, 1251, 1252, 1253, 1254, 1257, 1258])(
    'has every letter of code page %i at half width',
    (codePage) => {
      const letters = iconv.decode(Buffer.from(range(0x20, 0xff)), `cp${codePage}`).replace(/[^\p{Lu}\p{Ll}\d]/gu, '');
      expect(lacking(letters, NARROW)).toEqual([]);
    },
  );

  test.each([
    ['JIS X 0208 kanji', 'euc-jp', 0xb0, 0xf3],
    ['KS X 1001 Hangul', 'cp949', 0xb0, 0xc8],
    ['common Big5', 'cp950', 0xa4, 0xc5],
    ['first-level GB2312', 'cp936', 0xb0, 0xd6],
  ])('has the %s', (_name, encoding, first, last) => {
    const codes = range(first, last).flatMap((lead) => range(0xa1, 0xfe).map((trail) => Buffer.of(lead, trail)));
    const characters = codes
      .map((code) => iconv.decode(code, encoding))
      .join('')
      .replaceAll('\ufffd', '');
    expect(characters.length).toBeGreaterThan(2000);
    expect(lacking(characters, WIDE)).toEqual([]);
  });
});

test('a glyph is centred in more room, and squeezed into less', () => {
  const bar = (bits: number, width: number) => ({ width, rows: new Uint16Array(GLYPH_ROWS).fill(bits, 5, 6) });
  expect(inkedRows(fitGlyph(bar(0b1111, NARROW), WIDE))).toEqual({ 5: 0b11110000 });
  expect(inkedRows(fitGlyph(bar(0b10000000001, WIDE), NARROW))).toEqual({ 5: 0b10001 });
});

/** A library with one font per height. Its only character, at byte 0xC0, has its two top corners and its last row inked. */
function fonWith(heights: number[], charset: number): Uint8Array {
  const bytes = Buffer.alloc(0x100 * (heights.length + 1));
  bytes.write('MZ');
  bytes.writeUInt32LE(0x40, 0x3c);
  bytes.write('NE', 0x40);
  bytes.writeUInt16LE(0x40, 0x64);
  [8, 0x8008, heights.length].forEach((word, index) => bytes.writeUInt16LE(word, 0x80 + index * 2));
  heights.forEach((height, index) => {
    bytes.writeUInt16LE(index + 1, 0x8a + index * 12);
    const font = bytes.subarray(0x100 * (index + 1));
    for (const [at, word] of [
      [0, 0x200],
      [74, height - 2],
      [88, height],
      [118, 6],
      [120, 130],
    ])
      font.writeUInt16LE(word, at);
    Object.assign(font, { 85: charset, 95: 0xc0, 96: 0xc0, 130: 0b10001000, [129 + height]: 0b11111000 });
  });
  return bytes;
}

describe("a game's own font", () => {
  test('a .fon gives its size nearest to 12 px, on the same baseline', () => {
    expect(inkedRows(readFont(fonWith([8, 12, 20], 0), 1252).glyph(0xc0, NARROW))).toEqual({ 2: 0b10001, 13: 0b11111 });
  });

  test("a .fon's bytes are read by its character set, or else by the game's code page", () => {
    const cyrillicA = 0x410;
    expect(readFont(fonWith([12], 204), 1252).glyph(cyrillicA, NARROW)?.width).toBe(6);
    expect(readFont(fonWith([12], 0), 1251).glyph(cyrillicA, NARROW)?.width).toBe(6);
    expect(readFont(fonWith([12], 0), 1252).glyph(cyrillicA, NARROW)).toBeUndefined();
  });

  test('an outline is filled at any size, holes and hairlines included', () => {
    const path = new Path();
    for (const [left, bottom, right, top] of [
      [0, 0, 300, 300],
      [200, 100, 100, 200],
      [410, 0, 430, 100],
    ]) {
      path.moveTo(left, bottom);
      for (const [x, y] of [
        [left, top],
        [right, top],
        [right, bottom],
      ])
        path.lineTo(x, y);
      path.close();
    }
    const glyphs = [
      new OpenTypeGlyph({ name: '.notdef', advanceWidth: 600, path: new Path() }),
      new OpenTypeGlyph({ name: 'o', unicode: 0x6f, advanceWidth: 600, path }),
    ];
    const file = new OpenTypeFont({
      familyName: 'T',
      styleName: 'R',
      unitsPerEm: 1200,
      ascender: 1000,
      descender: -200,
      glyphs,
    });
    const font = readFont(new Uint8Array(file.toArrayBuffer()), 1252);
    expect(inkedRows(font.glyph(0x6f, NARROW))).toEqual({ 9: 0b111, 10: 0b101, 11: 0b10111 });
    expect(font.glyph(0x70, NARROW)).toBeUndefined();
    const large = font.sized?.(0x6f, 24);
    expect([large?.width, large?.ink.slice(0, 2), large?.ink.length]).toEqual([12, [0, 14], 2 * (36 - 4 + 2)]);
  });

  test.each([
    ['a cut library', fonWith([12], 0).subarray(0, 0x120), /cut short/],
    ['a library without fonts', fonWith([], 0), /no bitmap font/],
    ['junk', new Uint8Array(64).fill(7), /Not a usable font/],
  ])('%s is refused with the cause', (_name, bytes, cause) => {
    expect(() => readFont(bytes, 1252)).toThrow(cause);
  });
});
