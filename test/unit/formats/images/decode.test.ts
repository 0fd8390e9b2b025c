import { describe, expect, test } from 'vitest';
import { decodeImage, encodePng, toImage, toRgba } from '../../../../formats/images';
import { bmp, png, pngOf, xyz } from '../../../support/binary-files';

const [PINK, RED, BLUE] = [
  [255, 0, 255],
  [200, 0, 0],
  [0, 0, 200],
];
const PALETTE = [PINK, RED, BLUE];
const pixelsOf = (bytes: Uint8Array) => [...toRgba(decodeImage(bytes), false)];
const opaque = (...colours: number[][]) => colours.flatMap((colour) => [...colour, 255]);

describe('PNG', () => {
  const kinds = [
    ...[1, 2, 4, 8, 16].map((depth) => ({ colourType: 0, channels: 1, depth })),
    ...[1, 2, 4, 8].map((depth) => ({ colourType: 3, channels: 1, depth })),
    ...[8, 16].flatMap((depth) =>
      [
        [2, 3],
        [4, 2],
        [6, 4],
      ].map(([colourType, channels]) => ({ colourType, channels, depth })),
    ),
  ].flatMap((kind) => [false, true].map((interlaced) => ({ ...kind, interlaced })));

  test.each(kinds)('colour type $colourType at $depth bits, interlaced: $interlaced', ({ channels, ...kind }) => {
    const top = 2 ** kind.depth - 1;
    const samplesAt = (x: number, y: number) =>
      Array.from({ length: channels }, (_, c) => (x * 7919 + y * y * 613 + c * 4099) & top);
    const colourOf = (index: number) => [index, 255 - index, (index * 3) & 255];
    const PLTE = Array.from({ length: Math.min(256, top + 1) }, (_, index) => colourOf(index)).flat();
    const expectedAt = (x: number, y: number) => {
      if (kind.colourType === 3) return opaque(colourOf(samplesAt(x, y)[0]));
      const [a, b, c, d] = samplesAt(x, y).map((sample) => (kind.depth === 16 ? sample >> 8 : (sample * 255) / top));
      return [
        [a, a, a, 255],
        [a, a, a, b],
        [a, b, c, 255],
        [a, b, c, d],
      ][channels - 1];
    };
    for (const [width, height] of [
      [1, 1],
      [3, 2],
      [13, 11],
    ]) {
      const bytes = png({ ...kind, width, height, samplesAt, chunks: kind.colourType === 3 ? { PLTE } : {} });
      const expected = Array.from({ length: width * height }, (_, i) => expectedAt(i % width, Math.floor(i / width)));
      expect(pixelsOf(bytes)).toEqual(expected.flat());
    }
  });

  const twoPixels = { width: 2, height: 1, depth: 8, colourType: 3, samplesAt: (x: number) => [x] };

  test('index 0 is clear but keeps its colour; the same colour at another index, or marked clear, is not', () => {
    const bytes = png({ ...twoPixels, chunks: { PLTE: [...PINK, ...PINK], tRNS: [255, 0] } });
    expect([...toImage(decodeImage(bytes)).rgba]).toEqual([...PINK, 0, ...PINK, 255]);
  });

  test("an RGB image's colour key is clear", () => {
    const bytes = png({
      ...twoPixels,
      colourType: 2,
      samplesAt: (x) => PALETTE[x],
      chunks: { tRNS: [0, 255, 0, 0, 0, 255] },
    });
    expect(pixelsOf(bytes)).toEqual([...PINK, 0, ...RED, 255]);
  });

  test('a missing end marker and last checksum are forgiven', () => {
    const bytes = png({ ...twoPixels, chunks: { PLTE: PALETTE.flat() } });
    expect(pixelsOf(bytes.subarray(0, -16))).toEqual(opaque(PINK, RED));
  });

  test('what is encoded decodes to the same, indices included', () => {
    const indexed = decodeImage(xyz(3, 1, PALETTE, [2, 0, 1]));
    expect(decodeImage(encodePng(indexed))).toEqual(indexed);
    expect(pixelsOf(encodePng({ width: 1, height: 2, rgba: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) }))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
  });
});

describe('BMP', () => {
  const square = { width: 2, height: 2, palette: PALETTE };
  const expected = opaque(PINK, RED, BLUE, PINK);

  test.each([12, 40, 52, 56, 64, 108, 124])('with a header of %i bytes', (headerSize) => {
    expect(pixelsOf(bmp({ ...square, headerSize, depth: 8, pixels: [2, 0, 0, 0, 0, 1, 0, 0] }))).toEqual(expected);
  });

  test.each([
    ['top row first', { depth: 8, height: -2, pixels: [0, 1, 0, 0, 2, 0, 0, 0] }],
    ['no padding after the last row', { depth: 8, pixels: [2, 0, 0, 0, 0, 1] }],
    ['4 bits', { depth: 4, pixels: [0x20, 0, 0, 0, 0x01, 0, 0, 0] }],
    ['8-bit runs', { depth: 8, compression: 1, pixels: [1, 2, 0, 0, 0, 2, 1, 0, 1, 1, 0, 1] }],
    ['4-bit runs', { depth: 4, compression: 2, pixels: [2, 0x20, 0, 0, 0, 3, 0x01, 0x20, 0, 1] }],
    ['24 bits', { depth: 24, palette: [], pixels: [200, 0, 0, ...PINK, 0, 0, ...PINK, 0, 0, 200, 0, 0] }],
    [
      '32 bits with an unused fourth byte',
      { depth: 32, palette: [], pixels: [200, 0, 0, 0, ...PINK, 0, ...PINK, 0, 0, 0, 200, 0] },
    ],
  ])('%s', (_, plan) => {
    expect(pixelsOf(bmp({ ...square, ...plan }))).toEqual(expected);
  });

  test('1 bit, 16 bits and masks', () => {
    const dot = { width: 1, height: 1 };
    expect(pixelsOf(bmp({ ...dot, depth: 1, palette: [PINK, RED], pixels: [0x80, 0, 0, 0] }))).toEqual(opaque(RED));
    expect(pixelsOf(bmp({ ...dot, depth: 16, pixels: [0x1f, 0x7c, 0, 0] }))).toEqual(opaque(PINK));
    const masks = [0xf800, 0x7e0, 0x1f];
    expect(pixelsOf(bmp({ ...dot, depth: 16, compression: 3, masks, pixels: [0xe0, 0x07, 0, 0] }))).toEqual([
      0, 255, 0, 255,
    ]);
    const withAlpha = { headerSize: 124, compression: 3, masks: [0xff, 0xff00, 0xff0000, 0xff000000] };
    expect(pixelsOf(bmp({ ...dot, ...withAlpha, depth: 32, pixels: [1, 2, 3, 200] }))).toEqual([1, 2, 3, 200]);
  });

  test.each([0, 54, 0xffffff])('a pixel offset of %i is worked out afresh', (offset) => {
    const palette = [...PALETTE, ...Array(253).fill(RED)];
    const bytes = bmp({ ...square, palette, depth: 8, pixels: [2, 0, 0, 0, 0, 1, 0, 0] });
    bytes.writeUInt32LE(offset, 10);
    expect(pixelsOf(bytes)).toEqual(expected);
  });
});

test('XYZ', () => {
  expect(pixelsOf(xyz(1, 2, PALETTE, [2, 1]))).toEqual(opaque(BLUE, RED));
});

test.each([
  ['empty', new Uint8Array(0), /empty/],
  ['text', Buffer.from('<html>404'), /not a PNG, BMP or XYZ/],
  ['a JPEG', Uint8Array.of(255, 216, 255, 224), /JPEG/],
  ['too wide', pngOf({ width: 100_000, height: 1, depth: 8, colourType: 6 }, new Uint8Array(9)), /over the limit/],
  [
    'larger than its data',
    pngOf({ width: 8000, height: 8000, depth: 8, colourType: 6 }, new Uint8Array(9)),
    /cut short/,
  ],
  ['a BMP cut short', bmp({ width: 64, height: 64, depth: 24, pixels: [1, 2, 3] }), /cut short/],
  ['an XYZ cut short', xyz(9, 9, PALETTE, [1]), /cut short/],
])('an image that is %s is refused with the cause', (_, bytes, cause) => {
  expect(() => decodeImage(bytes)).toThrow(cause);
});
