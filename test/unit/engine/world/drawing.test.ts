import { describe, expect, test } from 'vitest';
import { draw } from '../../../../engines/rm2k';
import { drawNow } from '../../../../engines/rm2k/playback/plays';
import { Weather } from '../../../../engines/rm2k/state/screen';
import { TRANSITION_STYLES } from '../../../../engines/rm2k/state/transition';
import { BLACK } from '../../../../playback/display/colour';
import { Rasteriser } from '../../../../playback/raster/rasteriser';
import { projectWith, Run } from '../../../support/engine';

const MOVING_STYLES = TRANSITION_STYLES.filter((style) => style !== 'cut' && style !== 'none');

function blackShare(pixels: Uint32Array): number {
  return pixels.reduce((count, pixel) => count + Number((pixel | 0) === BLACK), 0) / pixels.length;
}

function pixelsOf(run: Run): Uint32Array {
  drawNow(run.game, run.project);
  return new Uint32Array(new Rasteriser().render(draw(run.game).list).rgba.buffer);
}

describe.each([
  [320, 240],
  [416, 240],
  [640, 480],
])('on a screen of %i by %i', (width, height) => {
  function startAtSize(): Run {
    const project = projectWith({
      width: 50,
      height: 40,
      change: ({ chipsets }) => void (chipsets[0].chipsetName = 'Ground'),
    });
    Object.assign(project.content, { screen: { width, height } });
    return new Run(project).ticks(1);
  }

  test('tiles cover all of it, also while the map scrolls', () => {
    const run = startAtSize();
    expect(blackShare(pixelsOf(run))).toBe(0);
    Object.assign(run.state.camera, { x: 300, y: 500 });
    expect(blackShare(pixelsOf(run))).toBe(0);
  });

  test.each(MOVING_STYLES)('the %s transition is under way at half time', (style) => {
    const run = startAtSize();
    const steady = Buffer.from(pixelsOf(run).buffer);
    Object.assign(run.state.transition, { style, tick: 20, duration: 40, fromErased: false, erased: true });
    const halfWay = pixelsOf(run);
    expect(steady.equals(Buffer.from(halfWay.buffer))).toBe(false);
    expect(blackShare(halfWay)).toBeLessThan(0.9);
  });

  test.each(['rain', 'snow', 'fog', 'sandstorm'] as const)('%s reaches every sixteenth of it', (kind) => {
    const run = startAtSize();
    const clear = pixelsOf(run);
    const reached = new Set<number>();
    for (const weatherTicks of [0, 1e8]) {
      Object.assign(run.state.screen, { weather: Weather[kind], weatherStrength: 2, weatherTicks });
      pixelsOf(run).forEach((pixel, at) => {
        if (pixel === clear[at]) return;
        reached.add(Math.floor(((at % width) * 4) / width) + 4 * Math.floor((at * 4) / clear.length));
      });
    }
    expect(reached.size).toBe(16);
  });

  test('rain does not jump when the scrolling under it wraps', () => {
    const run = startAtSize();
    const rainAt = (panX: number, panY: number) => {
      Object.assign(run.state.screen, { weather: Weather.rain, weatherStrength: 2, panX: panX * 16, panY: panY * 16 });
      return Buffer.from(pixelsOf(run).buffer);
    };
    expect([rainAt(320, 160).equals(rainAt(0, 0)), rainAt(3, 0).equals(rainAt(0, 0))]).toEqual([true, false]);
  });
});
