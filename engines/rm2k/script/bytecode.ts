import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { NO_OPTION, type CallFrame } from '../state/thread';
import { writeFlagsOf } from '../state/watchers';
import type { Reader, Step, Test } from './behaviour';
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
  /** For a comparison, one of `COMPARISON_MASKS`; for `compute`, the operator; for a random operand, its top. */
  extra?: number;
  /** Where a jump goes, or a test that fails. */
  target?: number;
  /** Any of `INDIRECT_ID`, `INDIRECT_OPERAND` and `RANDOM_OPERAND`. */
  mode?: number;
  /** For `handler`, `compute` and `test`. Only a handler may make the thread wait. */
  call?: Reader | Test | Step;
}

/** `id` names the variable that holds the id. */
export const INDIRECT_ID = 1;
/** The operand is the id of the variable to read. */
export const INDIRECT_OPERAND = 2;
/** The operand is rolled, from `constant` to `extra`. */
export const RANDOM_OPERAND = 4;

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

/**
 * Runs instructions until `allowed` steps are spent, and returns the steps left. It stops early, in front of any that
 * needs a call: one below `Op.nothing`, or a write that is watched or outside the stored ids.
 *
 * It is one loop with no call in it, because V8 then keeps the arrays' addresses in registers.
 */
export function runBytecode(game: Game, frame: CallFrame, first: CompiledLine, allowed: number): number {
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = writeFlagsOf(game);
  const path = frame.branchPath;
  const count = variables.length | 0;
  const limit = game.content.rules.variableLimit | 0;
  const lowest = -limit | 0;
  let line = first;
  let left = allowed | 0;

  for (; left > 0; left = (left - 1) | 0) {
    const { op } = line;
    let { id } = line;

    if (op >= Op.set) {
      const { mode, operandId } = line;
      let operand = line.constant | 0;
      if (operandId !== 0) operand = operandId < count ? variables[operandId] : 0;
      if (mode !== 0) {
        if ((mode & INDIRECT_ID) !== 0) id = id < count ? variables[id] : 0;
        if (id < 1 || id >= count || variableFlags[id] !== 0) break;
        if (mode >= RANDOM_OPERAND) operand = roll(game, operand, line.extra) | 0;
        else if (mode >= INDIRECT_OPERAND) operand = operand > 0 && operand < count ? variables[operand] : 0;
      } else if (id >= count || variableFlags[id] !== 0) break;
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
      line = line.next;
    } else if (op === Op.nothing) {
      line = line.next;
    } else if (op === Op.ifVariable) {
      const { operandId } = line;
      const operand = operandId === 0 ? line.constant | 0 : operandId < count ? variables[operandId] : 0;
      const value = id < count ? variables[id] : 0;
      const passed = (line.extra & (value < operand ? 1 : value === operand ? 2 : 4)) !== 0;
      path[line.indent] = passed ? NO_OPTION : ELSE_OPTION;
      line = passed ? line.next : line.target;
    } else if (op === Op.jump) {
      line = line.target;
    } else if (op === Op.option) {
      const { indent } = line;
      const taken = path[indent] === line.constant;
      if (taken) path[indent] = NO_OPTION;
      line = taken ? line.next : line.target;
    } else if (op === Op.ifSwitch) {
      const passed = (id < switches.length ? switches[id] : 0) === line.constant;
      path[line.indent] = passed ? NO_OPTION : ELSE_OPTION;
      line = passed ? line.next : line.target;
    } else if (op === Op.setSwitch) {
      if (line.mode !== 0) id = id < count ? variables[id] : 0;
      if (id < 1 || id >= switches.length || switchFlags[id] !== 0) break;
      switches[id] = (switches[id] & line.extra) ^ line.constant;
      line = line.next;
    } else {
      break;
    }
  }
  frame.pc = line.pc;
  return left;
}
