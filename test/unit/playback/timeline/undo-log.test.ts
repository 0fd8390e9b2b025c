import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../../../playback/packing';
import { UndoLog } from '../../../../playback/timeline/undo-log';

const { tree } = fc.letrec((tie) => ({
  tree: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.integer({ min: 0, max: 2 }), fc.double(), fc.constantFrom(null, true, 'text')),
    fc.uint8Array({ maxLength: 2 }),
    fc.int32Array({ maxLength: 2 }),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('tree'),
  ),
}));
const seeded = { seed: 1, numRuns: 500 };

test('undoing the logs leads back through every earlier state', () => {
  const walksBack = fc.property(fc.array(tree, { minLength: 2, maxLength: 6 }), (states) => {
    const mirror = structuredClone(states[0]) as object;
    const logs = states.slice(1).map((state) => UndoLog.update(mirror, state as object));
    for (let at = logs.length; at >= 0; at--) {
      expect(mirror).toEqual(states[at]);
      logs[at - 1]?.undo();
    }
  });
  fc.assert(walksBack, seeded);
});

test('a log weighs what changed, not what the state holds', () => {
  const live = { events: Array.from({ length: 1000 }, (_, id) => ({ id, x: 0 })), variables: new Int32Array(5000) };
  const mirror = structuredClone(live);
  live.events[7].x = live.variables[9] = 1;
  expect(UndoLog.update(mirror, live).bytes).toBeLessThan(200);
});

test('plain data comes through packing unchanged', () => {
  fc.assert(
    fc.property(tree, (value) => void expect(unpack(pack(value))).toEqual(value)),
    seeded,
  );
});
