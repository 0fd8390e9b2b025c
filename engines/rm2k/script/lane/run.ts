import type { Game } from '../../state/game';
import { reportWrite } from '../../state/memory';
import { setOption, Source, NO_OPTION, type Thread } from '../../state/thread';
import { watchersOf } from '../../state/watchers';
import { DEEPEST_CALL, pushFrame } from '../calls';
import { programOf, programsOf, type Program } from '../program';
import { ELSE_OPTION, Op, Slot, STRIDE_BITS } from './table';

/**
 * Runs lane operations until `allowed` steps are spent, another kind of command comes up, or a write needs pages
 * refreshed. None of them can make a thread wait, so nothing else is checked in between. Returns the steps spent.
 *
 * It is one function, with no call in the inner loop, because V8 then keeps the arrays' addresses in registers.
 */
export function runLane(game: Game, thread: Thread, first: Program, allowed: number): number {
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = watchersOf(game);
  const limit = game.content.rules.variableLimit | 0;
  const lowest = -limit | 0;
  let frame = thread.frames[thread.depth - 1];
  let program = first;
  let left = allowed | 0;

  for (;;) {
    const { lane, deepestIndent } = program;
    const path = frame.branchPath;
    if (path.length <= deepestIndent) setOption(frame, deepestIndent, NO_OPTION);
    let at = frame.pc << STRIDE_BITS;
    let op = 0;
    let id = 0;
    let before = 0;
    let watched = false;

    running: for (; left > 0; left = (left - 1) | 0) {
      op = lane[at];
      id = lane[at | Slot.id];
      const operand = (variables[lane[at | Slot.operandId]] + lane[at | Slot.constant]) | 0;
      let value: number;
      switch (op) {
        case Op.nothing:
          at = (at + (1 << STRIDE_BITS)) | 0;
          continue;
        case Op.jump:
          at = lane[at | Slot.target];
          continue;
        case Op.set:
          value = operand;
          break;
        case Op.add:
          value = (variables[id] + operand) | 0;
          break;
        case Op.subtract:
          value = (variables[id] - operand) | 0;
          break;
        case Op.multiply: {
          // The only result that can leave 32 bits, so it is limited before it joins the others.
          const product = variables[id] * operand;
          value = product > limit ? limit : product < lowest ? lowest : product | 0;
          break;
        }
        case Op.divide:
          value = operand === 0 ? variables[id] : (variables[id] / operand) | 0;
          break;
        case Op.modulo:
          // Counters that wrap are mostly in range already, and dividing is slow.
          value = variables[id];
          if (value < 0 || value >= operand) value = (value % operand) | 0;
          break;
        case Op.setSwitch:
          before = switches[id];
          switches[id] = (before & lane[at | Slot.mask]) ^ operand;
          at = (at + (1 << STRIDE_BITS)) | 0;
          if (switchFlags[id] === 0) continue;
          watched = true;
          break running;
        case Op.ifSwitch:
        case Op.ifVariable: {
          const subject = op === Op.ifSwitch ? switches[id] : variables[id];
          const passed = (lane[at | Slot.mask] & (subject < operand ? 1 : subject === operand ? 2 : 4)) !== 0;
          path[lane[at | Slot.indent]] = passed ? NO_OPTION : ELSE_OPTION;
          at = passed ? (at + (1 << STRIDE_BITS)) | 0 : lane[at | Slot.target];
          continue;
        }
        case Op.option: {
          const indent = lane[at | Slot.indent];
          const taken = path[indent] === operand;
          if (taken) path[indent] = NO_OPTION;
          at = taken ? (at + (1 << STRIDE_BITS)) | 0 : lane[at | Slot.target];
          continue;
        }
        default:
          break running;
      }
      before = variables[id];
      variables[id] = value > limit ? limit : value < lowest ? lowest : value;
      at = (at + (1 << STRIDE_BITS)) | 0;
      if (variableFlags[id] === 0) continue;
      watched = true;
      break;
    }

    frame.pc = at >> STRIDE_BITS;
    if (watched) {
      if (op === Op.setSwitch) reportWrite(game, 'switch', id, switches[id] !== before);
      else reportWrite(game, 'variable', id, variables[id] !== before);
      return allowed - left + 1;
    }
    if (left > 0 && op === Op.callCommon && thread.depth < DEEPEST_CALL) {
      frame.pc++;
      frame = pushFrame(thread, Source.commonEvent, id, 0);
      program = programsOf(game).common[id] ?? programOf(game, frame);
    } else if (left > 0 && op === Op.end && thread.depth > 1) {
      frame = thread.frames[--thread.depth - 1];
      program = programOf(game, frame);
      // A save may point past the end of its script.
      if (frame.pc > program.commands.length) frame.pc = program.commands.length;
    } else {
      return allowed - left;
    }
    left--;
  }
}
