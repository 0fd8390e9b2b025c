import { describe, expect, test } from 'vitest';
import { cmd, move } from '../../../../formats/commands';
import type { MoveCommand } from '../../../../formats/lcf';
import { start, type ProjectSpec } from '../../../support/engine';
import { add, runScript, set, turnOn } from '../../../support/scripts';

/** The row below the hero, who starts at 5, 5. */
const below = (...rows: string[]) => ['', '', '', '', '', '', ...rows.map((row) => `.....${row}`)];

describe('the hero', () => {
  test('takes eight ticks a step, and stops at walls, people and the edge', () => {
    const run = start({ picture: below('#'), events: [{ at: [6, 5] }] });
    expect(run.walk('down', 'right').heroPlace()).toEqual([5, 5]);
    expect(run.ticks(17, 'left').heroPlace()).toEqual([2, 5]);
    expect(run.ticks(60, 'left').heroPlace()).toEqual([0, 5]);
  });

  test('comes round the other side of a looping map, with the camera following', () => {
    const run = start({ scrollType: 3, width: 30 });
    const before = run.state.camera.x;
    expect(run.ticks(48, 'left').heroPlace()).toEqual([29, 5]);
    expect(run.state.camera.x).toBe(before - 6 * 256);
  });

  test('follows the arrow pressed last, and stands still between opposite ones', () => {
    expect(start().ticks(8, 'down').ticks(8, 'down', 'left').heroPlace()).toEqual([4, 6]);
    expect(start().ticks(8, 'left', 'right').heroPlace()).toEqual([5, 5]);
  });

  test('talks across counters, and the event turns to answer', () => {
    const run = start({ picture: below('=', '='), events: [{ at: [5, 8], run: [add(1), cmd.wait({ tenths: 1 })] }] });
    expect(run.press('confirm').variable(1)).toBe(1);
    expect(run.event(1).facing).toBe(0);
    expect(run.ticks(10).event(1).facing).toBe(2);
  });

  test('sets off a floor event on arriving, and a level one on bumping into it', () => {
    const touch = (variable: number) => ({ trigger: 'playerTouch', run: add(variable) }) as const;
    const run = start({
      events: [
        { at: [5, 6], layer: 'below', ...touch(1) },
        { at: [5, 7], ...touch(2) },
      ],
    });
    expect(run.ticks(7, 'down').variables(1, 2)).toEqual([0, 0]);
    expect(run.ticks(2, 'down').variables(1, 2)).toEqual([1, 1]);
  });

  test('crosses water on a floor event that looks like an open tile', () => {
    const bridge = { at: [5, 6] as [number, number], layer: 'below', characterName: '', characterIndex: 2 } as const;
    expect(
      start({ picture: below('~'), events: [bridge] })
        .walk('down')
        .heroPlace(),
    ).toEqual([5, 6]);
  });

  test('is hurt by harmful ground, but never killed', () => {
    const run = start({ change: ({ terrains }) => void (terrains[0].damage = 30) });
    expect([run.walk('up').state.actors[0].currentHp, run.walk('up').state.actors[0].currentHp]).toEqual([20, 1]);
  });
});

describe('a route', () => {
  const follow = (moves: MoveCommand[], spec: ProjectSpec = {}, skippable = false) =>
    runScript(cmd.moveEvent({ character: 'hero', moves, skippable }), spec).ticks(60);

  test('waits at an obstacle unless it is skippable', () => {
    const blocked = { picture: below('#') };
    expect(follow([move.down, move.left], blocked).heroPlace()).toEqual([5, 5]);
    expect(follow([move.down, move.left], blocked, true).heroPlace()).toEqual([4, 5]);
  });

  test('jumps over walls, and goes through them when told to', () => {
    const blocked = { picture: below('#') };
    expect(follow([move.beginJump, move.down, move.down, move.right, move.endJump], blocked).heroPlace()).toEqual([
      6, 7,
    ]);
    expect(follow([move.throughOn, move.down], blocked).heroPlace()).toEqual([5, 6]);
  });

  test('goes diagonally round one blocked corner, keeping a facing that fits', () => {
    expect(follow([move.downRight], { picture: below('#') }).state.hero).toMatchObject({ x: 6, y: 6, facing: 2 });
  });

  test('changes speed, looks and switches on the way', () => {
    const run = follow([
      move.speedUp,
      move.lockFacing,
      move.up,
      move.moreTransparent,
      move.changeGraphic('Cat', 2),
      move.switchOn(3),
    ]);
    expect(run.state.hero).toMatchObject({
      y: 4,
      facing: 2,
      moveSpeed: 5,
      transparency: 1,
      spriteName: 'Cat',
      moveRouteOverwrite: false,
    });
    expect(run.isOn(3)).toBe(true);
  });

  test('that repeats and never moves does not hang', () => {
    const run = start({ events: [{ moveFrequency: 8, route: [move.turnRight, move.beginJump, move.up] }] });
    expect(run.ticks(10).placeOf(1)).toEqual([0, 0]);
  });
});

describe('an event', () => {
  const placesOver = (moveType: number, spec: ProjectSpec = {}) => {
    const run = start({ ...spec, events: [{ at: [5, 9], moveType, moveFrequency: 8, moveSpeed: 6 }] });
    return Array.from({ length: 400 }, () => run.ticks(1).placeOf(1));
  };

  test('paces between the obstacles at both ends', () => {
    const rows = placesOver(2).map(([, y]) => y);
    expect([Math.min(...rows), Math.max(...rows)]).toEqual([6, 14]);
  });

  test('wanders both ways at random', () => {
    const places = placesOver(1);
    expect(new Set(places.map(([x]) => x)).size).toBeGreaterThan(3);
    expect(new Set(places.map(([, y]) => y)).size).toBeGreaterThan(3);
  });

  test('chases the hero, and fires its touch trigger on catching up', () => {
    const run = start({ events: [{ at: [12, 9], moveType: 4, moveFrequency: 8, trigger: 'eventTouch', run: add(1) }] });
    run.until(() => run.variable(1));
    const [x, y] = run.placeOf(1);
    expect(Math.abs(x - 5) + Math.abs(y - 5)).toBe(1);
  });

  test('shows the last page whose conditions hold, and without one is not in the way', () => {
    const needs = { flags: { variable: true }, variableId: 1, variableValue: 5, compareOperator: 0 };
    const events = [{ at: [5, 6] as [number, number], pages: [{ when: 1 }, { needs }] }];
    expect(start({ events }).walk('down').heroPlace()).toEqual([5, 6]);
    expect(runScript([turnOn(1), set(1, 5)], { events }).event(1).page).toBe(2);
    expect(runScript([turnOn(1), set(1, 6)], { events }).event(1).page).toBe(1);
    expect(runScript([turnOn(1), set(1, 6)], { events, edition: 'later2000' }).event(1).page).toBe(2);
  });
});

describe('vehicles', () => {
  const parked = (name: 'boat' | 'airship', y: number, mapId = 1): ProjectSpec => ({
    picture: below('~', '~'),
    change: (_, tree) => void Object.assign(tree.start, { [`${name}MapId`]: mapId, [`${name}X`]: 5, [`${name}Y`]: y }),
  });

  test('a boat is boarded from the shore, keeps to water, and is left for the other shore', () => {
    const run = start(parked('boat', 6)).press('confirm').ticks(8);
    expect(run.walk('down', 'down').heroPlace()).toEqual([5, 7]);
    expect(run.press('confirm').ticks(8).heroPlace()).toEqual([5, 8]);
    expect([run.state.travel.vehicle, run.state.vehicles[0].y]).toEqual([0, 7]);
  });

  test('a boat on another map cannot be boarded', () => {
    expect(start(parked('boat', 6, 2)).press('confirm').state.travel.vehicle).toBe(0);
  });

  test('the airship flies over water, and lands only where it may', () => {
    const run = start(parked('airship', 5)).press('confirm').ticks(32).walk('down');
    expect(run.press('confirm').ticks(70).state.hero.flying).toBe(true);
    expect(run.walk('left').press('confirm').ticks(32).state.hero).toMatchObject({
      x: 4,
      y: 6,
      flying: false,
      moveSpeed: 4,
    });
  });
});
