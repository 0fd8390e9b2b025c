import { phrase } from '../../../locale/phrase';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { getSwitch, getVariable, setSwitch, setVariable } from '../state/memory';
import { NO_OPTION, setOption, Source, type CallFrame, type Thread } from '../state/thread';
import type { StopReason } from '../state/wiring';
import { refreshPagesIfNeeded } from '../world';
import type { Reader, Step, Test } from './behaviour';
import { CONSTANT, ELSE_OPTION, EXTRA, ID, INDENT, MODE, OPERAND_ID, ROW_BITS, TARGET } from './bytecode';
import { INDIRECT_ID, INDIRECT_OPERAND, RANDOM_OPERAND, runBytecode } from './bytecode';
import { DEEPEST_CALL, finishScript, pushFrame } from './calls';
import * as Op from './opcodes';
import { warn } from './places';
import { compile, programOf, type Program } from './program';
import { operate } from './ranges';
import { advanceWaits } from './waits';

/** RPG_RT would quit here. Giving up on the one script lets the player save. */
export function abandonRunaway(game: Game, thread: Thread): void {
  warn(game, thread, phrase('script.tooDeep', { depth: DEEPEST_CALL }));
  thread.depth = 1;
  thread.frames[0].pc = programOf(game, thread.frames[0]).commands.length;
}

function targetId(game: Game, code: Int32Array, at: number): number {
  return (code[at | MODE] & INDIRECT_ID) === 0 ? code[at | ID] : getVariable(game, code[at | ID]);
}

/** Makes a write that `runBytecode` stopped in front of. */
function write(game: Game, code: Int32Array, at: number): void {
  const id = targetId(game, code, at);
  if (code[at] === Op.setSwitch) {
    setSwitch(game, id, ((Number(getSwitch(game, id)) & code[at | EXTRA]) ^ code[at | CONSTANT]) !== 0);
    return;
  }
  let operand = getVariable(game, code[at | OPERAND_ID]) + code[at | CONSTANT];
  if (code[at | MODE] & INDIRECT_OPERAND) operand = getVariable(game, operand);
  if (code[at | MODE] & RANDOM_OPERAND) operand = roll(game, operand, code[at | EXTRA]);
  setVariable(game, id, operate(code[at], getVariable(game, id), operand));
}

function compute(game: Game, code: Int32Array, at: number, operand: number): void {
  const id = targetId(game, code, at);
  const operator = code[at | EXTRA];
  setVariable(game, id, operator === Op.set ? operand : operate(operator, getVariable(game, id), operand));
}

/**
 * Runs a thread's commands until `thread.steps` reaches `until`, looking for waits only after a handler, since nothing
 * else can start one. Returns why the turn is over, or nothing if the runner should decide.
 */
export function execute(game: Game, thread: Thread, first: Program, until: number): StopReason | undefined {
  let frame: CallFrame = thread.frames[thread.depth - 1];
  let program = first;

  for (;;) {
    const { code } = program;
    if (code[frame.pc << ROW_BITS] >= Op.nothing) {
      // The bytecode writes the branch path without checking its length.
      if (frame.branchPath.length <= program.deepestIndent) setOption(frame, program.deepestIndent, NO_OPTION);
      thread.steps = until - runBytecode(game, frame, code, until - thread.steps);
      if (thread.steps >= until) return undefined;
    }
    const { pc } = frame;
    const at = pc << ROW_BITS;
    const op = code[at];

    if (op === Op.handler) {
      const flow = (program.functions[pc] as Step)(game, thread, frame);
      if (flow === 'next') frame.pc++;
      else if (flow !== 'jumped') {
        if (flow === 'yield') frame.pc++;
        return 'yielded';
      }
      // The runner checks whether a battle is won.
      if (++thread.steps >= until || thread.kind === 'battle') return undefined;
      const reason = advanceWaits(game, thread);
      if (reason) return reason;
    } else {
      if (op === Op.compute) {
        compute(game, code, at, (program.functions[pc] as Reader)(game, thread));
        frame.pc++;
      } else if (op === Op.test) {
        const passed = (program.functions[pc] as Test)(game, thread, frame);
        setOption(frame, code[at | INDENT], passed ? NO_OPTION : ELSE_OPTION);
        frame.pc = passed ? pc + 1 : code[at | TARGET] >> ROW_BITS;
      } else if (op === Op.callCommon) {
        if (thread.depth >= DEEPEST_CALL) {
          abandonRunaway(game, thread);
          return undefined;
        }
        frame.pc++;
        pushFrame(thread, Source.commonEvent, code[at | ID], 0);
      } else if (op === Op.end) {
        if (thread.depth === 1) {
          finishScript(game, thread);
          return 'ended';
        }
        thread.depth--;
      } else if (op === Op.pending) {
        compile(game, program, pc);
        continue;
      } else {
        write(game, code, at);
        frame.pc++;
      }
      if (++thread.steps >= until) return undefined;
    }

    if (game.state.map.needsRefresh) refreshPagesIfNeeded(game);
    // Turning a page ends its parallel script.
    if (thread.depth === 0) return 'ended';
    if (thread.frames[thread.depth - 1] !== frame) {
      frame = thread.frames[thread.depth - 1];
      program = programOf(game, frame);
      // A save may point past the end of its script.
      if (frame.pc > program.commands.length) frame.pc = program.commands.length;
    }
  }
}
