// Compiles an expression to closures, one for each node, with constants and plain variables folded into their parent.
import { FUNCTIONS, isAssignment, nodesOf } from '../../../../formats/commands/maniac/expression';
import type { BinaryOperator, Expression, FunctionName } from '../../../../formats/commands/maniac/expression';
import type { Reader } from '../../script';
import type { Game } from '../../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID, setSwitch, setVariable } from '../../state/memory';
import type { Thread } from '../../state/thread';
import { BUILTINS, OPERATORS, type Operator } from './functions';

type Place = Extract<Expression, { kind: 'variable' | 'switch' }>;

const zero: Reader = () => 0;

const BINARY: Partial<Record<string, Operator>> = {
  ...OPERATORS,
  // In an expression the patch shifts zeros in from the left.
  '>>': (a, b) => (a >>> b) | 0,
  '==': (a, b) => Number(a === b),
  '>=': (a, b) => Number(a >= b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '<': (a, b) => Number(a < b),
  '!=': (a, b) => Number(a !== b),
};

const MEMORY = {
  variable: { get: getVariable, set: setVariable },
  switch: {
    get: (game: Game, id: number): number => Number(getSwitch(game, id)),
    set: (game: Game, id: number, value: number): void => setSwitch(game, id, value !== 0),
  },
};

function isPlace(node: Expression): node is Place {
  return node.kind === 'variable' || node.kind === 'switch';
}

/** The id of `v[12]`. */
export function plainVariableOf(node: Expression): number | undefined {
  if (node.kind !== 'variable' || node.isIndirect) return undefined;
  return node.operands[0].kind === 'number' ? node.operands[0].value : undefined;
}

/** An expression that assigns cannot run inside the fast loop, which keeps hold of the variables. */
export function assigns(expression: Expression): boolean {
  return nodesOf(expression).some(isAssignment);
}

function idOf({ isIndirect }: Place, id: Expression): Reader {
  const read = compileExpression(id);
  return isIndirect ? (game, thread) => getVariable(game, read(game, thread)) : read;
}

/** The ends of `v[a..b]`. */
function rangeOf(node: Expression): ((game: Game, thread: Thread) => [first: number, last: number]) | undefined {
  if (!isPlace(node)) return undefined;
  const [range] = node.operands;
  if (range.kind !== 'binary' || range.operator !== '..') return undefined;
  const [from, to] = range.operands.map((end) => idOf(node, end));
  return (game, thread) => {
    const [a, b] = [from(game, thread), to(game, thread)];
    const first = Math.max(Math.min(a, b), -HIGHEST_MEMORY_ID);
    return [first, Math.min(Math.max(a, b), HIGHEST_MEMORY_ID)];
  };
}

/** What a range is assigned: one number for all, or one for each. */
function valuesOf(node: Expression): (game: Game, thread: Thread) => number | number[] {
  if (node.kind === 'list') {
    const items = node.operands.map(compileExpression);
    return (game, thread) => items.map((item) => item(game, thread));
  }
  const range = rangeOf(node);
  if (!range || !isPlace(node)) return compileExpression(node);
  const { get } = MEMORY[node.kind];
  return (game, thread) => {
    const [first, last] = range(game, thread);
    return Array.from({ length: last - first + 1 }, (_, index) => get(game, first + index));
  };
}

function assignment(operator: BinaryOperator, place: Expression, source: Expression): Reader {
  if (!isPlace(place)) return zero;
  const { get, set } = MEMORY[place.kind];
  const change = BINARY[operator.slice(0, -1)] ?? ((_old: number, value: number): number => value);
  const range = rangeOf(place);
  if (!range) {
    const [readId, read] = [idOf(place, place.operands[0]), compileExpression(source)];
    return (game, thread) => {
      const id = readId(game, thread);
      const value = read(game, thread);
      set(game, id, change(get(game, id), value));
      return get(game, id);
    };
  }
  const read = valuesOf(source);
  return (game, thread) => {
    const [first, last] = range(game, thread);
    const values = read(game, thread);
    for (let id = first; id <= last; id++)
      set(game, id, change(get(game, id), typeof values === 'number' ? values : (values[id - first] ?? 0)));
    return get(game, first);
  };
}

export function applied(operate: Operator, left: Expression, right: Expression): Reader {
  const [leftId, rightId] = [left, right].map(plainVariableOf);
  if (leftId !== undefined && rightId !== undefined)
    return (game) => operate(getVariable(game, leftId), getVariable(game, rightId));
  const a = compileExpression(left);
  if (right.kind === 'number') {
    const { value } = right;
    if (leftId !== undefined) return (game) => operate(getVariable(game, leftId), value);
    return (game, thread) => operate(a(game, thread), value);
  }
  const b = compileExpression(right);
  return (game, thread) => operate(a(game, thread), b(game, thread));
}

function binary(operator: BinaryOperator, left: Expression, right: Expression): Reader {
  const operate = BINARY[operator];
  if (operate) return applied(operate, left, right);
  if (operator === '..') return zero;
  if (operator === '[]') {
    const [items, index] = [valuesOf(left), compileExpression(right)];
    return (game, thread) => [items(game, thread)].flat()[index(game, thread)] ?? 0;
  }
  if (operator !== '&&' && operator !== '||') return assignment(operator, left, right);
  const [a, b] = [left, right].map(compileExpression);
  if (operator === '&&') return (game, thread) => Number(a(game, thread) !== 0 && b(game, thread) !== 0);
  return (game, thread) => Number(a(game, thread) !== 0 || b(game, thread) !== 0);
}

function call(name: FunctionName | 'unknown', operands: readonly Expression[]): Reader {
  if (name === 'unknown' || operands.length !== FUNCTIONS[name]) return zero;
  const builtin = BUILTINS[name];
  const [a, b = zero, c = zero, d = zero] = operands.map(compileExpression);
  if (operands.length <= 2) return (game, thread) => builtin(game, thread, a(game, thread), b(game, thread), 0, 0);
  return (game, thread) => builtin(game, thread, a(game, thread), b(game, thread), c(game, thread), d(game, thread));
}

export function compileExpression(node: Expression): Reader {
  switch (node.kind) {
    case 'number': {
      const { value } = node;
      return () => value;
    }
    case 'variable':
    case 'switch': {
      const plainId = plainVariableOf(node);
      if (plainId !== undefined) return (game) => getVariable(game, plainId);
      const [{ get }, id] = [MEMORY[node.kind], idOf(node, node.operands[0])];
      return (game, thread) => get(game, id(game, thread));
    }
    case 'unary': {
      const read = compileExpression(node.operands[0]);
      if (node.operator === '-') return (game, thread) => -read(game, thread) | 0;
      if (node.operator === '~') return (game, thread) => ~read(game, thread);
      return (game, thread) => Number(read(game, thread) === 0);
    }
    case 'binary':
      return binary(node.operator, node.operands[0], node.operands[1]);
    case 'conditional': {
      const [test, a, b] = node.operands.map(compileExpression);
      return (game, thread) => (test(game, thread) !== 0 ? a : b)(game, thread);
    }
    case 'call':
      return call(node.name, node.operands);
    case 'list':
      return zero;
  }
}
