import { describe, expect, test } from 'vitest';
import { AnimationType, type Character } from '../../../../engines/rm2k/state/character';
import { forceRoute } from '../../../../engines/rm2k/world';
import { releaseRoute } from '../../../../engines/rm2k/world/forced-routes';
import { move } from '../../../../formats/commands';
import type { MoveCommand } from '../../../../formats/lcf';
import { start, type EventSpec, type Run } from '../../../support/engine';

const { up, right, down, left, downRight, forward, faceLeft, turnRight, turnLeft, beginJump, endJump } = move;
const WALL_ABOVE = [...Array<string>(9).fill(''), '..........#'];

type Options = { frequency?: number; repeat?: boolean; skippable?: boolean };
type View = (event: Character) => string;

/** An event at 10, 10 that takes eight ticks a step and has a wall above it. */
function walker(spec: EventSpec = {}): Run {
  return start({ picture: WALL_ABOVE, events: [{ at: [10, 10], moveSpeed: 4, moveFrequency: 3, ...spec }] });
}

function forced(moveCommands: MoveCommand[], options: Options = {}, spec?: EventSpec): Run {
  const { frequency = 8, repeat = false, skippable = false } = options;
  const run = walker(spec);
  forceRoute(run.event(1), { moveCommands, repeat, skippable }, frequency);
  return run;
}

/** The ticks on which the view of the event changes, and what to. */
function changes(run: Run, ticks: number, view: View): string {
  const lines: string[] = [];
  for (let tick = 1; tick <= ticks; tick++) {
    const before = view(run.event(1));
    const after = view(run.ticks(1).event(1));
    if (after !== before) lines.push(`${tick}: ${after}`);
  }
  return lines.join('; ');
}

const progress: View = ({ x, y, facing, moveRouteIndex, moveRouteOverwrite }) =>
  `${x},${y} ${'URDL'[facing]} ${moveRouteOverwrite ? moveRouteIndex : 'free'}`;

describe('a forced route', () => {
  test.each<[string, MoveCommand[], Options, string]>([
    ['ends on arrival', [right, right], {}, '1: 11,10 R 1; 9: 12,10 R 2; 16: 12,10 R free'],
    ['rests between steps', [right, right], { frequency: 6 }, '1: 11,10 R 1; 17: 12,10 R 2; 24: 12,10 R free'],
    ['rests half as long after a turn', [faceLeft], { frequency: 6 }, '1: 10,10 L 1; 5: 10,10 L free'],
    ['waits twenty ticks', [move.wait], {}, '1: 10,10 D 1; 21: 10,10 D free'],
    ['stays at a blocked step', [up, right], {}, '1: 10,10 U 0'],
    ['skips a blocked step', [up, right], { skippable: true }, '1: 11,10 R 2; 8: 11,10 R free'],
    ['goes forward diagonally', [downRight, forward], {}, '1: 11,11 D 1; 9: 12,12 D 2; 16: 12,12 D free'],
    ['adds up a jump', [beginJump, right, right, down, endJump], {}, '1: 12,11 R 5; 11: 12,11 R free'],
    [
      'steers in a jump',
      [beginJump, faceLeft, forward, turnLeft, forward, endJump],
      {},
      '1: 9,11 D 6; 11: 9,11 D free',
    ],
    ['stays at a blocked jump', [beginJump, up, endJump, right], {}, '1: 10,10 U 0'],
    ['drops a jump with no end', [beginJump, right, right], {}, '1: 10,10 D free'],
  ])('%s', (_, moves, options, expected) => {
    expect(changes(forced(moves, options), 40, progress)).toBe(expected);
  });

  test('turns to face a wall that blocks Forward', () => {
    const run = forced([forward]);
    run.event(1).direction = 0;
    expect(changes(run, 3, progress)).toBe('1: 10,10 U 0');
  });

  test('that takes no time goes round once a tick', () => {
    expect(changes(forced([turnRight], { repeat: true }), 3, progress)).toBe(
      '1: 10,10 L 0; 2: 10,10 U 0; 3: 10,10 R 0',
    );
  });

  test('that starts inside a jump stops after one entry more than it has', () => {
    const run = forced([move.moreTransparent, beginJump, faceLeft, up, endJump], { repeat: true, skippable: true });
    run.event(1).moveRouteIndex = 4;
    expect(run.ticks(1).event(1)).toMatchObject({ moveRouteIndex: 1, moveRouteFinished: true, transparency: 3 });
  });

  test('gives back the frequency from before the first of two routes', () => {
    const event = forced([right]).event(1);
    forceRoute(event, { moveCommands: [left], repeat: false, skippable: false }, 6);
    expect(event).toMatchObject({ moveFrequency: 6, maxStopCount: 8, stopCount: 65535 });
    releaseRoute(event);
    expect(event).toMatchObject({ moveFrequency: 3, maxStopCount: 64 });
  });
});

describe('an event of its own accord', () => {
  const place: View = ({ x, y }) => `${x},${y}`;

  test('starts the new route from its first entry when a switch in the old one turns the page', () => {
    const page = { moveSpeed: 4, moveFrequency: 8 };
    const pages = [
      { ...page, route: [right, move.switchOn(1), right] },
      { ...page, when: 1, route: [left, left] },
    ];
    expect(changes(walker({ pages }), 20, place)).toBe('9: 10,10; 17: 9,10');
  });

  test('turns back from a wall after trying for twenty ticks', () => {
    const run = walker({ moveType: 2, characterDirection: 0 });
    run.event(1).stopCount = 64;
    expect(changes(run, 30, place)).toBe('21: 10,11');
  });
});

describe('walking frames', () => {
  const frame: View = ({ animFrame }) => `${animFrame}`;

  test.each<[keyof typeof AnimationType, number, MoveCommand[], string]>([
    ['walking', 0, [right], '6: 2; 14: 3'],
    ['walking', 5, [right, right, right], '1: 2; 7: 3; 13: 0; 19: 1'],
    ['walking', 5, [right, beginJump, right, endJump], '1: 2; 7: 3; 9: 1'],
    ['stepping', 0, [right, right], '6: 2; 12: 3; 20: 0; 28: 1; 36: 2'],
    ['frozenStep', 0, [right], ''],
  ])('of a %s event, from a count of %i', (type, animCount, moves, expected) => {
    const run = forced(moves, {}, { animationType: AnimationType[type] });
    run.event(1).animCount = animCount;
    expect(changes(run, 40, frame)).toBe(expected);
  });

  test('give way to turning clockwise in a spinning event', () => {
    const run = walker({ animationType: AnimationType.spinning, moveSpeed: 3 });
    run.event(1).animCount = 0;
    expect(changes(run, 40, ({ facing }) => 'URDL'[facing])).toBe('12: L; 24: U; 36: R');
  });
});
