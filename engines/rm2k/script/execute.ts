import { phrase } from '../../../locale/phrase';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { getSwitch, getVariable, setSwitch, setVariable } from '../state/memory';
import { NO_OPTION, setOption, Source, type CallFrame, type Thread } from '../state/thread';
import type { StopReason } from '../state/wiring';
import { refreshPagesIfNeeded } from '../world';
import type { Reader, Step, Test } from './behaviour';
import { ELSE_OPTION, INDIRECT_ID, INDIRECT_OPERAND, RANDOM_OPERAND, runBytecode, type CompiledLine } from './bytecode';
import { DEEPEST_CALL, finishScript, pushFrame } from './calls';
import * as Op from './opcodes';
import { warn } from './places';
import { compile, lineAt, programOf, type Program } from './program';
import { operate } from './ranges';
import { advanceWaits } from './waits';

/** RPG_RT would quit here. Giving up on the one script lets the player save. */
export function abandonRunaway(game: Game, thread: Thread): void {
  warn(game, thread, phrase('script.tooDeep', { depth: DEEPEST_CALL }));
  thread.depth = 1;
  thread.frames[0].pc = programOf(game, thread.frames[0]).commands.length;
}

function targetId(game: Game, line: CompiledLine): number {
  return (line.mode & INDIRECT_ID) === 0 ? line.id : getVariable(game, line.id);
}

/** Makes a write that `runBytecode` stopped in front of. */
function write(game: Game, line: CompiledLine): void {
  const id = targetId(game, line);
  if (line.op === Op.setSwitch) {
    setSwitch(game, id, ((Number(getSwitch(game, id)) & line.extra) ^ line.constant) !== 0);
    return;
  }
  let operand = getVariable(game, line.operandId) + line.constant;
  if (line.mode & INDIRECT_OPERAND) operand = getVariable(game, operand);
  if (line.mode & RANDOM_OPERAND) operand = roll(game, operand, line.extra);
  setVariable(game, id, operate(line.op, getVariable(game, id), operand));
}

function compute(game: Game, line: CompiledLine, operand: number): void {
  const id = targetId(game, line);
  const operator = line.extra;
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
    let line = lineAt(program, frame.pc);
    if (line.op >= Op.nothing) {
      // The bytecode writes the branch path without checking its length.
      if (frame.branchPath.length <= program.deepestIndent) setOption(frame, program.deepestIndent, NO_OPTION);
      thread.steps = until - runBytecode(game, frame, line, until - thread.steps);
      if (thread.steps >= until) return undefined;
      line = lineAt(program, frame.pc);
    }
    const { op, pc } = line;

    if (op === Op.handler) {
      const flow = (line.call as Step)(game, thread, frame);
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
        compute(game, line, (line.call as Reader)(game, thread));
        frame.pc++;
      } else if (op === Op.test) {
        const passed = (line.call as Test)(game, thread, frame);
        setOption(frame, line.indent, passed ? NO_OPTION : ELSE_OPTION);
        frame.pc = passed ? pc + 1 : line.target.pc;
      } else if (op === Op.callCommon) {
        if (thread.depth >= DEEPEST_CALL) {
          abandonRunaway(game, thread);
          return undefined;
        }
        frame.pc++;
        pushFrame(thread, Source.commonEvent, line.id, 0);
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
        write(game, line);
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
