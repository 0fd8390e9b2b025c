import { expect, test } from 'vitest';
import { fuzz } from '../fuzz/harness';
import { TARGETS } from '../fuzz/targets';

/** `npm run fuzz` goes on from the same seeds to 100,000. */
const INPUTS = 300;

test.each(Object.keys(TARGETS))(
  '%s: mutants are read or refused, with no crash, hang or runaway allocation',
  (name) => {
    const { failures, accepted } = fuzz(TARGETS[name](), INPUTS);
    expect(failures).toEqual([]);
    expect(accepted).toBeGreaterThan(0);
  },
);

test('the harness notices a parser that crashes', () => {
  const { failures } = fuzz(
    { samples: [new Uint8Array(8)], parse: (bytes) => new DataView(bytes.buffer).getFloat64(0) },
    INPUTS,
  );
  expect(failures[0]).toMatch(/^seed \d+: RangeError/);
});
