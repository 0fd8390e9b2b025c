import type { ParamsOf } from '../../../../formats/commands';
import { ManiacSetSwitch, ManiacSetVariable, OPERATIONS, STATS } from '../../../../formats/commands/maniac';
import { ARITHMETIC, ZERO, type Expression, type FunctionName } from '../../../../formats/commands/maniac/expression';
import type { NumberOperand } from '../../../../formats/commands/maniac/operands';
import { OPERATORS as STOCK_OPS } from '../../commands/memory';
import { simpleHandler } from '../../commands/operands';
import { changeSwitches, changeVariables, COMPUTED_OPERAND, INDIRECT_ID, NOTHING, Op } from '../../script';
import type { CommandHandler, Instruction, Reader } from '../../script';
import { getVariable, setVariable } from '../../state/memory';
import { replace, type PatchCommands } from '../command-set';
import { applied, assigns, compileExpression, plainVariableOf } from './expressions';
import { CHANGES, OPERATORS, saturated, type Operator } from './functions';
import { idsOf } from './operands';

type Parameters = ParamsOf<typeof ManiacSetVariable>;
type Value = Exclude<Parameters['value'], { kind: 'unknown' }>;
type Operation = keyof typeof CHANGES;

function nodeOf(operand: NumberOperand | number): Expression {
  if (typeof operand === 'number') return { kind: 'number', value: operand };
  if (operand.kind === 'constant') return nodeOf(operand.value);
  if (operand.kind === 'unknown') return nodeOf(-1);
  const kind = operand.kind === 'variable' || operand.kind === 'indirect' ? 'variable' : 'switch';
  return { kind, isIndirect: operand.kind !== kind, operands: [nodeOf(operand.id)] };
}

function callOf(name: FunctionName, ...operands: (NumberOperand | number)[]): Expression {
  return { kind: 'call', name, operands: operands.map(nodeOf) };
}

const statIn = (names: readonly string[], stat: string): number => names.indexOf(stat);

/** Nearly every operand can also be written as an expression. */
function expressionOf(value: Exclude<Value, { kind: 'binary' }>): Expression {
  switch (value.kind) {
    case 'constant':
    case 'variable':
    case 'indirect':
      return nodeOf(value);
    case 'switch':
      return nodeOf({ kind: value.id.kind === 'direct' ? 'switch' : 'indirectSwitch', id: value.id.id });
    case 'random':
      return callOf('rnd', value.min, value.max);
    case 'item':
    case 'actor':
      return callOf(value.kind, value.id, statIn(STATS[value.kind], value.stat));
    case 'character':
      return callOf('event', value.id, statIn(STATS.character, value.stat));
    case 'game':
      return callOf('misc', statIn(STATS.game, value.stat));
    case 'enemy':
      return callOf('enemy', value.index, statIn(STATS.enemy, value.stat));
    case 'member':
      return callOf('member', value.index, statIn(STATS.actor, value.stat));
    case 'pow':
    case 'min':
    case 'max':
      return callOf(value.kind, value.a, value.b);
    case 'sqrt':
      return callOf('sqrt', value.of, value.times);
    case 'sin':
    case 'cos':
      return callOf(value.kind, value.degrees, value.divisor, value.times);
    case 'atan2':
      return callOf('atan2', value.y, value.x, value.times);
    case 'abs':
      return callOf('abs', value.of);
    case 'ternary': {
      const operands = [value.a, value.b].map(nodeOf);
      const test: Expression = value.is === 'unknown' ? ZERO : { kind: 'binary', operator: value.is, operands };
      return { kind: 'conditional', operands: [test, nodeOf(value.then), nodeOf(value.else)] };
    }
    case 'expression':
      return value.value;
  }
}

/** This operand works in 64 bits, so a shift saturates too. */
const WIDE_SHIFTS: Partial<Record<string, Operator>> = {
  shiftLeft: (a, b) => saturated(a * 2 ** (b & 63)),
  shiftRight: (a, b) => a >> Math.min(b & 63, 31),
};

function readerOf(value: Value): Reader {
  if (value.kind !== 'binary') return compileExpression(expressionOf(value));
  const { a, b, operation } = value;
  if (operation === 'none' || operation === 'unknown') return () => 0;
  return applied(WIDE_SHIFTS[operation] ?? OPERATORS[ARITHMETIC[OPERATIONS.indexOf(operation)]], nodeOf(a), nodeOf(b));
}

function stockOp(operation: Operation): number | undefined {
  return (STOCK_OPS as Partial<Record<Operation, number>>)[operation];
}

/** A change of one variable by an operand that writes nothing, which the fast loop can run. */
function instructionOf(id: number, isIndirect: boolean, operation: Operation, value: Value): Instruction {
  const [op, read, change] = [stockOp(operation), readerOf(value), CHANGES[operation]];
  const mode = isIndirect ? INDIRECT_ID : 0;
  if (op === undefined) {
    const call: Reader = (game, thread) =>
      change(getVariable(game, isIndirect ? getVariable(game, id) : id), read(game, thread));
    return { op: Op.set, id, mode: mode | COMPUTED_OPERAND, call };
  }
  const node = value.kind === 'binary' ? undefined : expressionOf(value);
  if (node?.kind === 'number') return { op, id, mode, constant: node.value };
  const operandId = node && plainVariableOf(node);
  return operandId ? { op, id, mode, operandId } : { op, id, mode: mode | COMPUTED_OPERAND, call: read };
}

/** The operands that each variable of a range gets a value of its own from. */
const READ_FOR_EACH: readonly Value['kind'][] = ['variable', 'indirect', 'random', 'expression'];

function handlerOf(target: Parameters['target'], operation: Operation, value: Value): CommandHandler {
  const [op, read, change] = [stockOp(operation), readerOf(value), CHANGES[operation]];
  if (target.kind === 'expression') {
    const readId = compileExpression(target.id);
    return simpleHandler((game, thread) => {
      const [id, operand] = [readId(game, thread), read(game, thread)];
      setVariable(game, id, change(getVariable(game, id), operand));
    });
  }
  const readsForEach = READ_FOR_EACH.includes(value.kind);
  return simpleHandler((game, thread) => {
    // Read even when there is nothing to write to: scripts set variable 0 for the sake of an expression's assignments.
    let operand = read(game, thread);
    const [first, last] = idsOf(game, target);
    if (first <= last && !readsForEach && op !== undefined) return changeVariables(game, op, first, last, operand);
    for (let id = first; id <= last; id++) {
      if (readsForEach && id > first) operand = read(game, thread);
      setVariable(game, id, change(getVariable(game, id), operand));
    }
  });
}

const setVariables = replace(ManiacSetVariable, ({ target, operation, value }) => {
  if (target.kind === 'unknown' || operation === 'unknown' || value.kind === 'unknown') return NOTHING;
  const isPlain = target.kind === 'single' || target.kind === 'indirect';
  if (!isPlain || (value.kind === 'expression' && assigns(value.value))) return handlerOf(target, operation, value);
  return instructionOf(target.id, target.kind === 'indirect', operation, value);
});

const setSwitches = replace(ManiacSetSwitch, ({ target, to }) =>
  simpleHandler((game) => {
    const [first, last] = idsOf(game, target);
    if (first <= last) changeSwitches(game, first, last, to);
  }),
);

export const variableCommands: PatchCommands = { replaced: [setVariables, setSwitches] };
