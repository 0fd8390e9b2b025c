import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { NO_OPTION, type CallFrame } from '../state/thread';
import { writeFlagsOf } from '../state/watchers';
import type { Reader, Test } from './behaviour';
import * as Op from './opcodes';

/** The commands that heavy events are made of compile to a row of integers, and run without a call each. */
export interface Instruction {
  op: number;
  /** The switch, variable or common event. */
  id?: number;
  /** The operand is this variable plus `constant`. Variable 0 is always zero, so one form serves both kinds. */
  operandId?: number;
  /** For `setSwitch`, XORed into what `extra` keeps; for `ifSwitch` and `option`, the value looked for. */
  constant?: number;
  /** For a comparison, one of `COMPARISON_MASKS`; for `compute`, the operator; for a random operand, its top. */
  extra?: number;
  /** Where a jump goes, or a test that fails. */
  target?: number;
  /** Any of `INDIRECT_ID`, `INDIRECT_OPERAND` and `RANDOM_OPERAND`. */
  mode?: number;
  /** For `compute` and `test`. It may warn, but not make the thread wait. */
  call?: Reader | Test;
}

/** `id` names the variable that holds the id. */
export const INDIRECT_ID = 1;
/** The operand is the id of the variable to read. */
export const INDIRECT_OPERAND = 2;
/** The operand is rolled, from `constant` to `extra`. */
export const RANDOM_OPERAND = 4;

// Where each field of an instruction sits in its row. The operation comes first.
export const ID = 1;
export const OPERAND_ID = 2;
export const CONSTANT = 3;
export const EXTRA = 4;
export const TARGET = 5;
export const INDENT = 6;
export const MODE = 7;
export const ROW_BITS = 3;
const ROW = 8;

export const NOTHING: Instruction = { op: Op.nothing };

/** The option that a failed test leaves for its Else. */
export const ELSE_OPTION = 1;

export function encode(code: Int32Array, index: number, instruction: Instruction, indent: number): void {
  const at = index << ROW_BITS;
  code[at] = instruction.op;
  code[at | ID] = Math.max(0, instruction.id ?? 0);
  code[at | OPERAND_ID] = Math.max(0, instruction.operandId ?? 0);
  code[at | CONSTANT] = instruction.constant ?? 0;
  code[at | EXTRA] = instruction.extra ?? 0;
  code[at | TARGET] = (instruction.target ?? 0) << ROW_BITS;
  code[at | INDENT] = indent;
  code[at | MODE] = instruction.mode ?? 0;
}

/**
 * Runs instructions until `allowed` steps are spent, and returns the steps left. It stops early, in front of any that
 * needs a call: one below `Op.nothing`, or a write that is watched or outside the stored ids.
 *
 * It is one loop with no call in it, because V8 then keeps the arrays' addresses in registers.
 */
export function runBytecode(game: Game, frame: CallFrame, code: Int32Array, allowed: number): number {
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = writeFlagsOf(game);
  const path = frame.branchPath;
  const count = variables.length | 0;
  const limit = game.content.rules.variableLimit | 0;
  const lowest = -limit | 0;
  let at = frame.pc << ROW_BITS;
  let left = allowed | 0;

  for (; left > 0; left = (left - 1) | 0) {
    const op = code[at];
    let id = code[at | ID];

    if (op >= Op.set) {
      const mode = code[at | MODE];
      if ((mode & INDIRECT_ID) !== 0) id = id < count ? variables[id] : 0;
      if (id < 1 || id >= count || variableFlags[id] !== 0) break;
      const operandId = code[at | OPERAND_ID];
      let operand = ((operandId < count ? variables[operandId] : 0) + code[at | CONSTANT]) | 0;
      if (mode > INDIRECT_ID) {
        if (mode >= RANDOM_OPERAND) operand = roll(game, operand, code[at | EXTRA]) | 0;
        else operand = operand > 0 && operand < count ? variables[operand] : 0;
      }
      // The same sums as `operate`, kept apart so that one large product does not turn them all into floats.
      let value = variables[id];
      if (op === Op.set) value = operand;
      else if (op === Op.add) value += operand;
      else if (op === Op.subtract) value -= operand;
      else if (op === Op.modulo) {
        // Counters that wrap are mostly in range already, and dividing is slow.
        if (value < 0 || value >= operand) value = (value % operand) | 0;
      } else if (op === Op.multiply) {
        const product = value * operand;
        value = product > limit ? limit : product < lowest ? lowest : product | 0;
      } else if (operand === -1) value = 0 - value;
      else if (operand !== 0) value = (value / operand) | 0;
      variables[id] = value > limit ? limit : value < lowest ? lowest : value;
      at = (at + ROW) | 0;
    } else if (op === Op.nothing) {
      at = (at + ROW) | 0;
    } else if (op === Op.ifVariable) {
      const operandId = code[at | OPERAND_ID];
      const operand = ((operandId < count ? variables[operandId] : 0) + code[at | CONSTANT]) | 0;
      const value = id < count ? variables[id] : 0;
      const passed = (code[at | EXTRA] & (value < operand ? 1 : value === operand ? 2 : 4)) !== 0;
      path[code[at | INDENT]] = passed ? NO_OPTION : ELSE_OPTION;
      at = passed ? (at + ROW) | 0 : code[at | TARGET];
    } else if (op === Op.jump) {
      at = code[at | TARGET];
    } else if (op === Op.option) {
      const indent = code[at | INDENT];
      const taken = path[indent] === code[at | CONSTANT];
      if (taken) path[indent] = NO_OPTION;
      at = taken ? (at + ROW) | 0 : code[at | TARGET];
    } else if (op === Op.ifSwitch) {
      const passed = (id < switches.length ? switches[id] : 0) === code[at | CONSTANT];
      path[code[at | INDENT]] = passed ? NO_OPTION : ELSE_OPTION;
      at = passed ? (at + ROW) | 0 : code[at | TARGET];
    } else if (op === Op.setSwitch) {
      if (code[at | MODE] !== 0) id = id < count ? variables[id] : 0;
      if (id < 1 || id >= switches.length || switchFlags[id] !== 0) break;
      switches[id] = (switches[id] & code[at | EXTRA]) ^ code[at | CONSTANT];
      at = (at + ROW) | 0;
    } else {
      break;
    }
  }
  frame.pc = at >> ROW_BITS;
  return left;
}
