import { describe, expect, test } from 'vitest';
import { drawBetweenTicks, setWideWidth } from '../../../../engines/rm2k';
import { Motion } from '../../../../engines/rm2k/draw/motion';
import { cmd, type Steps } from '../../../../formats/commands';
import { rgba } from '../../../../playback/display/colour';
import { colourAt } from '../../../support/drawing';
import type { ProjectSpec, Run } from '../../../support/engine';
import { cut, screenOf, startWithImages, type TestImages } from '../../../support/screens';

const IMAGES: TestImages = {
  'ChipSet/Ground': [480, 256, (x, y) => (x < 288 ? rgba(x & 15, y & 15, 90) : 0)],
  'Picture/Dot': [2, 2, () => rgba(255, 0, 0)],
};
const once = (...steps: Steps[]): ProjectSpec => ({
  events: [{ trigger: 'autorun', run: [...steps, cmd.eraseEvent()] }],
});

function startAt(width: number, height: number, spec: ProjectSpec, heroX = 5): Run {
  const change: ProjectSpec['change'] = ({ chipsets }, { start }) => {
    chipsets[0].chipsetName = 'Ground';
    start.partyX = heroX;
  };
  return startWithImages({ width: 60, height: 40, ...spec, change }, IMAGES, { width, height });
}

describe.each([
  [416, 240],
  [640, 480],
])('on a screen of %i by %i', (width, height) => {
  const [left, top] = [(width - 320) / 2, (height - 240) / 2];

  function expectCentred(spec: ProjectSpec, play: (run: Run) => void, fromRow = 0): void {
    const [standard, large] = [startAt(320, 240, spec), startAt(width, height, spec)].map((run) => {
      play(run);
      return screenOf(run);
    });
    const expected = cut(standard, 8, fromRow + 8, 304, 224 - fromRow);
    expect(new Set(expected).size).toBeGreaterThan(10);
    expect(cut(large, left + 8, top + fromRow + 8, 304, 224 - fromRow).equals(expected)).toBe(true);
  }

  test('a message is where it would be on a standard screen in the middle', () =>
    expectCentred(once(cmd.showMessage({ text: 'Hello' })), (run) => run.read(), 160));

  test('the menu is centred', () => expectCentred({}, (run) => run.ticks(1).press('cancel').ticks(2)));

  test.each(['later2000', 'later2003'] as const)('a battle of %s is centred', (edition) =>
    expectCentred({ edition, ...once(cmd.startBattle({ troop: 1 })) }, (run) =>
      run.until(() => run.state.battle?.ticks === 150),
    ),
  );

  test('a map that is smaller stays at the top left', () => {
    const run = startAt(width, height, { width: 20, height: 15 }).walk('right', 'down');
    expect([run.state.camera.x, run.state.camera.y]).toEqual([0, 0]);
  });

  test('a fake resolution centres pictures and small maps', () => {
    const spec = { width: 20, height: 15, patches: { fakeResolution: 1 } };
    const shown = screenOf(
      startAt(width, height, { ...spec, ...once(cmd.showPicture({ file: 'Dot', at: { x: 9, y: 9 } })) }).ticks(2),
    );
    expect(colourAt(shown, left + 9, top + 9)).toEqual([255, 0, 0]);
    expect(colourAt(shown, left + 35, top + 36)).toEqual([3, 4, 90]);
    expect(colourAt(shown, left - 1, top + 36)).toEqual([0, 0, 0]);
  });
});

describe('widescreen', () => {
  function bothWidths(spec: ProjectSpec, heroX: number) {
    const run = startAt(320, 240, spec, heroX).ticks(2);
    const standard = screenOf(run);
    setWideWidth(run.game, 416);
    return { standard: cut(standard, 0, 0, 320, 240), wide: screenOf(run) };
  }

  test.each([
    ['in the middle of a map', 30, 48],
    ['at its left edge', 2, 0],
    ['at its right edge', 58, 96],
  ])('shows the same view and more %s', (_, heroX, offset) => {
    const { standard, wide } = bothWidths(
      once(cmd.showPicture({ file: 'Dot', at: { x: 9, y: 9 }, scrollsWithMap: true })),
      heroX,
    );
    expect(cut(wide, offset, 0, 320, 240).equals(standard)).toBe(true);
    expect([colourAt(wide, 0, 200), colourAt(wide, 415, 200)]).toEqual([
      [0, 8, 90],
      [15, 8, 90],
    ]);
  });

  test('centres a small map between black bars, with its pictures', () => {
    const { standard, wide } = bothWidths(
      { width: 20, ...once(cmd.showPicture({ file: 'Dot', at: { x: 9, y: 9 } })) },
      5,
    );
    expect(cut(wide, 48, 0, 320, 240).equals(standard)).toBe(true);
    expect(colourAt(wide, 47, 100)).toEqual([0, 0, 0]);
  });

  test('leaves the state as it would be without', () => {
    const [standard, wide] = [startAt(320, 240, {}, 8), startAt(320, 240, {}, 8)];
    setWideWidth(wide.game, 560);
    for (const run of [standard, wide]) screenOf(run.walk('right', 'right', 'right'));
    expect(wide.state).toEqual(standard.state);
  });

  test('keeps the map still between ticks while only the camera moves', () => {
    const run = startAt(320, 240, {}, 10).ticks(2);
    setWideWidth(run.game, 416);
    const motion = new Motion(run.game);
    run.ticks(3, 'right');
    motion.remember();
    screenOf(run.ticks(1, 'right'));
    drawBetweenTicks(run.game, motion, 0.5);
    expect(run.state.camera.x).toBeGreaterThan(256);
    expect(motion.cameraX).toBe(0);
  });

  test('is not for a game whose scripts can read the screen', () => {
    expect(bothWidths({ patches: { maniac: 1 } }, 5).wide.width).toBe(320);
  });
});
