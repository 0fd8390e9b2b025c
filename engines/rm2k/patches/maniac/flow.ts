import { ManiacWait } from '../../../../formats/commands/maniac';
import { waitTicksFor } from '../../script';
import { replace, type PatchCommands } from '../command-set';
import { numberOf } from './operands';

const wait = replace(ManiacWait, ({ time, inTicks }) => (game, thread) => {
  const amount = numberOf(game, time);
  thread.waitTicks = Math.max(0, inTicks ? amount || 1 : waitTicksFor(amount));
  return 'next';
});

export const flowCommands: PatchCommands = { replaced: [wait] };
