import { expect, test } from 'vitest';
import { toSave } from '../../../../engines/rm2k/saves';
import { getString, setString } from '../../../../engines/rm2k/state/strings';
import { cmd, move, type Steps } from '../../../../formats/commands';
import { Run, start, type ProjectSpec } from '../../../support/engine';

const count = (target: number) => cmd.setVariable({ target, operation: 'add', value: 1 });
const ids = (run: Run) => run.state.map.events.map(({ id }) => id);

function playing(run: Steps, { events = [], ...spec }: ProjectSpec = {}) {
  return start({
    patches: { easyRpg: 1 },
    ...spec,
    events: [{ trigger: 'autorun', run: [run, cmd.eraseEvent()] }, ...events],
  });
}

test('an event on a far tile is started', () => {
  const run = playing(cmd.triggerEventAt({ x: 9, y: 9 }), { events: [{ at: [9, 9], run: count(1) }] });
  expect(run.ticks(3).variable(1)).toBe(1);
});

test('a path leads round a wall, and its end can be waited for', () => {
  const walk = [
    cmd.findPath({ character: 2, x: 2, y: 2, mostTiles: 99, mostSteps: -1, more: [0, 8] }),
    cmd.waitForRoute({ character: 2, resultVariable: 1 }),
  ];
  const run = playing(walk, { picture: ['', '##', ' #'], events: [{ at: [0, 2] }] });
  run.until(() => run.variable(1) === 1);
  expect(run.event(2).moveRoute?.moveCommands).toEqual([move.down, move.right, move.right, move.up, move.wait]);
  expect(run.placeOf(2)).toEqual([2, 2]);
});

test('a wait gives up on a route that stays blocked', () => {
  const walk = [
    count(1),
    cmd.moveEvent({ character: 2, moves: [move.right] }),
    cmd.waitForRoute({ character: 2, mostFailures: 5, resultVariable: 1 }),
  ];
  const run = playing(walk, { picture: ['', '', ' #'], events: [{ at: [0, 2] }] });
  expect(run.ticks(4).variable(1)).toBe(1);
  expect([run.ticks(4).variable(1), run.event(2).moveRouteOverwrite]).toEqual([0, false]);
});

test.each(['rpg-rt', 'priority'] as const)('clones run their pages, through snapshots and saves (%s)', (scheduler) => {
  const spec = { scheduler, events: [{}], maps: [{ events: [{ trigger: 'parallel' as const, run: count(1) }] }] };
  const script = [cmd.cloneEvent({ map: 2, event: 1, x: 3, y: 4, newId: 7 }), cmd.destroyEvent({ event: 2 })];
  const run = playing(script, spec).ticks(3);
  const saves = new Map([[1, toSave(run.game)]]);
  const loaded = new Run(playing(script, spec).project, { start: { kind: 'save', slot: 1 }, saves });
  for (const other of [playing(script, spec).restoredFrom(run), loaded, run]) {
    const before = other.variable(1);
    expect(other.ticks(5).variable(1) - before).toBe(5);
    expect([ids(other), other.placeOf(2)]).toEqual([
      [1, 7],
      [3, 4],
    ]);
  }
});

test('a parallel event that destroys itself costs the next one no turn', () => {
  const events: ProjectSpec['events'] = [
    { trigger: 'parallel', run: [cmd.wait({ tenths: 0 }), cmd.destroyEvent({ event: 0 }), count(2)] },
    { trigger: 'parallel', run: count(1) },
  ];
  const run = playing([], { events }).ticks(4);
  expect([ids(run), run.variables(1, 2)]).toEqual([
    [1, 3],
    [5, 0],
  ]);
});

const DOCUMENT = '{"a":[1,2.5],"b":"x"}';
test.each([
  ['get', '/a/1', '2.500000', DOCUMENT],
  ['get', '/constructor', '', DOCUMENT],
  ['keys', '/', '["a","b"]', DOCUMENT],
  ['type', '/a', 'array', DOCUMENT],
  ['set', '/c/d', '7', '{"a":[1,2.5],"b":"x","c":{"d":7}}'],
  ['set', '/__proto__/d', '7', '{"a":[1,2.5],"b":"x","__proto__":{"d":7}}'],
  ['push', '/a', '7', '{"a":[1,2.5,7],"b":"x"}'],
  ['pop', '/a', '2.500000', '{"a":[1],"b":"x"}'],
  ['remove', '/a/0', '7', '{"a":[2.5],"b":"x"}'],
])('JSON: %s %s', (name, text, result, document) => {
  const operation = ['get', 'set', 'length', 'keys', 'type', 'remove', 'push', 'pop'].indexOf(name);
  const path = { kind: 'literal', length: text.length };
  const run = playing(
    cmd.processJson({ operation, text, path, document: { kind: 'string', id: 1 }, targetKind: 2, target: 2 }),
  );
  setString(run.game, 1, DOCUMENT);
  setString(run.game, 2, '7');
  run.ticks(1);
  expect([getString(run.game, 2), getString(run.game, 1)]).toEqual([result, document]);
});

test('a flag turns a patch on for the lines after it, or is named', () => {
  const write = (name: string) => cmd.comment({ text: `@write_text ${name}, 0, 0, x` });
  const run = playing([
    write('a'),
    cmd.setPatchFlag({ name: 'DynRPG', value: 1 }),
    write('b'),
    cmd.setPatchFlag({ patch: 1, value: 1 }),
  ]).ticks(1);
  expect(run.state.texts.written.map(({ name }) => name)).toEqual(['b']);
  expect(run.texts('warning')).toEqual([expect.stringContaining('cannot set the patch flag destiny')]);
});

test('one screen of the menu opens by command', () => {
  expect(
    playing(cmd.openMenuScreen({ screen: 203, member: 1 }))
      .ticks(1)
      .scene(),
  ).toBe('equipment');
});
