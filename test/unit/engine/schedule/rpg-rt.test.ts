import { expect, test } from 'vitest';
import { block, cmd, move } from '../../../../formats/commands';
import { start } from '../../../support/engine';
import { add, mark, set, turnOn, wait } from '../../../support/scripts';

test('common parallels run first, then map parallels, then the foreground', () => {
  const run = start({
    events: [
      { trigger: 'autorun', run: mark(3) },
      { trigger: 'parallel', run: mark(2) },
    ],
    commonEvents: [{ trigger: 'parallel', run: [set(1, 0), mark(1)] }],
  });
  expect(run.ticks(1).variable(1)).toBe(123);
});

test('entering a map runs its parallels once before the first tick', () => {
  expect(start({ events: [{ trigger: 'parallel', run: add(1) }] }).variable(1)).toBe(1);
});

test('each script has 10,000 steps of its own', () => {
  const run = start({ events: [1, 2].map((variable) => ({ trigger: 'parallel', run: block.loop(add(variable)) })) });
  expect(run.ticks(2).variables(1, 2)).toEqual([10_000, 10_000]);
});

test('a common autorun repeats within the tick until the budget is spent', () => {
  expect(
    start({ commonEvents: [{ trigger: 'autorun', run: add(1) }] })
      .ticks(1)
      .variable(1),
  ).toBe(10_000);
});

test('a parallel event that turns its own page stops at once', () => {
  const run = start({ events: [{ pages: [{ trigger: 'parallel', run: [turnOn(1), add(1)] }, { when: 1 }] }] });
  expect(run.ticks(3).variable(1)).toBe(0);
});

test('bumping into a parallel event runs its script again', () => {
  const run = start({ events: [{ at: [5, 6], trigger: 'parallel', run: add(1) }] });
  expect(run.ticks(4, 'down').variable(1)).toBe(1 + 4 * 2);
});

test('an event in the way takes its turn first, and may step aside', () => {
  const walker = { route: [move.right], moveFrequency: 8 };
  const run = start({
    events: [
      { at: [1, 1], ...walker },
      { at: [2, 1], ...walker },
    ],
  });
  expect([run.placeOf(1), run.placeOf(2)]).toEqual([
    [2, 1],
    [3, 1],
  ]);
});

test('a transition suspends the tick in the middle of the event list', () => {
  const run = start({
    events: [
      { trigger: 'parallel', run: [wait(0), set(1, 0), mark(1), cmd.eraseScreen(), mark(2)] },
      { trigger: 'parallel', run: mark(3) },
    ],
  });
  expect(run.ticks(1).variable(1)).toBe(123);
});
