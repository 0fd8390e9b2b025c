import type { Game } from '../../state/game';
import { reportWrite } from '../../state/memory';
import { NO_OPTION, setOption, Source, type Thread } from '../../state/thread';
import { watchersOf } from '../../state/watchers';
import { DEEPEST_CALL, pushFrame } from '../calls';
import { ELSE_OPTION, Op, Slot, STRIDE_BITS } from './table';
import { programOf, programsOf, type Program } from '../program';

/**
 * Runs lane operations until `allowed` steps are spent, another kind of command comes up, or a write needs pages
 * refreshed. None of them can make a thread wait, so nothing else is checked in between. Answers the steps spent.
 */
export function runLane(game: Game, thread: Thread, program: Program, allowed: number): number {
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = watchersOf(game);
  const { common } = programsOf(game);
  const limit = game.content.rules.variableLimit | 0;
  let frame = thread.frames[thread.depth - 1];
  let { lane } = program;
  let pc = frame.pc | 0;
  let left = allowed | 0;

  running: for (; left > 0; left--) {
    const at = pc << STRIDE_BITS;
    const id = lane[at + Slot.id];
    let value: number;
    switch (lane[at]) {
      case Op.nothing:
        pc++;
        continue;
      case Op.jump:
        pc = lane[at + Slot.target];
        continue;
      case Op.set:
        value = (variables[lane[at + Slot.operandId]] + lane[at + Slot.constant]) | 0;
        break;
      case Op.add:
        value = (variables[id] + variables[lane[at + Slot.operandId]] + lane[at + Slot.constant]) | 0;
        break;
      case Op.subtract:
        value = (variables[id] - variables[lane[at + Slot.operandId]] - lane[at + Slot.constant]) | 0;
        break;
      case Op.multiply: {
        // The only result that can leave 32 bits, so it is limited before it joins the others.
        const product = variables[id] * ((variables[lane[at + Slot.operandId]] + lane[at + Slot.constant]) | 0);
        value = product > limit ? limit : product < -limit ? -limit : product | 0;
        break;
      }
      case Op.divide: {
        const divisor = (variables[lane[at + Slot.operandId]] + lane[at + Slot.constant]) | 0;
        value = divisor === 0 ? variables[id] : (variables[id] / divisor) | 0;
        break;
      }
      case Op.modulo:
        value = (variables[id] % ((variables[lane[at + Slot.operandId]] + lane[at + Slot.constant]) | 0)) | 0;
        break;
      case Op.setSwitch: {
        const before = switches[id];
        switches[id] = (before & lane[at + Slot.mask]) ^ lane[at + Slot.constant];
        pc++;
        if (switchFlags[id] === 0) continue;
        reportWrite(game, 'switch', id, switches[id] !== before);
        left--;
        break running;
      }
      case Op.ifSwitch:
      case Op.ifVariable: {
        let passed: boolean;
        if (lane[at] === Op.ifSwitch) {
          passed = switches[id] === lane[at + Slot.constant];
        } else {
          const gap = (variables[id] - variables[lane[at + Slot.operandId]] - lane[at + Slot.constant]) | 0;
          passed = (lane[at + Slot.mask] & (gap < 0 ? 1 : gap === 0 ? 2 : 4)) !== 0;
        }
        setOption(frame, lane[at + Slot.indent], passed ? NO_OPTION : ELSE_OPTION);
        pc = passed ? pc + 1 : lane[at + Slot.target];
        continue;
      }
      case Op.option: {
        const indent = lane[at + Slot.indent];
        const path = frame.branchPath;
        if (indent < path.length && path[indent] === lane[at + Slot.constant]) {
          path[indent] = NO_OPTION;
          pc++;
        } else {
          pc = lane[at + Slot.target];
        }
        continue;
      }
      case Op.callCommon:
        if (thread.depth >= DEEPEST_CALL) break running;
        frame.pc = pc + 1;
        frame = pushFrame(thread, Source.commonEvent, id, 0);
        lane = (common[id] ?? programOf(game, frame)).lane;
        pc = 0;
        continue;
      case Op.end: {
        if (thread.depth === 1) break running;
        frame.pc = pc;
        frame = thread.frames[--thread.depth - 1];
        const caller = (frame.sourceMap === Source.commonEvent && common[frame.sourceId]) || programOf(game, frame);
        lane = caller.lane;
        pc = Math.min(frame.pc, caller.commands.length) | 0;
        continue;
      }
      default:
        break running;
    }
    const before = variables[id];
    variables[id] = value > limit ? limit : value < -limit ? -limit : value;
    pc++;
    if (variableFlags[id] === 0) continue;
    reportWrite(game, 'variable', id, variables[id] !== before);
    left--;
    break;
  }
  frame.pc = pc;
  return allowed - left;
}
