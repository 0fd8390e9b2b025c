/**
 * The commands that heavy events are made of run from a table of integers, without a call each.
 * A command takes eight of them: its operation, then the slots of `LaneOp`.
 */
export const enum Op {
  /** Not compiled yet. */
  pending,
  /** Runs as a closure, outside the lane. */
  closure,
  /** Just past the last command. */
  end,
  nothing,
  jump,
  set,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  setSwitch,
  ifSwitch,
  ifVariable,
  option,
  callCommon,
}

export const enum Slot {
  id = 1,
  operandId,
  constant,
  mask,
  target,
  indent,
}

export const STRIDE_BITS = 3;

export interface LaneOp {
  op: Op;
  /** The switch, variable or common event. Switches and variables must be ones that the database has. */
  id?: number;
  /** The operand is this variable plus `constant`. Variable 0 is always zero, so no test is needed. */
  operandId?: number;
  /** For `setSwitch`, XORed into what `mask` keeps; for `ifSwitch` and `option`, the value looked for. */
  constant?: number;
  /** For `ifVariable`, one of `COMPARISON_MASKS`. */
  mask?: number;
  /** Where a jump goes, or a test that fails. */
  target?: number;
}

export const NOTHING: LaneOp = { op: Op.nothing };

/** The option that a failed test leaves for its Else. */
export const ELSE_OPTION = 1;
