import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { attachProbe, type Game, type Probe } from '../../../../engines/rm2k';
import { roll } from '../../../../engines/rm2k/state/dice';
import { getSwitch, getVariable, setSwitch, setVariable } from '../../../../engines/rm2k/state/memory';
import { choosePage } from '../../../../engines/rm2k/world/page-conditions';
import { block, cmd, SetSwitch, SetVariable, type Steps, type Target } from '../../../../formats/commands';
import type { EventCommand } from '../../../../formats/lcf';
import { start, type EventSpec, type Run } from '../../../support/engine';
import { add, runScript, set, wait } from '../../../support/scripts';

const OPERATIONS = ['set', 'add', 'subtract', 'multiply', 'divide', 'modulo'] as const;
const range = (from: number, to: number) => ({ kind: 'range', from, to }) as const;
const kind = <K extends string>(name: K) => fc.constant(name);

// The database has 20 of each, so most ids start outside it.
const id = fc.integer({ min: -1, max: 90 });
const number = fc.oneof(
  fc.integer({ min: -3, max: 90 }),
  fc.integer({ min: -20_000_000, max: 20_000_000 }),
  fc.integer(),
);
const target = fc.oneof(
  fc.record({ kind: fc.constantFrom('single', 'indirect'), id }),
  fc.record({ kind: kind('range'), from: fc.integer({ min: -1, max: 50 }), to: id }),
);
const operand = fc.oneof(
  fc.record({ kind: kind('constant'), value: number }),
  fc.record({ kind: fc.constantFrom('variable', 'indirect'), id }),
  fc.record({ kind: kind('random'), min: number, max: number }),
  fc.record({ kind: kind('random'), min: id, max: fc.nat(2 ** 21) }),
  fc.constant({ kind: 'character', id: 'hero', stat: 'x' } as const),
);
const write = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ target, operation: fc.constantFrom(...OPERATIONS), value: operand }).map(cmd.setVariable),
  },
  fc.record({ target, to: fc.constantFrom('on', 'off', 'toggle') }).map(cmd.setSwitch),
);

/** Events whose pages watch ids in and past the database. Turning to a wandering page rolls the dice. */
const WATCHERS: EventSpec[] = [3, 17, 17, 44, 80].map((watched, index) => ({
  pages: [
    {},
    { when: watched, moveType: 1 },
    { needs: { flags: { item: index % 2 === 0, timer: index % 2 === 1 }, itemId: 1, timerSec: index } },
    { needs: { flags: { variable: true }, variableId: watched, variableValue: 5, compareOperator: index + 1 } },
  ],
}));

/** Enough work on ranges for the vector loops to take over. */
const WARM_UP = Array.from({ length: 210 }, () => cmd.setVariable({ target: range(101, 200), value: 7 }));

function idsOf(game: Game, which: Target): number[] {
  if (which.kind === 'range')
    return Array.from({ length: which.to - which.from + 1 }, (_, at) => which.from + at).filter((at) => at > 0);
  return which.kind === 'unknown' ? [] : [which.kind === 'single' ? which.id : getVariable(game, which.id)];
}

/** What a command means, one id at a time. */
function writePlainly(game: Game, command: EventCommand): void {
  if (command.code === SetSwitch.code) {
    const { target, to } = SetSwitch.decode(command);
    for (const at of idsOf(game, target)) setSwitch(game, at, to === 'toggle' ? !getSwitch(game, at) : to === 'on');
    return;
  }
  const { target, operation, value } = SetVariable.decode(command);
  for (const at of idsOf(game, target)) {
    let b = game.state.hero.x;
    if (value.kind === 'constant') b = value.value;
    if (value.kind === 'variable') b = getVariable(game, value.id);
    if (value.kind === 'indirect') b = getVariable(game, getVariable(game, value.id));
    if (value.kind === 'random') b = roll(game, Math.min(value.min, value.max), Math.max(value.min, value.max));
    const a = getVariable(game, at);
    const [divide, modulo] = b === 0 ? [a, 0] : [Math.trunc(a / b), a % b];
    const results = { set: b, add: a + b, subtract: a - b, multiply: a * b, divide, modulo, unknown: a };
    setVariable(game, at, results[operation]);
  }
}

/** An indirect write can grow the list to a million, which is slow to compare whole. */
function summary(cells: Int32Array | Uint8Array) {
  const sum = createHash('md5').update(cells).digest('hex');
  return { length: cells.length, first: cells.subarray(0, 201).join(), sum };
}

function expectPlainResults(warmUp: EventCommand[], numRuns: number): void {
  const stored = fc.array(number, { minLength: 100, maxLength: 100 });
  const property = fc.property(fc.option(stored), fc.array(write, { maxLength: 6 }), (values, commands) => {
    const [fast, plain] = [[warmUp, commands], []].map((steps) =>
      start({ events: [{ trigger: 'autorun', run: [steps, wait(9)] }] }),
    );
    // A save can hold values past the game's limit.
    if (values) for (const { state } of [fast, plain]) state.variables = Int32Array.of(0, ...values);
    fast.ticks(1);
    for (const command of [...warmUp.slice(0, 1), ...commands]) writePlainly(plain.game, command);
    const memoryOf = ({ state }: Run) => [summary(state.variables), summary(state.switches), state.dice];
    expect(memoryOf(fast)).toEqual(memoryOf(plain));
  });
  fc.assert(property, { seed: 1, numRuns });
}

test('writes give what they would one id at a time', () => expectPlainResults([], 400));

test('so do the vector loops', () => {
  const instances = vi.spyOn(WebAssembly, 'Instance');
  onTestFinished(() => instances.mockRestore());
  expectPlainResults(WARM_UP, 400);
  expect(instances.mock.results.filter(({ type }) => type === 'return').length).toBeGreaterThanOrEqual(400);
});

test('ranges work where WebAssembly is refused', () => {
  const memories = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('refused');
  });
  onTestFinished(() => memories.mockRestore());
  expectPlainResults(WARM_UP, 20);
  expect(memories).toHaveBeenCalledTimes(20);
});

function watching(run: Run, more: Partial<Probe>): Run {
  const ignore = () => {};
  const probe = { turnStarts: ignore, turnEnds: ignore, refreshStarts: ignore, refreshEnds: ignore };
  attachProbe(run.game, { ...probe, beforeCommand: () => false, ...more });
  return run;
}

test.each(['rpg-rt', 'priority'] as const)(
  'under %s, scripts run at full speed as they do step by step',
  (scheduler) => {
    const condition = fc.oneof(
      fc.record({ kind: kind('switch'), id, is: fc.constantFrom('on', 'off') }),
      fc.record({ kind: kind('variable'), id, is: fc.constantFrom('==', '>=', '<', '!='), value: number }),
      fc.record({ kind: kind('gold'), value: fc.nat(9) }),
    );
    const others = [
      cmd.callEvent({ target: { kind: 'commonEvent', id: 1 } }),
      cmd.changeGold({ amount: 1 }),
      cmd.changeItems({ amount: 1 }),
      cmd.changeItems({ operation: 'remove', amount: 9 }),
      cmd.timer({ seconds: 2 }),
      wait(0),
    ];
    const { steps } = fc.letrec<{ steps: Steps; step: Steps }>((tie) => ({
      steps: fc.array(tie('step'), { maxLength: 4 }),
      step: fc.oneof(
        { maxDepth: 2 },
        { weight: 4, arbitrary: write },
        fc.constantFrom(...others),
        fc.tuple(condition, tie('steps'), tie('steps')).map((parts) => block.if(...parts)),
      ),
    }));
    const property = fc.property(steps, steps, steps, (first, second, called) => {
      const events: EventSpec[] = [
        ...WATCHERS,
        { pages: [{ trigger: 'parallel', run: first }, { when: 17 }] },
        {
          trigger: 'parallel',
          run: block.loop(second, add(95), block.if({ kind: 'variable', id: 95, is: '>', value: 9 }, cmd.breakLoop())),
        },
      ];
      const spec = { scheduler, events, commonEvents: [{ run: [called, cmd.exitEvent()] }] };
      const fast = start(spec).ticks(3);
      const stateOf = ({ state }: Run) => ({
        ...state,
        variables: summary(state.variables),
        switches: summary(state.switches),
      });
      expect(stateOf(fast)).toEqual(stateOf(watching(start(spec), { wrote() {} }).ticks(3)));
      const due = fast.game.content.maps.get(1)!.events.map(({ pages }) => choosePage(fast.game, pages));
      expect(fast.state.map.events.map(({ page }) => page)).toEqual(due);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  },
);

test('a probe sees every command and every write', () => {
  const seen: string[] = [];
  const steps = [
    set(1, 30),
    cmd.setVariable({ target: { kind: 'indirect', id: 1 }, value: { kind: 'game', stat: 'gold' } }),
    cmd.setVariable({ target: range(19, 21), value: { kind: 'random', min: 1, max: 6 } }),
    cmd.setVariable({ target: range(2, 3), value: 0 }),
    cmd.setSwitch({ target: range(20, 21), to: 'off' }),
    wait(9),
  ];
  watching(start({ events: [{ trigger: 'autorun', run: steps }] }), {
    beforeCommand: (_thread, { pc }) => seen.push(`${pc}:`) < 0,
    wrote: (what, at) => void seen.push(what[0] + at),
  }).ticks(1);
  expect(seen.join(' ')).toBe('0: v1 1: v30 2: v19 v20 v21 3: v2 v3 4: s20 s21 5:');
});

test('a range that holds its own operand uses the new value from there on', () => {
  const steps = [
    cmd.setVariable({ target: range(1, 5), value: 1 }),
    cmd.setVariable({ target: range(1, 5), operation: 'add', value: { kind: 'variable', id: 3 } }),
  ];
  expect(runScript(steps).variables(1, 2, 3, 4, 5)).toEqual([2, 2, 2, 3, 3]);
});
