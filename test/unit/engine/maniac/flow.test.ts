import { expect, test } from 'vitest';
import { cmd } from '../../../../formats/commands';
import { start } from '../../../support/engine';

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
