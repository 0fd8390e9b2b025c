import { describe, expect, test } from 'vitest';
import { paintTexture } from '../../../engines/rm2k/draw/art/texture';
import { Canvas } from '../../../engines/rm2k/draw/canvas';
import { flashOf, rgba, toneOf } from '../../../playback/display/colour';
import { createDisplayList, SCREEN_A } from '../../../playback/display/display-list';
import { drawSprite } from '../../../engines/rm2k/draw/sprite';
import { ListDecoder, ListEncoder, Rasteriser } from '../../../playback/raster';
import { assortedList, colourAt, coordinates, spriteOf, worstDifference } from '../../support/drawing';

function drawn(draw: (canvas: Canvas) => void): (x: number, y: number) => number[] {
  const canvas = new Canvas(createDisplayList(64, 64));
  draw(canvas);
  const picture = new Rasteriser().render(canvas.list);
  return (x, y) => colourAt(picture, x, y);
}

const BLACK = [0, 0, 0];
const from = (x: number, y: number) => [x, y, 7];
const sheet = coordinates(16, 8);

describe('geometry', () => {
  test('clipping cuts a quad without moving what is left', () => {
    const at = drawn((canvas) => {
      canvas.clip(0, 2, 5, 60);
      canvas.blit(sheet, 1, 1, 12, 6, -3, 0);
    });
    expect([at(0, 1), at(0, 2), at(4, 5), at(5, 5)]).toEqual([BLACK, from(4, 3), from(8, 6), BLACK]);
  });

  test('a sheet that is too small shows what it has and nothing else', () => {
    const at = drawn((canvas) => canvas.blit(sheet, 12, 4, 24, 32, 0, 0));
    expect([at(3, 3), at(4, 3), at(3, 4)]).toEqual([from(15, 7), BLACK, BLACK]);
  });

  test('tiling starts at its offset, negative or not', () => {
    const at = drawn((canvas) => canvas.tile(sheet, 2, 2, 4, 3, 0, 0, 20, 20, -1, 4));
    expect([at(0, 0), at(1, 2), at(9, 3)]).toEqual([from(5, 3), from(2, 2), from(2, 3)]);
  });

  test.each([
    ['zoom', { zoomX: 2, zoomY: 2 }, [16, 24], [0, 0], [47, 39], [15, 7]],
    ['flips', { flipX: true, flipY: true }, [24, 28], [15, 7], [39, 35], [0, 0]],
    ['a quarter turn', { angle: Math.PI / 2 }, [35, 24], [0, 0], [28, 39], [15, 7]],
  ])('%s maps the corners', (_name, changes, first, firstSource, last, lastSource) => {
    const at = drawn((canvas) => drawSprite(canvas, spriteOf(sheet, changes), 32, 32));
    expect(at(first[0], first[1])).toEqual([...firstSource, 7]);
    expect(at(last[0], last[1])).toEqual([...lastSource, 7]);
  });

  test('a wave shifts each row by twice its depth at the crest', () => {
    const at = drawn((canvas) => drawSprite(canvas, spriteOf(sheet, { waveDepth: 3, wavePhase: Math.PI / 2 }), 32, 32));
    expect([at(29, 28), at(30, 28)]).toEqual([BLACK, from(0, 0)]);
  });

  test('a stencil keeps its shape when clipped', () => {
    const at = drawn((canvas) => canvas.stencil(sheet, 2, 2, Uint16Array.of(0b001, 0b010, 0b100), -1, -1, 3));
    expect([at(0, 0), at(1, 0), at(1, 1)]).toEqual([from(3, 3), BLACK, from(4, 4)]);
  });

  test('a capture clears the screen and can be drawn from', () => {
    const at = drawn((canvas) => {
      canvas.blit(sheet, 0, 0, 16, 8, 0, 0);
      canvas.capture(SCREEN_A);
      canvas.blit(SCREEN_A, 0, 0, 64, 64, 20, 0);
    });
    expect([at(5, 5), at(25, 5)]).toEqual([BLACK, from(5, 5)]);
  });
});

describe('colour', () => {
  const swatch = paintTexture(2, 1, (x) => rgba(200, 100, 50, x === 0 ? 255 : 0));
  test.each([
    ['half red, double blue', { tone: toneOf(50, 100, 200, 100) }, [100, 100, 255]],
    ['no saturation', { tone: toneOf(100, 100, 100, 0) }, [124, 124, 124]],
    ['a white flash at half strength', { flash: flashOf(31, 31, 31, 16) }, [224, 174, 149]],
    ['a quarter opacity', { opacity: 64 }, [50, 25, 13]],
  ])('%s', (_name, look, expected) => {
    const at = drawn((canvas) => Object.assign(canvas, look).blit(swatch, 0, 0, 2, 1, 0, 0));
    expect([at(0, 0), at(1, 0)]).toEqual([expected, BLACK]);
  });

  test('an opaque image shows its transparent colour', () => {
    const at = drawn((canvas) => Object.assign(canvas, { opaque: true }).blit(swatch, 0, 0, 2, 1, 0, 0));
    expect(at(1, 0)).toEqual([200, 100, 50]);
  });
});

describe('the wire', () => {
  test('frames arrive the same, through more textures than the far end keeps', () => {
    const [encoder, decoder] = [new ListEncoder(), new ListDecoder()];
    const first = assortedList(0, 60);
    const lists = [first, ...Array.from({ length: 45 }, (_, seed) => assortedList(seed + 1, 60)), first];
    const arrived = lists.map((list, index) => {
      const decoded = decoder.decode(encoder.encode(list));
      return index % 23 === 0
        ? worstDifference(new Rasteriser().render(decoded).rgba, new Rasteriser().render(list).rgba)
        : 0;
    });
    expect(Math.max(...arrived)).toBe(0);
  });

  test('an unchanged frame costs two bytes a quad', () => {
    const [encoder, list] = [new ListEncoder(), assortedList(2)];
    encoder.encode(list);
    expect(encoder.encode(list).length).toBe(16 + list.textureCount * 8 + list.count * 2);
  });
});
