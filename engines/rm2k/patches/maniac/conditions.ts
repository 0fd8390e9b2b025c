import { Else, EndIf, type ParamsOf } from '../../../../formats/commands';
import { ManiacIf } from '../../../../formats/commands/maniac';
import { maskOf } from '../../commands/conditions';
import { branchOn, ELSE_OPTION } from '../../script';
import type { CommandContext, CommandHandler, Instruction, Predicate } from '../../script';
import type { Game } from '../../state/game';
import { getSwitch, getVariable } from '../../state/memory';
import { compares } from '../../state/numbers';
import { getString } from '../../state/strings';
import { NO_OPTION, setOption } from '../../state/thread';
import { replace, type Fallback, type PatchCommands } from '../command-set';
import { assigns, compileExpression } from './expressions';
import { numberOf, textOf } from './operands';

type Condition = ParamsOf<typeof ManiacIf>['condition'];

const lowerAscii = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function comparesStrings(game: Game, { id, is, value, ignoreCase }: Extract<Condition, { kind: 'string' }>): boolean {
  const texts = [getString(game, id.kind === 'direct' ? id.id : getVariable(game, id.id)), textOf(game, value)];
  const [left, right] = ignoreCase ? texts.map(lowerAscii) : texts;
  if (is === '==' || is === '!=') return (left === right) === (is === '==');
  return left.includes(right) === (is === 'containing');
}

function justLoaded({ state }: Game): boolean {
  return state.loadedFrame > 0 && state.system.frameCount === state.loadedFrame + 1;
}

/** A stock condition, compiled again whenever the id that it asks about has changed. */
function stockTest(idOf: (game: Game) => number, { commands, index }: CommandContext, fallback: Fallback): Predicate {
  const command = commands[index];
  let last: { id: number; test: Predicate } | undefined;
  return (game, thread, frame) => {
    const id = idOf(game);
    if (last?.id !== id) {
      const { call } = fallback({ ...command, parameters: command.parameters.with(1, id) }) as Instruction;
      last = { id, test: call as Predicate };
    }
    return last.test(game, thread, frame);
  };
}

function testOf(condition: Condition, context: CommandContext, fallback: Fallback): Predicate {
  switch (condition.kind) {
    case 'variable':
    case 'indirect': {
      const [mask, left] = [maskOf(condition.is), { kind: condition.kind, id: condition.id }];
      return (game) => compares(numberOf(game, left), mask, numberOf(game, condition.value));
    }
    case 'item':
    case 'actor':
      return stockTest((game) => numberOf(game, condition.id), context, fallback);
    case 'facing':
      return stockTest((game) => numberOf(game, condition.character), context, fallback);
    case 'system':
      return condition.test === 'justLoaded' ? justLoaded : () => condition.test !== 'unknown';
    case 'indirectSwitch':
      return (game) => getSwitch(game, getVariable(game, condition.id)) === (condition.is === 'on');
    case 'string':
      return (game) => comparesStrings(game, condition);
    case 'expression': {
      const read = compileExpression(condition.value);
      return (game, thread) => read(game, thread) !== 0;
    }
    case 'unknown':
      return () => false;
  }
}

/** `branchOn` for a test that writes. */
function slowBranch(test: Predicate, context: CommandContext): CommandHandler {
  const otherwise = context.nextOf(Else, EndIf);
  return (game, thread, frame) => {
    const passed = test(game, thread, frame);
    setOption(frame, context.indent, passed ? NO_OPTION : ELSE_OPTION);
    frame.pc = passed ? context.index + 1 : otherwise;
    return 'jumped';
  };
}

const branch = replace(ManiacIf, ({ condition }, context, fallback) => {
  const test = testOf(condition, context, fallback);
  const writes = condition.kind === 'expression' && assigns(condition.value);
  return writes ? slowBranch(test, context) : branchOn(test, context, Else, EndIf);
});

export const conditionCommands: PatchCommands = { replaced: [branch] };
