import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ButtonLatch } from '../../../../playback/buttons';
import { DEFAULT_SETTINGS } from '../../../../playback/settings';
import { Input } from '../../../../renderer/player/input';
import { bindingsOf } from '../../../../renderer/player/input/bindings';
import { HeldActions } from '../../../../renderer/player/input/held-actions';
import { Pads } from '../../../../renderer/player/input/pads';
import { playSettings } from '../../../../renderer/player/play-settings';

describe('between two ticks', () => {
  test('a press and release reaches the next tick, once', () => {
    const latch = new ButtonLatch();
    latch.hold(4);
    latch.hold(0);
    expect([latch.take(), latch.take()]).toEqual([4, 0]);
  });

  test('a release and press is a release, then a press', () => {
    const latch = new ButtonLatch();
    latch.hold(4);
    latch.take();
    latch.hold(0);
    latch.hold(4);
    expect([latch.take(), latch.take(), latch.take()]).toEqual([0, 4, 4]);
  });
});

describe('bindings', () => {
  test('a remapped key replaces the default and leaves its old job', () => {
    const { keys } = bindingsOf({ ...DEFAULT_SETTINGS, keys: { confirm: ['KeyF'] } });
    expect(keys.get('KeyF')).toEqual(['confirm']);
    expect(keys.has('Enter')).toBe(false);
  });

  test('confirm and cancel can be swapped on the pad', () => {
    const { pad } = bindingsOf({ ...DEFAULT_SETTINGS, swapConfirmCancel: true });
    expect([pad.get(0), pad.get(1)]).toEqual([['cancel'], ['confirm']]);
  });
});

test.each([
  [false, ['toggleFastForward', 'confirm', 'help']],
  [true, ['confirm', 'help', 'pause']],
])('Koma’s letter keys need Alt only in a game that reads raw keys (%s)', (reads, expected) => {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  vi.stubGlobal('Element', class {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const pressed: string[] = [];
  const input = new Input({ action: (action, down) => down && pressed.push(action), navigate() {}, notice() {} });
  input.gameReadsLetters = reads;
  input.giveTo('game');
  for (const key of [{ code: 'KeyG' }, { code: 'KeyZ' }, { code: 'F1' }, { code: 'KeyP', altKey: true }])
    page.dispatchEvent(Object.assign(new Event('keydown'), key));
  expect(pressed).toEqual(expected);
});

test('an action held by two keys ends when the last lets go', () => {
  const log: string[] = [];
  const held = new HeldActions((action, down) => log.push(`${action} ${down}`));
  held.set('Enter', ['confirm']);
  held.set('Space', ['confirm']);
  held.set('Enter', []);
  expect(log).toEqual(['confirm true']);
  held.set('Space', []);
  expect(log).toEqual(['confirm true', 'confirm false']);
});

describe('pads', () => {
  const pad = (pressed: number[], axes = [0, 0]) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
  });

  test('a pad unplugged in mid-press releases what it held', () => {
    const log: unknown[] = [];
    const pads = new Pads((...change) => log.push(change));
    pads.poll([null, pad([0, 15])]);
    pads.poll([]);
    expect(log).toEqual([
      [1, 0, true],
      [1, 15, true],
      [1, 0, false],
      [1, 15, false],
    ]);
  });

  test('a stick that trembles at the threshold presses once', () => {
    const log: unknown[] = [];
    const pads = new Pads((...change) => log.push(change));
    for (const x of [0.3, 0.52, 0.48, 0.53, 0.1]) pads.poll([pad([], [x, 0])]);
    expect(log).toEqual([
      [0, 15, true],
      [0, 15, false],
    ]);
  });
});

describe('the pacer', () => {
  const desktop = { userAgent: 'Mozilla/5.0 (Macintosh)', maxTouchPoints: 0 };
  const launch = (loop: 'auto' | 'accumulator', more = {}) => ({
    options: {},
    settings: { global: { ...DEFAULT_SETTINGS }, games: { a: { loop } } },
    ...more,
  });

  test.each([
    ['adaptive', launch('auto'), desktop],
    ['one-per-frame-auto', launch('auto'), { userAgent: 'Mozilla/5.0 (iPhone)', maxTouchPoints: 5 }],
    ['one-per-frame-auto', launch('auto'), { ...desktop, maxTouchPoints: 5 }],
    ['one-per-frame', launch('auto', { singleGame: { loop: 'one-per-frame' } }), desktop],
    ['accumulator', launch('accumulator', { singleGame: { loop: 'one-per-frame' } }), desktop],
    ['adaptive', launch('accumulator', { options: { loop: 'adaptive' } }), desktop],
  ])('is %s by flag, then setting, then build, then device (%#)', (expected, given, device) => {
    expect(playSettings(given, 'a', device).loop).toBe(expected);
  });
});
