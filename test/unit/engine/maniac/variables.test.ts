import { describe, expect, test } from 'vitest';
import { cmd } from '../../../../formats/commands';
import { evaluate, runManiac, stored } from '../../../support/maniac';

const [INT_MAX, INT_MIN] = [2 ** 31 - 1, -(2 ** 31)];
const GIVEN = evaluate('v[1..4] = [7, 1, -3, 54321]');

describe('expressions', () => {
  test.each([
    ['1 + 2 * 3 - 8 / 3', 5],
    ['v[4] % 10000 / 100', 43],
    ['v[v[2]] << 2 | 1', 29],
    ['2147483647 + v[1]', INT_MAX],
    ['-2147483647 * 2', INT_MIN],
    ['v[1] / 0 + v[1] % 0', 14],
    ['-1 >> 12', 0xfffff],
    ['!v[1] + !0 * 2 + ~0', 1],
    ['v[3] < 0 && v[1] != 7 ? 1 : 2', 2],
    ['[5, 6, 7][2]', 7],
    ['pow(2, 31)', INT_MIN],
    ['sqrt(2, 1000) + sqrt(-9, 1)', 1411],
    ['sin(30, 1, 100) * 100 + cos(60, 0, 100)', 4950],
    ['atan2(-1, 0, 10)', -900],
    ['muldiv(2000000000, 2000000000, 2100000000)', 1904761904],
    ['divmul(7, 2, 3) + clamp(9, 1, 5) + between(3, 1, 3) + lerp(0, 100, 1, 4)', 41],
    ['sum(1, 3) * 100 + amax(1, 3) * 10 + amin(1, 3)', 567],
    ['member(0, 15) + actor(9, 0) + event(10001, 1) * 10 + event(10005, 6) * 100', 151],
    ['misc(10)', 200102],
    ['misc(11)', 30405],
    ['misc(13)', 200128],
  ])('%s is %d', (text, value) => {
    expect(runManiac([GIVEN, evaluate(text, 10)]).variable(10)).toBe(value);
  });

  test('run as the editor stores them', () => {
    const run = runManiac([evaluate('v[51] = 54321'), stored(10220, [0, 1, 0, 0, 21, 3, 17314867, 655360563, 25601])]);
    expect(run.variable(1)).toBe(43);
  });

  test('assign to ranges, fill what is missing with zero, and skip the side that is not needed', () => {
    const run = runManiac([
      GIVEN,
      evaluate('v[5..7] = 9'),
      evaluate('v[5..7] = v[1..2]'),
      evaluate('(s[1..2] = [0, -4]) && (v[8] = 1)'),
    ]);
    expect([...run.variables(5, 6, 7, 8), run.isOn(1), run.isOn(2)]).toEqual([7, 1, 0, 0, false, true]);
  });

  test('turn a page before the next command', () => {
    const events = [{ pages: [{}, { needs: { flags: { variable: true }, variableId: 5, variableValue: 3 } }] }];
    expect(runManiac(evaluate('v[5] += 3'), { events }).event(2).page).toBe(2);
  });

  test('name a target', () => {
    const set = cmd.maniacSetVariable({
      target: { kind: 'expression', id: 'v[1] + 2' },
      value: { kind: 'expression', value: 'v[4] - 1' },
    });
    expect(runManiac([GIVEN, set]).variable(9)).toBe(54320);
  });
});

describe('Control Variables', () => {
  test.each([
    [{ maniac: 1 }, [INT_MAX, INT_MIN]],
    [{ maniac: 2 }, [9_999_999, -9_999_999]],
  ])('keeps to the range of %o', (patches, values) => {
    const change = (target: number, operation: 'add' | 'subtract') =>
      Array(2).fill(cmd.setVariable({ target, operation, value: INT_MAX }));
    expect(runManiac([change(1, 'add'), change(2, 'subtract')], { patches }).variables(1, 2)).toEqual(values);
  });

  test.each([
    ['xor', [0, 1, 1, 8, 0, 5], [2, 1, -3]],
    ['a shift that keeps the sign', [2, 2, 0, 10, 1, 2], [3, 1, -3]],
    ['a reversed range', [1, 3, 2, 1, 0, 10], [7, 11, 7]],
    ['a range in variables', [3, 2, 2, 0, 18, 3, 1], [3, 1, -3]],
    ['a wide shift', [0, 1, 0, 0, 19, 9, 2, 31, 1], [INT_MAX, 1, -3]],
    ['a choice of two', [0, 2, 0, 0, 20, 3, 1, 5, 3, 9, 0x101], [7, -3, -3]],
    ['an actor in a variable', [0, 1, 0, 0, 5, 2, 15, 1], [1, 1, -3]],
    ['an unknown operand', [0, 1, 0, 0, 40], [7, 1, -3]],
  ])('takes %s', (_, parameters, values) => {
    expect(runManiac([GIVEN, stored(10220, parameters)]).variables(1, 2, 3)).toEqual(values);
  });

  test('a reversed range of switches is put in order', () => {
    const run = runManiac(stored(10210, [1, 3, 2, 0]));
    expect([1, 2, 3].map(run.isOn)).toEqual([false, true, true]);
  });

  test('the pf variant runs more commands in a tick', () => {
    const counting = [cmd.label({ label: 1 }), evaluate('v[1] + 1', 1), cmd.jumpToLabel({ label: 1 })];
    expect(
      [{}, { maniacPf: 1 }].map((more) => runManiac(counting, { patches: { maniac: 1, ...more } }).variable(1)),
    ).toEqual([3333, 66667]);
  });
});

test.each([
  ['copyTo', 1, 3, 2, [4, 4, 2, 3, 10, 20]],
  ['copyFrom', 1, 2, 5, [10, 20, 3, 1, 10, 20]],
  ['swap', 1, 2, 5, [10, 20, 3, 1, 4, 2]],
  ['add', 2, 3, 1, [4, 6, 9, 10, 10, 20]],
  ['sortUp', 1, 4, 0, [1, 2, 3, 4, 10, 20]],
  ['sortUpWith', 1, 2, 5, [2, 4, 3, 1, 20, 10]],
  ['reverse', 2, 3, 0, [4, 1, 3, 2, 10, 20]],
  ['countFrom', 1, 3, -1, [-1, 0, 1, 1, 10, 20]],
  ['dereference', 5, 2, 3, [4, 2, 3, 1, 3, 4]],
  ['fill', 0, 3, 9, [4, 2, 3, 1, 10, 20]],
] as const)('an array operation: %s', (operation, first, count, other, values) => {
  const run = runManiac([
    evaluate('v[1..6] = [4, 2, 3, 1, 10, 20]'),
    cmd.changeArray({ operation, first, count, other }),
  ]);
  expect(run.variables(1, 2, 3, 4, 5, 6)).toEqual(values);
});
