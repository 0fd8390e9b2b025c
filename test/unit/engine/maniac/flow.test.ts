import { describe, expect, test } from 'vitest';
import { cmd, move } from '../../../../formats/commands';
import { start } from '../../../support/engine';
import { branchOf, evaluate, loopOf, runManiac, setText, stored } from '../../../support/maniac';

const count = cmd.setVariable({ target: 1, operation: 'add', value: 1 });

test.each([
  [{ maniac: 1 }, 7],
  [{}, 1],
])('a wait counts ticks only with the patch (%o)', (patches, passes) => {
  const run = start({
    patches,
    events: [{ trigger: 'parallel', run: [count, cmd.maniacWait({ time: 2, inTicks: true })] }],
  });
  expect(run.ticks(20).variable(1)).toBe(passes);
});

describe('loops', () => {
  /** Variable 2 gets a digit for each pass: its index. */
  const note = evaluate('v[2] * 10 + v[1]', 2);

  test.each([
    [{ kind: 'times', count: 3 }, 2, 9012],
    [{ kind: 'times', count: 0 }, 0, 9],
    [{ kind: 'countUp', from: 3, to: 5 }, 5, 9345],
    [{ kind: 'countDown', from: 2, to: 1 }, 1, 921],
    [{ kind: 'while', a: { kind: 'variable', id: 1 }, is: '<', b: 3 }, 3, 90123],
    [{ kind: 'doWhile', a: 1, is: '==', b: 2 }, 0, 90],
  ] as const)('%o', (repeat, ...values) => {
    const run = runManiac([evaluate('9', 2), loopOf(cmd.maniacLoop({ repeat, indexVariable: 1 }), note)]);
    expect(run.variables(1, 2)).toEqual(values);
  });

  test.each([
    [{}, [3, 3]],
    [{ continues: true }, [6, 3]],
    [{ outerLoops: 1 }, [1, 0]],
    [{ continues: true, outerLoops: 1 }, [3, 0]],
  ])('a break with %o', (options, values) => {
    const times = (passes: number) => cmd.maniacLoop({ repeat: { kind: 'times', count: passes } });
    const inner = loopOf(
      times(2),
      count,
      branchOf(cmd.if({ condition: { kind: 'gold' } }), cmd.maniacBreakLoop(options)),
      loopOf(times(1), evaluate('v[1] = -99')),
    );
    expect(runManiac(loopOf(times(3), inner, evaluate('v[2] += 1'))).variables(1, 2)).toEqual(values);
  });
});

test.each([
  [[1, 1, 2, 2, 0], '', true],
  [[5, 2, 0, 0, 1], '', true],
  [[5, 1, 0, 0, 1], '', false],
  [[12, 0], '', false],
  [[13, 2, 0], '', true],
  [[14, 2, 0, 7, 4], '', false],
  [[15, 0, 1, 0, 0], 'koma', false],
  [[15, 1, 2, 0, 256], 'koma', true],
  [[15, 0, 1, 0, 2], 'om', true],
  [cmd.maniacIf({ condition: { kind: 'expression', value: 'v[1] > 6' } }).parameters, '', true],
  [cmd.maniacIf({ condition: { kind: 'expression', value: 'v[1] -= 7' } }).parameters, '', false],
])('the condition %j %s is %s', (parameters, text, holds) => {
  const given = [evaluate('v[1..2] = [7, s[1] = 1]'), setText(1, 'Koma')];
  expect(runManiac([given, branchOf(stored(12010, parameters, text), evaluate('s[9] = 1'))]).isOn(9)).toBe(holds);
});

describe('calls', () => {
  test('a common event by a variable', () => {
    const run = runManiac([evaluate('1', 5), stored(12330, [3, 5]), stored(12330, [3, 6])], {
      commonEvents: [{ run: count }],
    });
    expect(run.variable(1)).toBe(1);
  });

  test.each([
    { kind: 'variables', first: 5, count: 3 },
    { kind: 'values', list: '0, 0, v[7]' },
    { kind: 'expressions', list: '0, 0, 5 * 5' },
  ] as const)('a command with %o', (numbers) => {
    expect(runManiac([evaluate('25', 7), cmd.callCommand({ command: 10310, numbers })]).state.party.gold).toBe(25);
  });

  test('a command that waits holds its caller', () => {
    const run = runManiac([cmd.callCommand({ command: 11410, numbers: { kind: 'values', list: '1' } }), count]);
    expect(run.until(() => run.variable(1))).toBe(6);
  });
});

test('any event can be erased and brought back', () => {
  const erase = (event: number, restore = false) => cmd.maniacEraseEvent({ event, restore });
  const run = runManiac([erase(2), erase(3), erase(3, true)], { events: [{}, {}] });
  expect([run.event(2).active, run.event(3).active]).toEqual([false, true]);
});

test('system functions open screens, and can be forbidden', () => {
  expect(runManiac(cmd.systemFunction({ function: 'menu' })).scene()).toBe('menu');
  expect(runManiac(cmd.forbidFunctions({ menu: true })).state.system).toMatchObject({
    saveAllowed: true,
    menuAllowed: false,
  });
});

describe('stock commands take values from memory', () => {
  const given = [evaluate('v[1..4] = [2, 70, 1, 3]'), setText(2, 'Bell')];

  test('anew on each run', () => {
    const sound = stored(11550, [1, 120, 1, 0x1022, 1], 'Unused');
    const run = runManiac([
      given,
      loopOf(cmd.maniacLoop({ repeat: { kind: 'times', count: 2 } }), sound, evaluate('v[2] += 5')),
    ]);
    expect(run.cues('sound')).toMatchObject(
      [70, 75].map((volume) => ({ sound: { name: 'Bell', volume, tempo: 120, balance: 2 } })),
    );
  });

  test('for amounts, places and names', () => {
    const steps = [stored(10310, [0, 2, 1]), stored(10860, [2, 2, 3, 4]), stored(10610, [3, 0x11, 2])];
    const run = runManiac([given, steps], { events: [{}] });
    expect([run.state.party.gold, run.placeOf(2), run.state.actors[0].name]).toEqual([70, [2, 1], 'Bell']);
  });

  test('for a route, which further commands lengthen', () => {
    const route = cmd.maniacMoveEvent({ character: { kind: 'variable', id: 1 }, moves: [move.down] });
    const more = [stored(3027, [0x10, 0, 1, 4]), stored(3027, [0, 5, 0, 2]), stored(3027, [0, 3, -1, 2])];
    const run = runManiac([given, route, more], { events: [{ at: [8, 8] }] }).ticks(200);
    expect([run.placeOf(2), run.event(2).moveSpeed]).toEqual([[10, 11], 6]);
  });

  test("for a shop's goods", () => {
    const run = runManiac([given, cmd.maniacOpenShop({ first: 3, count: 1 })]);
    expect(run.state.stage.scenes.at(-1)).toMatchObject({ kind: 'shop', goods: [1] });
  });
});

test('a choice can have more than four options, and keeps its cancel branch', () => {
  const options = [0, 1, 2, 3, 4, 5, 6].map((index) => [
    cmd.choiceOption({ text: index === 4 ? '' : `Option ${index}`, index }),
    { ...evaluate(String(10 + index), 1), indent: 1 },
  ]);
  const asked = () => runManiac([cmd.showChoices({ cancel: 'branch' }), options, cmd.endChoices()]).read();
  expect(asked().press('up', 'up', 'confirm').ticks(5).variable(1)).toBe(15);
  expect(asked().press('cancel').ticks(5).variable(1)).toBe(14);
});

test('further terms lead the lines about a new level', () => {
  const terms = { levelUp: 'rose to', level: 'level', maniacLevelUpA: 'Look,', maniacLevelUpC: '!' };
  const levelUp = cmd.changeLevel({ actors: 1, amount: 1, showMessage: true });
  const run = runManiac(levelUp, { change: (database) => void Object.assign(database.terms, terms) });
  expect(run.texts('dialogue')).toEqual(['Look, Ann rose to  level 2!']);
});
