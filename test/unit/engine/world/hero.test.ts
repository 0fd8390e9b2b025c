import { describe, expect, test } from 'vitest';
import { forceRoute, startPan } from '../../../../engines/rm2k/world';
import { isWalkable } from '../../../../engines/rm2k/world/passage';
import { TileFlag } from '../../../../engines/rm2k/world/tiles';
import { move } from '../../../../formats/commands';
import type { MoveCommand } from '../../../../formats/lcf';
import { start, type ProjectSpec, type Run } from '../../../support/engine';
import { add } from '../../../support/scripts';

function lead(run: Run, ...moveCommands: MoveCommand[]): Run {
  forceRoute(run.state.hero, { moveCommands, repeat: false, skippable: false }, 8);
  return run;
}

function startAt(partyX: number, partyY: number, spec: ProjectSpec): Run {
  return start({ ...spec, change: (_, tree) => void Object.assign(tree.start, { partyX, partyY }) });
}

describe('the ground', () => {
  const { anySide: open, above } = TileFlag;

  test.each<[floorEvent: number | null, upper: number, lower: number, expected: boolean]>([
    [open, 0, 0, true],
    [0, open, open, false],
    [above, open | above, open, true],
    [null, open, 0, true],
    [null, open | above, 0, false],
    [null, above, open, false],
  ])('with flags %s, %i and %i from the top down is walkable: %s', (floorEvent, upper, lower, expected) => {
    const run = start({
      events: floorEvent === null ? [] : [{ at: [2, 2], layer: 'below', characterName: '', characterIndex: 2 }],
      change({ chipsets: [chipset] }) {
        chipset.passableDataUpper[2] = floorEvent ?? 0;
        chipset.passableDataUpper[0] = upper;
        chipset.passableDataLower[18] = lower;
      },
    });
    expect(isWalkable(run.game, 2, 2, TileFlag.up)).toBe(expected);
  });
});

describe('the hero', () => {
  test('reaches over three counters, but not four', () => {
    const talks = (counters: number) => {
      const picture = ['', ...Array<string>(counters).fill('=')];
      return startAt(0, 0, { picture, events: [{ at: [0, counters + 1], run: add(1) }] })
        .press('confirm')
        .variable(1);
    };
    expect([talks(3), talks(4)]).toEqual([1, 0]);
  });

  test('opens the menu once the step is over', () => {
    const run = start().ticks(2, 'right').ticks(1, 'cancel').ticks(5);
    expect(run.state.travel.menuCalling).toBe(true);
    expect(run.ticks(1).state.travel.menuCalling).toBe(false);
    expect(run.ticks(1).scene()).not.toBe('map');
  });

  test('jumps across the seam of a looping map from outside it', () => {
    const { right, beginJump, endJump } = move;
    const run = lead(startAt(19, 5, { scrollType: 2 }), beginJump, right, right, right, endJump).ticks(1);
    expect(run.state.hero).toMatchObject({ x: 2, beginJumpX: -1, jumping: true });
  });

  test('counts the terrain of each step towards a battle, on maps that have any', () => {
    const counted = (encounterSteps: number) =>
      start({ info: { encounterSteps } }).walk('up', 'up').state.travel.totalEncounterRate;
    expect([counted(250), counted(0)]).toEqual([200, 0]);
  });
});

describe('the camera', () => {
  const midMap = () => startAt(20, 15, { width: 40, height: 30 });
  const corners = (run: Run, ticks: number) => Array.from({ length: ticks }, () => run.ticks(1).state.camera.x);

  test('keeps pace with a step', () => {
    expect(corners(lead(midMap(), move.right), 9)).toEqual([2848, 2880, 2912, 2944, 2976, 3008, 3040, 3072, 3072]);
  });

  test('ends a jump on a whole tile', () => {
    const run = lead(midMap(), move.beginJump, move.right, move.right, move.endJump);
    expect(corners(run, 11).slice(-3)).toEqual([3248, 3296, 3328]);
  });

  test('leaves a pan into the edge of the map unfinished', () => {
    const run = midMap();
    run.state.camera.x = 5120 - 40;
    startPan(run.game, 1, 1, 3);
    expect(corners(run, 4)).toEqual([5096, 5112, 5120, 5120]);
    expect(run.state.camera.panCurrentX).toBe(2264);
  });
});
