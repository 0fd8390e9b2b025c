import * as Op from './ops';

export * as Op from './ops';
export * as Slot from './slots';

export const STRIDE_BITS = 3;

/** The commands that heavy events are made of run from a table of integers, without a call each. */
export interface LaneOp {
  op: number;
  /** The switch, variable or common event. Switches and variables must be ones that the database has. */
  id?: number;
  /** The operand is this variable plus `constant`. Variable 0 is always zero, so no test is needed. */
  operandId?: number;
  /** For `setSwitch`, XORed into what `mask` keeps; for `ifSwitch` and `option`, the value looked for. */
  constant?: number;
  /** For the tests, one of `COMPARISON_MASKS`. */
  mask?: number;
  /** Where a jump goes, or a test that fails. */
  target?: number;
}

export const NOTHING: LaneOp = { op: Op.nothing };

/** The option that a failed test leaves for its Else. */
export const ELSE_OPTION = 1;
