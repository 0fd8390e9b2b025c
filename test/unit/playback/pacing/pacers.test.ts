import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPacer, PACER_NAMES, TICK_MS, type Pacer } from '../../../../playback/pacing';
import { FrameMeter } from '../../../../playback/pacing/frame-meter';
import {
  between,
  framesPerSecond,
  gaps,
  recoveryMs,
  simulate,
  ticksPerSecond,
  unevenFrames,
  type Frame,
} from '../../../support/simulated-display';

const LOCKABLE = [59.94, 60, 119.88, 120, 180, 240];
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

describe('on any display from 30 to 500 Hz', () => {
  const real = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const displays = (slowest: number) =>
    fc.record({
      hz: fc.oneof(
        real(slowest, 500),
        fc.constantFrom(...[...LOCKABLE, ...OTHERS, 480, 500].filter((hz) => hz >= slowest)),
      ),
      noiseMs: real(0, 2),
      clockStepMs: fc.constantFrom(0, 0.1, 1),
      dropped: real(0, 0.3),
      variableMs: fc.option(real(0, 8), { nil: undefined, freq: 2 }),
      seed: fc.nat(),
    });
  /** The most that game time gains on the clock in any span of the run, beyond `share` of that span, in ticks. */
  function greatestGain(frames: Frame[], share: number): number {
    let [ticks, least, greatest] = [0, Infinity, 0];
    for (const frame of frames) {
      ticks += frame.ticks;
      const lead = ticks + frame.remainder - (frame.atMs / TICK_MS) * (1 + share);
      least = Math.min(least, lead);
      greatest = Math.max(greatest, lead - least);
    }
    return greatest;
  }
  /** Counting whole ticks for 30 s is off by up to two. */
  function expectSixty(frames: Frame[]): void {
    expect(Math.abs(ticksPerSecond(frames) - 60)).toBeLessThan(0.3 + 2 / 30);
  }

  test.each(['adaptive', 'one-per-frame-auto'] as const)('%s holds 60 ticks a second within 0.5%', (name) => {
    const property = fc.property(displays(30), real(0, 8), (display, costMs) =>
      expectSixty(between(simulate(createPacer(name), { ...display, seconds: 32, tickMs: () => costMs }), 2)),
    );
    fc.assert(property, { numRuns: 300 });
  });

  test('one-per-frame holds 60 ticks a second where there are frames enough, and never runs two in one', () => {
    const property = fc.property(displays(165), real(0, 5), (display, costMs) => {
      const frames = simulate(createPacer('one-per-frame'), { ...display, seconds: 32, tickMs: () => costMs });
      expectSixty(between(frames, 2));
      expect(frames.every(({ ticks }) => ticks <= 1)).toBe(true);
    });
    fc.assert(property);
  });

  test('game time never gains on the clock by more than a lock and the jitter allow', () => {
    const property = fc.property(displays(30), (display) => {
      const frames = simulate(createPacer('adaptive'), { ...display, seconds: 10 });
      expect(greatestGain(frames, 0.005)).toBeLessThan(0.7);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    [240, 0.05, 0.2],
    [240, 0, 5],
    [500, 0.05, 0.2],
    [165, 0.2, 0.2],
    [144, 0, 12],
  ])('at %d Hz with %d of the frames dropped and ticks of %d ms, the rate is known and held', (hz, dropped, costMs) => {
    const pacer = createPacer('adaptive');
    const display = { hz, dropped, noiseMs: 0, clockStepMs: 1, seconds: 32, tickMs: () => costMs };
    expect(ticksPerSecond(between(simulate(pacer, display), 2))).toBeCloseTo(60, 0.9);
    expect(Math.abs(pacer.displayHz / hz - 1)).toBeLessThan(0.01);
  });

  test.each([300, 360, 480])('has no uneven frame at %d Hz on a clock of whole milliseconds', (hz) => {
    const frames = simulate(createPacer('adaptive'), { hz, seconds: 32, noiseMs: 0, clockStepMs: 1 });
    expect(unevenFrames(between(frames, 2), hz)).toBe(0);
  });

  test('resets on every frame earn no extra ticks', () => {
    const pacer = createPacer('adaptive');
    let ticks = 0;
    for (let frame = 0; frame < 240; frame++) {
      pacer.reset();
      ticks += pacer.ticksDue((frame * 1000) / 240);
    }
    expect(ticks).toBe(60);
  });
});

describe.each(PACER_NAMES)('%s', (name) => {
  test.each([60, 144])('reports a %d Hz display as such while a load lets 15 frames a second through', (hz) => {
    const pacer = createPacer(name);
    simulate(pacer, { hz, seconds: 20, tickMs: (nowMs) => (nowMs < 2000 ? 0.2 : 60) });
    expect(pacer.displayHz).toBeCloseTo(hz, 0);
  });

  test('does not take frames that the GPU holds up for a slow display', () => {
    const pacer = createPacer(name);
    feed(pacer, 60, 120);
    feed(pacer, 15, 120, 2000);
    expect(pacer.displayHz).toBeCloseTo(60, 1);
  });

  test('runs at the tick rate that it is given', () => {
    const frames = between(simulate(createPacer(name, 40), { hz: 144, seconds: 32 }), 2);
    expect(ticksPerSecond(frames)).toBeCloseTo(40, 1);
  });

  test('tells how far each frame is between two ticks', () => {
    const frames = simulate(createPacer(name), { hz: 75, seconds: 1, noiseMs: 0 });
    expect(frames.slice(51, 55).map(({ remainder }) => remainder.toFixed(2))).toEqual(['0.80', '0.60', '0.40', '0.20']);
  });
});

test.each([
  [143.9, 0.2, '144 100'],
  [60, 25, '30 50'],
])('at %d Hz with ticks of %d ms the frame counter reads a steady %s', (hz, costMs, reading) => {
  const readings: string[] = [];
  const meter = new FrameMeter(({ frames, speed }) =>
    readings.push(`${frames.toFixed(0)} ${(speed * 100).toFixed(0)}`),
  );
  const frames = simulate(createPacer('adaptive'), { hz, seconds: 8, noiseMs: 0, tickMs: () => costMs });
  for (const { atMs, ticks, remainder } of between(frames, 2)) meter.count(atMs, ticks, remainder);
  expect(readings).toEqual(Array(5).fill(reading));
});

describe('one-per-frame-auto', () => {
  test('runs two ticks in each frame of Low Power Mode while they are cheap', () => {
    const display = { hz: 30, seconds: 30, noiseMs: 0, clockStepMs: 1, tickMs: () => 4 };
    const frames = between(simulate(createPacer('one-per-frame-auto'), display), 2);
    expect(new Set(frames.map(({ ticks }) => ticks))).toEqual(new Set([2]));
  });

  test('runs one while they are slow, and gives way again afterwards', () => {
    const tickMs = (nowMs: number) => (nowMs < 5000 ? 12 : 4);
    const frames = simulate(createPacer('one-per-frame-auto'), { hz: 30, seconds: 10, tickMs });
    expect(ticksPerSecond(between(frames, 1, 5))).toBeCloseTo(30);
    expect(ticksPerSecond(between(frames, 6))).toBeCloseTo(60);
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

test.each(PACER_NAMES)('%s forgets time owed on reset', (name) => {
  const pacer = createPacer(name);
  feed(pacer, 60, 60);
  pacer.reset();
  expect(pacer.ticksDue(1000 + 10 * TICK_MS)).toBeLessThanOrEqual(1);
});
