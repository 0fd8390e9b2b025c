import { maniacGapOf } from '../../../formats/commands/unknown';
import { phrase } from '../../../locale/phrase';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { getSwitch, getVariable, setSwitch, setVariable } from '../state/memory';
import type { Thread } from '../state/thread';
import type { StopReason } from '../state/wiring';
import { refreshPagesMidTick } from '../world';
import type { Reader, CommandHandler } from './behaviour';
import { COMPUTED_OPERAND, INDIRECT_ID, INDIRECT_OPERAND, RANDOM_OPERAND, type CompiledLine } from './bytecode';
import { DEEPEST_CALL, finishScript } from './calls';
import * as Op from './opcodes';
import { warn } from './places';
import { compile, lineAt, programOf, type Program } from './program';
import { operate } from './ranges';
import { runBytecode } from './run-bytecode';
import { advanceWaits } from './waits';

/** RPG_RT would quit here. Giving up on the one script lets the player save. */
export function abandonRunaway(game: Game, thread: Thread): void {
  warn(game, thread, phrase('script.tooDeep', { depth: DEEPEST_CALL }));
  thread.depth = 1;
  thread.frames[0].pc = programOf(game, thread.frames[0]).commands.length;
}

/** Makes a write that `runBytecode` stopped in front of. */
function write(game: Game, thread: Thread, line: CompiledLine): void {
  const id = line.mode & INDIRECT_ID ? getVariable(game, line.id) : line.id;
  if (line.op === Op.setSwitch) {
    setSwitch(game, id, ((Number(getSwitch(game, id)) & line.extra) ^ line.constant) !== 0);
    return;
  }
  let operand = getVariable(game, line.operandId) + line.constant;
  if (line.mode & INDIRECT_OPERAND) operand = getVariable(game, operand);
  if (line.mode & COMPUTED_OPERAND) operand = (line.call as Reader)(game, thread);
  if (line.mode & RANDOM_OPERAND) operand = roll(game, operand, line.extra);
  setVariable(game, id, operate(line.op, getVariable(game, id), operand));
}

/**
 * Runs a thread's commands until `thread.steps` reaches `until`, looking for waits only after a handler, since nothing
 * else can start one. Returns why the turn is over, or nothing if the runner should decide.
 */
export function execute(game: Game, thread: Thread, first: Program, until: number): StopReason | undefined {
  let program = first;
  let frame = thread.frames[thread.depth - 1];

  for (;;) {
    let line = lineAt(program, frame.pc);
    if (line.op > Op.end || (line.op === Op.end && thread.depth > 1)) {
      line = runBytecode(game, thread, program, until);
      if (thread.steps >= until) return undefined;
      if (thread.frames[thread.depth - 1] !== frame || line !== program.lines[line.pc]) {
        frame = thread.frames[thread.depth - 1];
        program = programOf(game, frame);
      }
    }

    if (line.op === Op.handler) {
      const result = (line.call as CommandHandler)(game, thread, frame);
      if (result !== 'jumped' && result !== 'retry') frame.pc++;
      if (result === 'yield' || result === 'retry') return 'yielded';
      // The runner checks whether a battle is won.
      if (++thread.steps >= until || thread.kind === 'battle') return undefined;
      const reason = advanceWaits(game, thread);
      if (reason) return reason;
    } else if (line.op > Op.callCommon) {
      write(game, thread, line);
      frame.pc++;
      if (++thread.steps >= until) return undefined;
    } else if (line.op < Op.handler) {
      compile(game, program, line.pc);
      const { warnsOfUnknownCommands, patches } = game.content.rules;
      const gap = warnsOfUnknownCommands && maniacGapOf(program.commands[line.pc], patches);
      if (gap) warn(game, thread, gap);
      continue;
    } else if (line.op > Op.end) {
      abandonRunaway(game, thread);
      return undefined;
    } else {
      finishScript(game, thread);
      return 'ended';
    }

    refreshPagesMidTick(game);
    // Turning a page ends its parallel script.
    if (thread.depth === 0) return 'ended';
    if (thread.frames[thread.depth - 1] !== frame) {
      frame = thread.frames[thread.depth - 1];
      program = programOf(game, frame);
    }
  }
}
