import { expect, test } from 'vitest';
import { advanceWaits } from '../../../../engines/rm2k/script/waits';
import { createThread } from '../../../../engines/rm2k/state/thread';
import { block, cmd, type Steps } from '../../../../formats/commands';
import { start } from '../../../support/engine';
import { add, wait } from '../../../support/scripts';

const say = block.say('ab\\^');
const waitForKey = cmd.wait({ tenths: 0, untilKey: true });
const otherSpeaks = [wait(1), say];

type Case = [string, 'autorun' | 'parallel', Steps, number, { other?: Steps; presses?: number[] }?];

test.for<Case>([
  ['a wait of 0.0 s', 'autorun', wait(0), 2],
  ['a wait of 0.1 s', 'autorun', wait(1), 7],
  ['a wait of 0.5 s', 'parallel', wait(5), 30],
  ['its message', 'autorun', say, 12],
  ['its message', 'parallel', say, 19],
  ['two messages', 'autorun', [say, say], 17],
  ['two messages', 'parallel', [say, say], 37],
  ["a wait and another's message", 'autorun', wait(5), 41, { other: otherSpeaks }],
  ["a wait and another's message", 'parallel', wait(5), 30, { other: otherSpeaks }],
  ['a new press', 'autorun', waitForKey, 5, { presses: [1, 5] }],
  ['a press with no window up', 'parallel', waitForKey, 40, { other: otherSpeaks, presses: [10, 40] }],
])('after %s, an event of the %s kind goes on at the right tick', ([, trigger, steps, expected, rest = {}]) => {
  const { other = [], presses = [] } = rest;
  const run = start({
    events: [
      { trigger, run: [steps, add(1), cmd.eraseEvent()] },
      { trigger: 'parallel', run: [other, cmd.eraseEvent()] },
    ],
  });
  let tick = 0;
  while (run.variable(1) === 0 && tick < 100) run.ticks(1, ...(presses.includes(++tick) ? (['confirm'] as const) : []));
  expect(tick).toBe(expected);
});

test('a requested scene stops only a script that has had a command, and freezes its wait', () => {
  const { game, state } = start();
  state.stage.request = { kind: 'menu' };
  const thread = { ...createThread('mapParallel', 1), waitTicks: 3, steps: 1 };
  expect([advanceWaits(game, thread), thread.waitTicks]).toEqual(['scene', 3]);
  thread.steps = 0;
  expect([advanceWaits(game, thread), thread.waitTicks]).toEqual(['wait', 2]);
});

test('boarding holds the foreground alone', () => {
  const { game, state } = start();
  state.travel.boarding = true;
  expect(advanceWaits(game, createThread('foreground'))).toBe('vehicle');
  expect(advanceWaits(game, createThread('mapParallel', 1))).toBeUndefined();
});

test('a wait that is over makes way for the next on the same tick', () => {
  const keyWait = { buttons: 1, variableId: 1, timeVariableId: 0, ticks: 0 };
  const thread = { ...createThread('foreground'), waitsForMovement: true, keyWait };
  expect([advanceWaits(start().game, thread), thread.waitsForMovement, keyWait.ticks]).toEqual(['key', false, 1]);
});
