import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSave, toSave } from '../../../../engines/rm2k/saves';
import { upgradeState } from '../../../../engines/rm2k/playback/timeline/upgrade';
import { snapshot } from '../../../../engines/rm2k';
import { cmd, type Steps } from '../../../../formats/commands';
import type { Font } from '../../../../formats/font';
import { readSave, writeSave } from '../../../../formats/lcf';
import { rgba } from '../../../../playback/display/colour';
import { colourAt } from '../../../support/drawing';
import type { Run } from '../../../support/engine';
import { cut, screenOf, startPatched, type TestImages } from '../../../support/screens';

const IMAGES: TestImages = {
  'Picture/Card': [31, 20, (x, y) => rgba(x, y, 200)],
  'Picture/Grey': [320, 240, () => rgba(100, 200, 50)],
  'Picture/Flat': [4, 4, () => rgba(200, 100, 100)],
  'System/Skin': [160, 80, (x, y) => (y < 48 ? rgba(0, 0, x < 32 ? 90 : 255) : rgba(200 + (x >> 4), y, 0))],
  'System/Clear': [160, 80, () => 0],
  'ChipSet/Ground': [480, 256, (x, y) => rgba(x >> 4, y >> 4, 1)],
};
const play = (...steps: Steps[]): Run =>
  startPatched(steps, IMAGES, { change: ({ chipsets }) => void (chipsets[1].chipsetName = 'Ground') }).ticks(1);
const card = (more: Parameters<typeof cmd.maniacShowPicture>[0] = {}) =>
  cmd.maniacShowPicture({ file: 'Card', at: { x: 0, y: 0 }, origin: 'topLeft', ...more });
const info = (kind: 'unzoomed' | 'current' | 'goal', as: 'centreAndSize' | 'corners' = 'centreAndSize') =>
  cmd.getPictureInfo({ picture: 1, what: { kind, as, x: 1, y: 2, width: 3, height: 4 } });
const set = (target: number, value: number) => cmd.setVariable({ target, value });
const names = (run: Run) => run.state.pictures.map(({ name }) => name);

describe('showing and moving', () => {
  test.each([
    ['topLeft', [15.5, 10]],
    ['bottomRight', [-15.5, -10]],
    ['right', [-15.5, 0]],
  ] as const)('the origin %s takes the size of an image that has yet to load, and no time', (origin, centre) => {
    const { currentX, currentY } = play(card({ origin })).state.pictures[0];
    expect([currentX, currentY]).toEqual(centre);
  });

  test('flips and a height of its own', () => {
    const shown = screenOf(play(card({ flipX: true, heightZoom: { kind: 'own', zoom: 200 }, originIsZoomed: true })));
    expect([colourAt(shown, 0, 0), colourAt(shown, 30, 39)]).toEqual([
      [30, 0, 200],
      [0, 19, 200],
    ]);
  });

  test('a fixed angle is in degrees', () => {
    const turned = card({
      origin: 'centre',
      at: { x: 100, y: 100 },
      effect: { kind: 'angle', degrees: 180, divisor: 2 },
    });
    expect(colourAt(screenOf(play(turned).ticks(5)), 105, 110)).toEqual([25, 4, 200]);
  });

  test.each([
    ['multiply', [78, 78, 20]],
    ['add', [255, 255, 150]],
    ['overlay', [156, 189, 39]],
  ] as const)('the blend mode %s', (blend, colour) => {
    expect(colourAt(screenOf(play(card({ file: 'Grey' }), card({ picture: 2, file: 'Flat', blend }))), 1, 1)).toEqual(
      colour,
    );
  });

  test('a relative move counts ticks and keeps what it is told to', () => {
    const move = cmd.maniacMovePicture({
      at: { x: 8, y: 0 },
      zoom: 0,
      tenths: -4,
      relative: true,
      keepsFlips: true,
      wait: true,
    });
    const run = play(card({ flipY: true, blend: 'add' }), move, set(1, 1)).ticks(2);
    expect(run.state.pictures[0]).toMatchObject({ currentX: 19.5, currentMagnify: 100, flipY: true, blend: 0 });
    expect(run.until(() => run.variable(1))).toBe(2);
  });

  test('an animation can run through some of the cells', () => {
    const run = play(card({ columns: 5, rows: 1, frame: { kind: 'range', from: 2, to: 3, ticksPerFrame: 1 } })).ticks(
      1,
    );
    expect([0, 1, 2, 3].map(() => run.ticks(1).state.pictures[0].spritesheetFrame)).toEqual([2, 1, 2, 1]);
  });

  test('pictures are erased by a range of variables, or all at once', () => {
    const three = [1, 2, 3].map((picture) => card({ picture }));
    const between = cmd.maniacErasePicture({ pictures: { kind: 'between', from: 1, to: 2 } });
    expect(names(play(three, set(1, 2), set(2, 9), between))).toEqual(['Card', '', '']);
    expect(names(play(three, cmd.maniacErasePicture({ pictures: { kind: 'all' } })))).toEqual(['', '', '']);
  });

  test.each([
    ['move', 2, ['', 'Card', 'Flat']],
    ['slide', 2, ['', '', 'Card', 'Flat']],
    ['swap', 3, ['Grey', '', 'Card', 'Flat']],
  ] as const)('ids can %s', (operation, to, expected) => {
    const shown = ['Card', 'Flat', 'Grey'].map((file, index) => card({ file, picture: index + 1 }));
    const run = play(shown, cmd.changePictureIds({ operation, first: 1, count: 2, to }));
    expect(names(run)).toEqual(expected);
    expect(run.state.pictures.map(({ id }) => id)).toEqual(expected.map((_, index) => index + 1));
  });
});

describe('picture info', () => {
  const centred = cmd.showPicture({ file: 'Card', at: { x: 160, y: 120 }, zoom: 150 });

  test('corners', () =>
    expect(play(centred, info('unzoomed', 'corners')).variables(1, 2, 3, 4)).toEqual([145, 110, 176, 130]));

  test('a zoomed size rounds halves to even', () =>
    expect(play(centred, info('current')).variables(3, 4)).toEqual([46, 30]));

  test('in a battle it takes a tick, whether or not the image is loaded', () => {
    const ticksTaken = (isLoaded: boolean): number => {
      const run = startPatched([cmd.startBattle({ troop: 1 })], IMAGES, {
        commonEvents: [{ run: [centred, info('unzoomed')] }],
        change: ({ commonevents }) => void (commonevents[0].trigger = 6),
      });
      if (isLoaded) run.project.supplyImage('Picture', 'Card');
      return run.until(() => run.variable(3) === 31);
    };
    expect([ticksTaken(false), ticksTaken(true)]).toEqual([3, 3]);
  });
});

describe('text pictures', () => {
  const text = (more: Parameters<typeof cmd.showTextPicture>[0]) =>
    cmd.showTextPicture({ system: 'Skin', origin: 'topLeft', ...more });

  test.each([
    [{ text: 'Hello\nyou\n' }, [46, 48]],
    [{ text: 'Hello', margin: false, letterSpacing: 2 }, [41, 13]],
    [{ text: '\\c[2]\\v[9]$A\\!', fontSize: 20, size: { width: 0, height: 50 } }, [46, 50]],
  ])('%o fits its text', (given, size) => {
    expect(play(set(9, 123), text(given), info('unzoomed')).variables(3, 4)).toEqual(size);
  });

  test('it has a frame, a background, and text in the colours of its System image', () => {
    const shown = screenOf(play(text({ text: '\\c[3]Hello', gradient: false, shadow: false })));
    const colours = new Set(
      Array.from({ length: 30 * 14 }, (_, at) => colourAt(shown, 8 + (at % 30), 9 + Math.floor(at / 30)).join()),
    );
    expect(colourAt(shown, 0, 0)).toEqual([0, 0, 255]);
    expect(colours).toEqual(new Set(['0,0,90', '203,52,0']));
  });

  test('what is under a clear background shows, unless it is opaque', () => {
    const bare = { picture: 2, text: ' ', system: 'Clear' } as const;
    const seen = (useTransparentColor: boolean) =>
      colourAt(screenOf(play(card({ file: 'Grey' }), text({ ...bare, useTransparentColor }))), 5, 5);
    expect([seen(true), seen(false)]).toEqual([
      [100, 200, 50],
      [0, 0, 0],
    ]);
  });

  test('a font of its own gives the widths', () => {
    const run = startPatched(
      [text({ text: 'abc', font: 'Big', fontSize: 20, margin: false }), info('unzoomed')],
      IMAGES,
    );
    const font: Font = { glyph: () => undefined, sized: (_code, size) => ({ width: size, ink: [0, 5] }) };
    Object.assign(run.game.content, { fonts: new Map([['Big', font]]) });
    expect(run.ticks(1).variables(3, 4)).toEqual([61, 21]);
    expect(colourAt(screenOf(run), 40, 4)).toEqual([200, 52, 0]);
  });

  test('its three fields may name string variables', () => {
    const command = cmd.showTextPicture({ text: 't[v[5]]', system: 't[39]', font: '=t[1]' });
    expect([command.string, command.parameters[22]]).toEqual(['\x03\x02aG\x01t[1]', 5]);
  });
});

describe('pixels', () => {
  const pixelsInto = (into: number) =>
    cmd.getPictureInfo({ what: { kind: 'pixels', x: 1, y: 2, width: 2, height: 1, into } });
  const paint = [
    set(1, 0xff112233 | 0),
    cmd.setPicturePixels({ x: 1, y: 2, width: 2, from: 1, skipsTransparent: true }),
  ];

  test('are written and read as ARGB', () => {
    const run = play(card(), paint, pixelsInto(5));
    expect(run.variables(5, 6)).toEqual([0xff112233 | 0, 0xff0202c8 | 0]);
    expect(colourAt(screenOf(run), 1, 2)).toEqual([0x11, 0x22, 0x33]);
  });

  test('tiles of any chipset can be drawn on a picture', () => {
    const shown = screenOf(play(card(), cmd.drawPictureTiles({ x: 4, tile: 19, chipset: 2 })));
    expect([colourAt(shown, 3, 0), colourAt(shown, 4, 0)]).toEqual([
      [3, 0, 200],
      [13, 0, 1],
    ]);
  });

  test('a saved image of the screen can be shown', () => {
    const run = play(card(), cmd.saveImage({ file: 'Shot' }), card({ file: 'Shot', at: { x: 100, y: 0 } }));
    expect([...run.game.files.values()].map(({ path }) => path)).toEqual(['Picture/Shot.png']);
    expect(colourAt(screenOf(run), 107, 3)).toEqual([7, 3, 200]);
  });

  test('an image cannot be written outside the save folder', () => {
    const run = play(card(), cmd.saveImage({ file: '../../Shot', source: { kind: 'picture', id: 1 } }));
    expect([run.game.files.size, run.texts('warning').length]).toEqual([0, 1]);
  });

  test('a save keeps text, looks and edited pixels', () => {
    const look = { flipX: true, blend: 'overlay', heightZoom: { kind: 'own', zoom: 50 } } as const;
    const before = play(
      card(),
      paint,
      card({ picture: 2, ...look }),
      cmd.showTextPicture({ picture: 3, text: '\\v[1]', system: 'Skin' }),
    ).ticks(1);
    const dialect = { codePage: 1252, edition: 2003 } as const;
    const after = play();
    loadSave(after.game, readSave(writeSave(toSave(before.game), dialect), dialect));
    expect(after.state.pictures).toEqual(before.state.pictures);
    expect(cut(screenOf(after), 0, 0, 80, 40).equals(cut(screenOf(before), 0, 0, 80, 40))).toBe(true);
  });
});

test('the kept save with text, edited pixels and options opens', () => {
  const bytes = readFileSync(join(import.meta.dirname, '../../../fixtures/maniac-screen-v1/Save01.lsd'));
  const run = play();
  loadSave(run.game, readSave(bytes, { codePage: 1252 }));
  const [edited, text] = run.state.pictures;
  expect([edited.pixels?.colours[0], edited.blend, edited.flipY]).toEqual([rgba(0x11, 0x22, 0x33), 2, true]);
  expect(text.text).toMatchObject({ lines: [[{ text: 'Hello' }]], width: 46, height: 32 });
  expect(run.state.scripted).toMatchObject({ faceWidth: 64, faceHeight: 32, messageWidth: 200 });
});

test('a picture in an older state is as tall as it is zoomed', () => {
  const run = play(cmd.showPicture({ file: 'Card', zoom: 150 }));
  const stored = snapshot(run.game);
  for (const field of ['currentMagnifyY', 'finishMagnifyY', 'text', 'pixels', 'blend'])
    Reflect.deleteProperty(stored.pictures[0], field);
  expect(upgradeState(run.game.content, 'old', { ...stored }).pictures).toEqual(run.state.pictures);
});
