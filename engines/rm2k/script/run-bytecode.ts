import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { NO_OPTION, setOption, Source, type CallFrame, type Thread } from '../state/thread';
import { writeFlagsOf } from '../state/watchers';
import type { Reader, Predicate } from './behaviour';
import {
  COMPUTED_OPERAND,
  ELSE_OPTION,
  INDIRECT_ID,
  INDIRECT_OPERAND,
  RANDOM_OPERAND,
  type CompiledLine,
} from './bytecode';
import { DEEPEST_CALL, pushFrame } from './calls';
import * as Op from './opcodes';
import { lineAt, programOf, type Program } from './program';

/** The line that a frame is on. Branches write its path without checking the length, so this makes it long enough. */
function enter(frame: CallFrame, program: Program): CompiledLine {
  if (frame.branchPath.length <= program.deepestIndent) setOption(frame, program.deepestIndent, NO_OPTION);
  return lineAt(program, frame.pc);
}

/**
 * Runs instructions until `thread.steps` reaches `until`, and returns the line that it stopped in front of. It stops
 * early at a handler, at the end of the thread, and at a write that is watched or outside the stored ids.
 *
 * It is one function, and picks operations by `<` rather than by a `switch`: calls and jump tables are indirect jumps,
 * which on some processors cost more than all the rest of a step.
 */
export function runBytecode(game: Game, thread: Thread, program: Program, until: number): CompiledLine {
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = writeFlagsOf(game);
  const count = variables.length | 0;
  const limit = game.content.rules.variableLimit | 0;
  const lowest = game.content.rules.variableMin | 0;
  let frame = thread.frames[thread.depth - 1];
  let line = enter(frame, program);
  let left = (until - thread.steps) | 0;

  for (; left > 0; left = (left - 1) | 0) {
    const { op } = line;

    if (op >= Op.set) {
      let { id } = line;
      let operand = line.constant | 0;
      if (line.operandId !== 0) operand = line.operandId < count ? variables[line.operandId] : 0;
      if (line.mode !== 0) {
        const { mode } = line;
        if ((mode & INDIRECT_ID) !== 0) id = id < count ? variables[id] : 0;
        if (id < 1 || id >= count || variableFlags[id] !== 0) break;
        if (mode >= COMPUTED_OPERAND) {
          frame.pc = line.pc;
          operand = (line.call as Reader)(game, thread) | 0;
        } else if (mode >= RANDOM_OPERAND) operand = roll(game, operand, line.extra) | 0;
        else if (mode >= INDIRECT_OPERAND) operand = operand > 0 && operand < count ? variables[operand] : 0;
      } else if (id >= count || variableFlags[id] !== 0) break;

      // The same sums as `operate`, kept apart so that one large product does not turn them all into floats.
      let value = variables[id];
      if (op < Op.subtract) value = op < Op.add ? operand : value + operand;
      else if (op < Op.modulo) value -= operand;
      else if (op < Op.multiply) {
        // Counters that wrap are mostly in range already, and dividing is slow.
        if (value < 0 || value >= operand) value = (value % operand) | 0;
      } else if (op < Op.divide) {
        const product = value * operand;
        value = product > limit ? limit : product < lowest ? lowest : product | 0;
      } else if (operand === -1) value = 0 - value;
      else if (operand !== 0) value = (value / operand) | 0;
      variables[id] = value > limit ? limit : value < lowest ? lowest : value;
      line = line.next;
    } else if (op >= Op.jump) {
      line = op > Op.jump ? line.next : line.target;
    } else if (op >= Op.option) {
      const taken = frame.branchPath[line.indent] === line.constant;
      if (taken) frame.branchPath[line.indent] = NO_OPTION;
      line = taken ? line.next : line.target;
    } else if (op === Op.setSwitch) {
      let { id } = line;
      if (line.mode !== 0) id = id < count ? variables[id] : 0;
      if (id < 1 || id >= switches.length || switchFlags[id] !== 0) break;
      switches[id] = (switches[id] & line.extra) ^ line.constant;
      line = line.next;
    } else if (op >= Op.test) {
      const { id, operandId } = line;
      let passed: boolean;
      if (op >= Op.ifVariable) {
        const operand = operandId === 0 ? line.constant | 0 : operandId < count ? variables[operandId] : 0;
        const value = id < count ? variables[id] : 0;
        passed = (line.extra & (value < operand ? 1 : value === operand ? 2 : 4)) !== 0;
      } else if (op >= Op.ifSwitch) {
        passed = (id < switches.length ? switches[id] : 0) === line.constant;
      } else {
        frame.pc = line.pc;
        passed = (line.call as Predicate)(game, thread, frame);
      }
      frame.branchPath[line.indent] = passed ? NO_OPTION : ELSE_OPTION;
      line = passed ? line.next : line.target;
    } else {
      if (op < Op.end || (op === Op.end ? thread.depth === 1 : thread.depth >= DEEPEST_CALL)) break;
      frame.pc = op === Op.end ? line.pc : line.next.pc;
      frame = op === Op.end ? thread.frames[--thread.depth - 1] : pushFrame(thread, Source.commonEvent, line.id, 0);
      line = enter(frame, programOf(game, frame));
    }
  }
  frame.pc = line.pc;
  thread.steps = until - left;
  return line;
}
