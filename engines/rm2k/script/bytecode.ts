import type { Reader, CommandHandler, Predicate } from './behaviour';
import * as Op from './opcodes';

/** The commands that heavy events are made of compile to a few integers, and run without a call each. */
export interface Instruction {
  op: number;
  /** The switch, variable or common event. */
  id?: number;
  /** The operand is this variable or, without one, `constant`. */
  operandId?: number;
  /** For `setSwitch`, XORed into what `extra` keeps; for `ifSwitch` and `option`, the value looked for. */
  constant?: number;
  /** For a comparison, one of `COMPARISON_MASKS`; for a random operand, its top. */
  extra?: number;
  /** Where a jump goes, or a test that fails. */
  target?: number;
  /** `INDIRECT_ID` or not, and at most one of the kinds of operand below. */
  mode?: number;
  /** For `handler`, `test` and a computed operand. Only a handler may write, or make the thread wait. */
  call?: Reader | Predicate | CommandHandler;
}

/** `id` names the variable that holds the id. */
export const INDIRECT_ID = 1;
/** The operand is the id of the variable to read. */
export const INDIRECT_OPERAND = 2;
/** The operand is rolled, from `constant` to `extra`. */
export const RANDOM_OPERAND = 4;
/** The operand is what `call` returns. */
export const COMPUTED_OPERAND = 8;

export const NOTHING: Instruction = { op: Op.nothing };

/** The option that a failed test leaves for its Else. */
export const ELSE_OPTION = 1;

/**
 * A line of a compiled script: its instruction, linked to the lines that can come next. V8 reads the fields of such
 * objects faster than a typed array, where it checks the bounds of every read.
 */
export class CompiledLine {
  op: number = Op.pending;
  id = 0;
  operandId = 0;
  constant = 0;
  extra = 0;
  mode = 0;
  indent = 0;
  next: CompiledLine = this;
  target: CompiledLine = this;
  call: Instruction['call'] = undefined;
  pc = 0;
}
