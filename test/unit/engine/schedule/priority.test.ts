import { describe, expect, test } from 'vitest';
import { block, cmd } from '../../../../formats/commands';
import { start, type ProjectSpec } from '../../../support/engine';
import { add, mark, turnOff, turnOn, wait } from '../../../support/scripts';

const play = (spec: ProjectSpec) => start({ ...spec, scheduler: 'priority' });
const forever = (variable: number) => block.loop(add(variable));

describe('the worked examples', () => {
  test('one tick runs the map autorun, map parallels, the common autorun, then common parallels', () => {
    const run = play({
      events: [
        { trigger: 'parallel', run: mark(2) },
        { trigger: 'autorun', run: [mark(1), turnOn(1)] },
        { trigger: 'parallel', run: mark(3) },
      ],
      commonEvents: [
        { trigger: 'parallel', when: 1, run: mark(5) },
        { trigger: 'autorun', when: 1, run: mark(4) },
      ],
    });
    expect(run.ticks(1).variable(1)).toBe(12345);
  });

  test('a common parallel starts on the tick it is switched on, and a map parallel on the next', () => {
    const run = play({
      events: [
        { trigger: 'parallel', run: turnOn(1) },
        { trigger: 'parallel', when: 1, run: add(2) },
      ],
      commonEvents: [{ trigger: 'parallel', when: 1, run: add(3) }],
    });
    expect(run.ticks(1).variables(2, 3)).toEqual([0, 1]);
    expect(run.ticks(1).variables(2, 3)).toEqual([1, 2]);
  });

  test('within a class ids only ascend', () => {
    const run = play({
      commonEvents: [
        { run: [] },
        { trigger: 'parallel', when: 1, run: mark(2) },
        { trigger: 'parallel', run: [mark(3), turnOn(1)] },
        { trigger: 'parallel', when: 1, run: mark(4) },
      ],
    });
    expect(run.ticks(1).variable(1)).toBe(34);
    expect(run.ticks(1).variable(1)).toBe(34234);
  });

  test('waiting 0.0 s suspends an event until the next tick', () => {
    const run = play({ events: [{ trigger: 'parallel', run: [add(1), wait(0), add(2)] }] });
    const seen = [1, 2, 3, 4].map(() => run.ticks(1).variables(1, 2));
    expect(seen).toEqual([
      [1, 0],
      [1, 1],
      [2, 1],
      [2, 2],
    ]);
  });

  test('an endless loop takes all 10,000 steps of every tick, and starves the next', () => {
    const run = play({ events: [1, 2].map((variable) => ({ trigger: 'parallel', run: forever(variable) })) });
    // The Loop command, then three steps a lap.
    expect(run.ticks(3).variables(1, 2)).toEqual([10_000, 0]);
  });
});

test('nothing runs before the first tick', () => {
  expect(play({ events: [{ trigger: 'parallel', run: add(1) }] }).variable(1)).toBe(0);
});

test('the lowest autorun starves the others, and the next runs on the tick it stops qualifying', () => {
  const stopsOnThirdRun = [add(2), block.if({ kind: 'variable', id: 2, is: '>=', value: 3 }, turnOn(1))];
  const run = play({
    events: [
      { pages: [{ trigger: 'autorun', run: stopsOnThirdRun }, { when: 1 }] },
      { trigger: 'autorun', run: add(3) },
    ],
  });
  expect(run.ticks(2).variables(2, 3)).toEqual([2, 0]);
  expect(run.ticks(1).variables(2, 3)).toEqual([3, 1]);
});

test('a common autorun runs once a tick, and starves those after it', () => {
  const run = play({ commonEvents: [2, 3].map((variable) => ({ trigger: 'autorun', run: add(variable) })) });
  expect(run.ticks(4).variables(2, 3)).toEqual([4, 0]);
});

test('a waiting foreground script holds the hero, lets parallels go on, and outlives its page', () => {
  const run = play({
    events: [
      { pages: [{ trigger: 'autorun', run: [turnOn(1), wait(1), add(2)] }, { when: 1 }] },
      { trigger: 'parallel', run: add(3) },
    ],
  });
  expect(run.ticks(6, 'down').heroPlace()).toEqual([5, 5]);
  expect(run.ticks(1).variables(2, 3)).toEqual([1, 7]);
});

test('the action key makes its event runnable on the next tick', () => {
  const run = play({ events: [{ at: [5, 6], run: add(1) }] });
  expect(run.ticks(1, 'confirm').variable(1)).toBe(0);
  expect(run.ticks(1).variable(1)).toBe(1);
});

test('a map parallel whose page changes sees out the tick, and is then dropped', () => {
  const run = play({
    events: [{ pages: [{ trigger: 'parallel', run: [turnOn(1), add(1), wait(0), add(2)] }, { when: 1 }] }],
  });
  expect(run.ticks(5).variables(1, 2)).toEqual([1, 0]);
});

test('a common parallel whose switch goes off finishes its turn, then pauses where it is', () => {
  const run = play({
    events: [{ trigger: 'autorun', run: [turnOn(1), wait(1), turnOn(1), cmd.eraseEvent()] }],
    commonEvents: [{ trigger: 'parallel', when: 1, run: [turnOff(1), add(2), wait(0), add(3)] }],
  });
  expect(run.ticks(6).variables(2, 3)).toEqual([1, 0]);
  expect(run.ticks(1).variables(2, 3)).toEqual([1, 1]);
});

test('an event that used up the budget goes first, and then choosing starts from the top', () => {
  const long = block.loop(add(2), block.if({ kind: 'variable', id: 2, is: '>=', value: 2500 }, cmd.breakLoop()));
  const run = play({
    events: [
      { trigger: 'parallel', run: mark(1) },
      { trigger: 'parallel', run: [long, mark(2)] },
      { trigger: 'parallel', run: mark(3) },
    ],
  });
  expect(run.ticks(1).variable(1)).toBe(1);
  expect(run.ticks(1).variable(1)).toBe(1213);
});

test('a transition suspends the tick, which then goes on with the same event', () => {
  const run = play({
    events: [
      { trigger: 'parallel', run: [mark(1), cmd.eraseScreen(), mark(2), cmd.eraseEvent()] },
      { trigger: 'parallel', run: mark(3) },
    ],
  });
  expect(run.ticks(1).variable(1)).toBe(123);
  expect(run.state.transition.erased).toBe(true);
});
