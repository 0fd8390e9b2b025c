import fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, cmd, type InputOf, type If, type SetVariable } from '../../../../formats/commands';
import { add, runScript, set, turnOn, wait } from '../../../support/scripts';

type Operand = NonNullable<InputOf<typeof SetVariable>['value']>;
type Condition = NonNullable<InputOf<typeof If>['condition']>;
const OPERATIONS = ['set', 'add', 'subtract', 'multiply', 'divide', 'modulo'] as const;

test.each([
  ['divide', -7, 2, -3],
  ['divide', 7, 0, 7],
  ['modulo', -7, 3, -1],
  ['modulo', 7, 0, 0],
  ['multiply', 9_000_000, -9_000_000, -9_999_999],
  ['add', 9_999_999, 2_000_000_000, 9_999_999],
] as const)('%s of %d and %d is %d', (operation, before, value, after) => {
  expect(runScript([set(1, before), cmd.setVariable({ target: 1, operation, value })]).variable(1)).toBe(after);
});

test('2000 keeps variables to six digits', () => {
  expect(runScript(set(1, 5_000_000), { edition: 'later2000' }).variable(1)).toBe(999_999);
});

test('ids past the database work like those in it', () => {
  const numbers = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer());
  const comparisons = fc.constantFrom('==', '>=', '<=', '>', '<', '!=' as const);
  fc.assert(
    fc.property(
      fc.constantFrom(...OPERATIONS),
      comparisons,
      numbers,
      numbers,
      fc.boolean(),
      (operation, is, a, b, direct) => {
        const steps = (id: number) => {
          const value = direct ? b : ({ kind: 'variable', id: id + 1 } as const);
          const branch = block.if({ kind: 'variable', id, is, value }, add(id + 2));
          return [set(id, a), set(id + 1, b), branch, cmd.setVariable({ target: id, operation, value })];
        };
        const run = runScript([steps(1), steps(501)]);
        expect(run.variables(1, 3)).toEqual(run.variables(501, 503));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('switches are set singly, by range and through a variable', () => {
  const run = runScript([
    cmd.setSwitch({ target: { kind: 'range', from: 1, to: 3 }, to: 'on' }),
    cmd.setSwitch({ target: 2, to: 'toggle' }),
    [set(1, 900), cmd.setSwitch({ target: { kind: 'indirect', id: 1 }, to: 'toggle' })],
  ]);
  expect([1, 2, 3, 4, 900].map(run.isOn)).toEqual([true, false, true, false, true]);
});

test('each variable of a range gets a random number of its own', () => {
  const run = runScript(
    cmd.setVariable({ target: { kind: 'range', from: 1, to: 20 }, value: { kind: 'random', min: 6, max: 4 } }),
  );
  expect(new Set(run.state.variables.slice(1, 21))).toEqual(new Set([4, 5, 6]));
});

test('writes to ids that are zero, negative or absurd are ignored', () => {
  const through = (id: number) => [set(1, id), cmd.setVariable({ target: { kind: 'indirect', id: 1 }, value: 5 })];
  const run = runScript([through(0), through(-4), through(9_000_000)]);
  expect([run.state.variables[0], run.state.variables.length]).toEqual([0, 21]);
});

const background = [
  [set(2, 3), set(3, 44), turnOn(4), cmd.changeGold({ amount: 70 }), cmd.changeItems({ item: 1, amount: 2 })],
  cmd.timer({ operation: 'set', seconds: 90 }),
];

test.each<[Operand, number]>([
  [{ kind: 'indirect', id: 2 }, 44],
  [{ kind: 'item', id: 1, stat: 'held' }, 2],
  [{ kind: 'actor', id: 2, stat: 'maxHp' }, 50],
  [{ kind: 'character', id: 'hero', stat: 'facing' }, 2],
  [{ kind: 'character', id: 'hero', stat: 'screenX' }, 88],
  [{ kind: 'character', id: 'thisEvent', stat: 'y' }, 14],
  [{ kind: 'game', stat: 'gold' }, 70],
  [{ kind: 'game', stat: 'timer' }, 90],
])('reading %j gives %d', (value, expected) => {
  expect(runScript([background, cmd.setVariable({ target: 1, value })]).variable(1)).toBe(expected);
});

test.each<[Condition, boolean]>([
  [{ kind: 'switch', id: 4, is: 'off' }, false],
  [{ kind: 'timer', seconds: 90, is: '<=' }, true],
  [{ kind: 'gold', value: 71, is: '>=' }, false],
  [{ kind: 'item', id: 1, is: 'held' }, true],
  [{ kind: 'actor', id: 2, test: { kind: 'inParty' } }, false],
  [{ kind: 'actor', id: 2, test: { kind: 'named', name: 'Bo' } }, true],
  [{ kind: 'facing', character: 'hero', direction: 'down' }, true],
  [{ kind: 'riding', vehicle: 'boat' }, false],
  [{ kind: 'startedByKey' }, false],
])('the condition %j is %s', (condition, holds) => {
  expect(runScript([background, block.if(condition, set(1, 1), set(1, 2))]).variable(1)).toBe(holds ? 1 : 2);
});

test('a timer counts down whole seconds, turns pages, and stops at zero', () => {
  const pages = [{}, { needs: { flags: { timer: true }, timerSec: 1 } }];
  const steps = [cmd.timer({ operation: 'set', seconds: 3 }), cmd.timer({ operation: 'start', visible: true })];
  const run = runScript(steps, { events: [{ pages }] });
  expect(run.until(() => run.event(1).page === 2)).toBe(121);
  expect(run.ticks(60).state.timers[0]).toMatchObject({ active: false, visible: false });
});

test('Key Input answers the highest key held, or waits for a new press and times it', () => {
  const polled = runScript([wait(0), cmd.keyInput({ variable: 1, arrows: true, cancel: true })]);
  expect(polled.ticks(1, 'left', 'up', 'confirm').variable(1)).toBe(4);

  const more = { kind: 'later2003', numbers: true, timed: true, timeVariable: 2 } as const;
  const waited = runScript(cmd.keyInput({ variable: 1, wait: true, more })).ticks(30);
  expect(waited.press('confirm').variable(1)).toBe(0);
  expect(waited.press('7').variables(1, 2)).toEqual([17, 5]);
});
