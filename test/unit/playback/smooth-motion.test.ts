import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { draw, snapshot } from '../../../engines/rm2k';
import { setSwitch } from '../../../engines/rm2k/state/memory';
import { cmd, move, type Steps } from '../../../formats/commands';
import { ListEncoder } from '../../../playback/raster/wire';
import { wantsSmoothMotion } from '../../../renderer/player/play-settings';
import { ENDLESS, Screening, steps, type Shown } from '../../support/drawn-motion';
import type { ProjectSpec } from '../../support/engine';
import { wait } from '../../support/scripts';

const HZ = 150;
/** The hero's usual two pixels a tick. */
const WALK = (2 * 60) / HZ;
const SKY = { parallaxFlag: true, parallaxName: 'Sky', parallaxLoopX: true, parallaxLoopY: true };

/** A game that has faded in. Its script starts with the first of the frames that a test reads. */
function settled(spec: ProjectSpec, script: Steps = [], blends = true): Screening {
  const once = { trigger: 'parallel' as const, when: 1, characterName: '', run: [script, cmd.eraseEvent()] };
  const screening = new Screening({ ...spec, events: [...(spec.events ?? []), once] }, blends);
  screening.frames(HZ, HZ, () => undefined);
  setSwitch(screening.run.game, 1, true);
  return screening;
}

function track(screening: Screening, image: Shown, frames: number, axis: 'x' | 'y' = 'x'): number[] {
  return screening.frames(HZ, frames, () => screening.placeOf(image)[axis]);
}

/** The different values, to a tenth of a pixel. */
const kinds = (values: number[]) =>
  [...new Set(values.map((value) => Math.round(value * 10) / 10 + 0))].sort((a, b) => a - b);

function walking(spec: ProjectSpec, script?: Steps, direction: 'left' | 'right' | 'up' | 'down' = 'right'): Screening {
  const screening = settled(spec, script);
  screening.held = [direction];
  screening.frames(HZ, HZ, () => undefined);
  return screening;
}

describe('between ticks', () => {
  test.each([
    ['right', 'x', -WALK],
    ['left', 'x', WALK],
    ['down', 'y', -WALK],
    ['up', 'y', WALK],
  ] as const)(
    'walking %s round a looping map scrolls alike on every frame, under a hero who stays put',
    (way, axis, step) => {
      const screening = walking(ENDLESS, [], way);
      expect(kinds(steps(track(screening, 'ChipSet/Tiles', 4 * HZ, axis), 16))).toEqual([step]);
      expect(new Set(track(screening, 'CharSet/Ann', 4 * HZ, axis)).size).toBe(1);
    },
  );

  test('without blending the same walk stops and starts', () => {
    const screening = walking(ENDLESS);
    screening.session.blends = false;
    expect(kinds(steps(track(screening, 'ChipSet/Tiles', HZ), 16))).toEqual([-2, 0]);
  });

  test.each(['CharSet/People', 'Picture/Sun'] as const)(
    '%s does not slip against the ground that it is on',
    (image) => {
      const sun = cmd.showPicture({ picture: 1, file: 'Sun', at: { x: 280, y: 100 }, scrollsWithMap: true });
      const screening = walking({ ...ENDLESS, events: [{ at: [16, 3] }] }, sun);
      const gaps = screening.frames(
        HZ,
        HZ / 2,
        () => screening.placeOf(image).x - screening.placeOf('ChipSet/Tiles').x,
      );
      expect([...new Set(steps(gaps, 16).map(Math.abs))]).toEqual([0]);
    },
  );

  test('the panorama follows at its own pace', () => {
    expect(kinds(steps(track(walking({ ...ENDLESS, ...SKY }), 'Panorama/Sky', 5 * HZ), 64))).toEqual([-WALK / 2]);
  });

  test('the slowest walker moves on every frame, by less than a pixel', () => {
    const screening = settled({ events: [{ at: [2, 2], moveSpeed: 1, moveFrequency: 8, route: [move.right] }] });
    expect(kinds(steps(track(screening, 'CharSet/People', HZ).slice(5)))).toEqual([0.1]);
  });

  test('a jump rises and falls in steps of under a tick', () => {
    const jump = cmd.moveEvent({ character: 1, moves: [move.beginJump, move.right, move.right, move.endJump] });
    const rises = steps(track(settled({ events: [{ at: [2, 4], moveSpeed: 3 }] }, jump), 'CharSet/People', HZ, 'y'));
    expect([Math.min(...kinds(rises)), Math.max(...kinds(rises))]).toEqual([-1.6, 1.6]);
  });

  test('a spinning picture turns on every frame', () => {
    const spin = cmd.showPicture({ picture: 1, file: 'Sun', at: { x: 99, y: 99 }, effect: 'rotate', effectPower: 5 });
    const screening = settled({}, spin);
    const angles = screening.frames(HZ, HZ, () => screening.turnOf('Picture/Sun')).slice(10);
    expect(kinds(steps(angles, 256))).toEqual([2]);
  });

  test('a picture glides, but not from where it was before it was shown again', () => {
    const show = (x: number) => cmd.showPicture({ picture: 1, file: 'Sun', at: { x, y: 100 } });
    const glide = cmd.movePicture({ picture: 1, at: { x: 280, y: 100 }, tenths: 3 });
    const places = track(settled({}, [show(40), wait(2), show(100), glide]), 'Picture/Sun', HZ).slice(5);
    const gliding = places.filter((x) => x > 20 && x < 260);
    expect(gliding[0]).toBe(90);
    expect(kinds(steps(gliding).slice(4))).toEqual([4]);
  });
});

describe('a cut is never blended', () => {
  const places = (screening: Screening, image: Shown) => kinds(track(screening, image, HZ).slice(5));

  test('an event that is put on the next tile', () => {
    const put = cmd.placeEvent({ character: 1, at: { x: 3, y: 2 } });
    expect(places(settled({ events: [{ at: [2, 2] }] }, [wait(2), put]), 'CharSet/People')).toEqual([28, 44]);
  });

  test.each([1, 2])('a teleport by one tile to map %d', (map) => {
    const here = { width: 40, events: [{ at: [15, 2] as [number, number] }] };
    const screening = settled({ ...here, maps: [here], change: (_, tree) => (tree.start.partyX = 15) }, [
      wait(2),
      cmd.teleport({ map, x: 16, y: 5 }),
    ]);
    expect(places(screening, 'CharSet/People').filter((x) => !Number.isNaN(x))).toEqual([124, 140]);
  });

  test('a picture that is moved in no time', () => {
    const script = [
      cmd.showPicture({ picture: 1, file: 'Sun', at: { x: 40, y: 100 } }),
      wait(2),
      cmd.movePicture({ picture: 1, at: { x: 56, y: 100 }, tenths: 0 }),
    ];
    expect(places(settled({}, script), 'Picture/Sun')).toEqual([20, 36]);
  });

  test('a state that is loaded, however near it is', () => {
    const screening = walking(ENDLESS);
    screening.frames(HZ, 1, () => undefined);
    const state = snapshot(screening.run.game);
    screening.frames(HZ, 5, () => undefined);
    screening.session.timeline.jumpTo(state);
    screening.session.redraw();
    screening.session.frame(screening.timeMs);
    expect(screening.list.whole).toBeUndefined();
  });

  test.each([
    ['rewinding', ({ session }: Screening) => session.setRewinding(true)],
    ['fast-forward', ({ session }: Screening) => (session.speed = 4)],
    ['a pause', ({ session }: Screening) => (session.paused = true)],
  ])('%s shows whole ticks', (_, begin) => {
    const screening = walking(ENDLESS);
    expect(screening.list.whole).toBeDefined();
    begin(screening);
    expect(screening.frames(HZ, 20, () => screening.list.whole).filter(Boolean)).toEqual([]);
  });
});

test('play goes on after a pause without a step back', () => {
  const screening = walking(ENDLESS);
  const places = [true, false].flatMap((paused) => {
    screening.session.paused = paused;
    return track(screening, 'ChipSet/Tiles', 20);
  });
  expect(kinds(steps(places, 16))).toEqual([-WALK, 0]);
});

test('a still picture is drawn once a tick', () => {
  const screening = settled({});
  screening.listsShown = 0;
  screening.frames(HZ, HZ, () => undefined);
  expect(screening.listsShown).toBeLessThanOrEqual(61);
});

test('states, screenshots and what goes over the wire are as without blending, through a transition too', () => {
  const script = [wait(5), cmd.eraseScreen({ transition: 'mosaic' }), cmd.showScreen()];
  const [blended, plain] = [true, false].map((blends) => {
    const screening = settled({ ...ENDLESS, ...SKY, events: [{ at: [9, 3], moveType: 1 }] }, script, blends);
    const encoder = new ListEncoder();
    screening.held = ['right'];
    const frames = screening.frames(HZ, 2 * HZ, () =>
      createHash('md5')
        .update(encoder.encode(draw(screening.run.game).list))
        .digest('hex'),
    );
    return { frames, state: snapshot(screening.run.game) };
  });
  expect(blended).toEqual(plain);
});

test.each([
  ['auto', 0, false],
  ['auto', 30, false],
  ['auto', 59.94, false],
  ['auto', 120, false],
  ['auto', 240, false],
  ['auto', 50, true],
  ['auto', 75, true],
  ['auto', 144, true],
  ['auto', 165, true],
  ['on', 60, true],
  ['off', 144, false],
] as const)('the setting %s at %d Hz blends: %s', (choice, hz, expected) => {
  expect([false, true].map((wasOn) => wantsSmoothMotion(choice, hz, wasOn))).toEqual([expected, expected]);
});
