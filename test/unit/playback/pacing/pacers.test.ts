import { describe, expect, test } from 'vitest';
import { createPacer, LOOP_NAMES, TICK_MS, type Pacer } from '../../../../playback/pacing';
import {
  between,
  framesPerSecond,
  gaps,
  recoveryMs,
  simulate,
  ticksPerSecond,
  unevenFrames,
} from '../../../support/simulated-display';

const LOCKABLE = [59.94, 60, 119.88, 120, 240];
const OTHERS = [30, 35, 45, 50, 75, 90, 144, 165];
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const heavyFor = (seconds: number) => (nowMs: number) => (nowMs >= 2000 && nowMs < 2000 + seconds * 1000 ? 25 : 0.2);

function feed(pacer: Pacer, hz: number, frames: number, fromMs = 0): number[] {
  return Array.from({ length: frames }, (_, index) => pacer.ticksDue(fromMs + (index * 1000) / hz));
}

describe.each(['adaptive', 'one-per-frame'] as const)('%s', (name) => {
  test.each(LOCKABLE)('has no uneven frame after two seconds at %d Hz', (hz) => {
    for (const seed of SEEDS) {
      const pacer = createPacer(name);
      expect(unevenFrames(between(simulate(pacer, { hz, seconds: 62, seed }), 2), hz)).toBe(0);
      expect(pacer.mode).toBe('locked');
    }
  });

  const rates = [...LOCKABLE, ...OTHERS].filter((hz) => name === 'adaptive' || hz > 59);
  test.each(rates)('holds 60 ticks a second at %d Hz, with gaps that differ by a frame at most', (hz) => {
    for (const seed of SEEDS.slice(0, 5)) {
      const frames = between(simulate(createPacer(name), { hz, seconds: 32, seed }), 2);
      expect(Math.abs(ticksPerSecond(frames) / 60 - 1)).toBeLessThan(0.005);
      expect(Math.max(...gaps(frames)) - Math.min(...gaps(frames))).toBeLessThanOrEqual(1);
    }
  });

  test.each([
    ['a long gap', 5000],
    ['a clock that stepped back', -5000],
  ])('owes nothing after %s', (_, jumpMs) => {
    const pacer = createPacer(name);
    feed(pacer, 60, 120);
    expect(feed(pacer, 60, 4, 2000 + jumpMs)).toEqual([1, 1, 1, 1]);
  });

  test.each([
    [60, 144],
    [144, 60],
    [120, 60],
    [60, 120],
    [144, 165],
  ])('follows a move from a %d Hz to a %d Hz monitor', (before, after) => {
    const pacer = createPacer(name);
    simulate(pacer, { hz: before, seconds: 5 });
    const frames = between(simulate(pacer, { hz: after, seconds: 22 }), 2);
    expect(pacer.displayHz).toBeCloseTo(after, 0);
    expect(unevenFrames(frames, after)).toBe(0);
    expect(Math.abs(ticksPerSecond(frames) / 60 - 1)).toBeLessThan(0.005);
  });
});

describe('adaptive', () => {
  test('under a 25 ms tick draws ten times the frames of the accumulator', () => {
    const [adaptive, baseline] = (['adaptive', 'accumulator'] as const).map((name) =>
      framesPerSecond(between(simulate(createPacer(name), { hz: 60, seconds: 22, tickMs: heavyFor(20) }), 4)),
    );
    expect(adaptive / baseline).toBeGreaterThanOrEqual(10);
  });

  test.each([30, 45, 60, 144])('is back at full speed within a second of a load ending at %d Hz', (hz) => {
    const pacer = createPacer('adaptive');
    const frames = simulate(pacer, { hz, seconds: 16, tickMs: heavyFor(10) });
    expect(Math.max(...between(frames, 3, 12).map(({ ticks }) => ticks))).toBe(1);
    expect(recoveryMs(frames, 12_000)).toBeLessThan(1000);
    expect(pacer.mode).not.toBe('overloaded');
  });

  test('says when it has given up catching up', () => {
    const pacer = createPacer('adaptive');
    simulate(pacer, { hz: 60, seconds: 4, tickMs: heavyFor(2) });
    expect(pacer.mode).toBe('overloaded');
  });

  test('catches up after one heavy frame', () => {
    const tickMs = (nowMs: number) => (Math.abs(nowMs - 3000) < 1 ? 60 : 0.2);
    const frames = between(simulate(createPacer('adaptive'), { hz: 60, seconds: 5, tickMs }), 3);
    expect(frames.slice(0, 4).map(({ ticks }) => ticks)).toEqual([1, 4, 1, 1]);
  });

  test('holds 60 ticks a second when frames come at no steady rate', () => {
    const frames = simulate(createPacer('adaptive'), { hz: 40, seconds: 60, noiseMs: 10 });
    expect(Math.abs(ticksPerSecond(frames) / 60 - 1)).toBeLessThan(0.005);
  });
});

describe('one-per-frame', () => {
  test.each([30, 60, 144])('never runs two ticks in a frame at %d Hz, even under load', (hz) => {
    const frames = simulate(createPacer('one-per-frame'), { hz, seconds: 10, tickMs: heavyFor(4) });
    expect(Math.max(...frames.map(({ ticks }) => ticks))).toBe(1);
  });
});

describe('accumulator', () => {
  test('lets jitter make frames uneven', () => {
    expect(unevenFrames(simulate(createPacer('accumulator'), { hz: 59.94, seconds: 60 }), 59.94)).toBeGreaterThan(24);
  });

  test('piles up to the quarter-second clamp under a heavy tick', () => {
    const frames = between(simulate(createPacer('accumulator'), { hz: 60, seconds: 12, tickMs: heavyFor(10) }), 6);
    expect(ticksPerSecond(frames) / framesPerSecond(frames)).toBeCloseTo(15, 0);
  });
});

test.each(LOOP_NAMES)('%s forgets time owed on reset', (name) => {
  const pacer = createPacer(name);
  feed(pacer, 60, 60);
  pacer.reset();
  expect(pacer.ticksDue(1000 + 10 * TICK_MS)).toBeLessThanOrEqual(1);
});
