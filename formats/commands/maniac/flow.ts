import { Wait } from '../families';
import { flag } from '../field';
import { maniacForm, number } from './operands';

export const ManiacWait = maniacForm(
  Wait,
  'maniacWait',
  ([, unit = 0, mode = 0]) => unit === 256 || (unit !== 1 && mode !== 0),
  {
    time: number(2, 0),
    inTicks: flag(1, { bit: 8 }),
  },
);
