// The places in which commands keep expressions.
import { CodedError, phrase } from '../../../locale/phrase';
import { coded, readSlot, type Codec, type IdReference } from '../field';
import { isAssignment, nodesOf, packExpressions, unpackExpression, unpackExpressions, ZERO } from './expression';
import type { Expression } from './expression';
import { parseExpression, parseExpressions, printExpressions } from './expression-text';

function referencesIn(expressions: readonly Expression[]): IdReference[] {
  const nodes = expressions.flatMap((expression) => nodesOf(expression));
  const written = new Set(nodes.filter(isAssignment).map((node) => 'operands' in node && node.operands[0]));
  return nodes.flatMap((node): IdReference[] => {
    if (node.kind !== 'variable' && node.kind !== 'switch') return [];
    const [id] = node.operands;
    const [first, last = first] = id.kind === 'binary' && id.operator === '..' ? id.operands : [id];
    if (first.kind !== 'number' || last.kind !== 'number') return [];
    const access = written.has(node) && !node.isIndirect ? 'write' : 'read';
    return [{ to: node.isIndirect ? 'variable' : node.kind, id: first.value, lastId: last.value, access }];
  });
}

const ONE = {
  form: 'EXPRESSION',
  print: (value) => printExpressions([value]),
  parse: parseExpression,
  references: (value) => referencesIn([value]),
} satisfies Partial<Codec<Expression>>;

const SEVERAL = {
  form: 'EXPRESSIONS',
  print: printExpressions,
  parse: parseExpressions,
  references: referencesIn,
} satisfies Partial<Codec<readonly Expression[]>>;

function replaceTail(parameters: number[], from: number, words: readonly number[]): void {
  while (parameters.length < from) parameters.push(0);
  parameters.length = from;
  for (const word of words) parameters.push(word);
}

function readCounted(parameters: readonly number[], at: number): Expression {
  return unpackExpression(at < 0 ? [] : parameters.slice(at + 1, at + 1 + Math.max(0, parameters[at] ?? 0)));
}

function writeCounted(parameters: number[], at: number, value: Expression): void {
  const words = packExpressions([value]);
  replaceTail(parameters, at, [words.length, ...words]);
}

/** The operand of Control Variables. */
export const operandExpression = coded<Expression>({
  ...ONE,
  read: ({ parameters }) => readCounted(parameters, 5),
  write: (value = ZERO, { parameters }) => writeCounted(parameters, 5, value),
});

/** Its target, which follows all else. Slot 1 says where. */
export const targetExpression = coded<Expression>({
  ...ONE,
  isWrittenLast: true,
  read: ({ parameters }) => readCounted(parameters, parameters[1] ?? 0),
  write: (value = ZERO, { parameters }) => writeCounted(parameters, (parameters[1] = parameters.length), value),
});

export const conditionExpression = coded<Expression>({
  ...ONE,
  read: ({ parameters }) => unpackExpression(parameters.slice(6)),
  write: (value = ZERO, { parameters }) => replaceTail(parameters, 6, packExpressions([value])),
});

const FIRST_ARGUMENT = 5;

/** The numbers that Call Command passes. */
export const argumentExpressions = coded<readonly Expression[]>({
  ...SEVERAL,
  read: ({ parameters }) => unpackExpressions(parameters.slice(FIRST_ARGUMENT)),
  write: (values = [], { parameters }) => replaceTail(parameters, FIRST_ARGUMENT, packExpressions(values)),
});

/** By mode, from 1. */
const PLACES = [
  { kind: 'variable', isIndirect: false },
  { kind: 'variable', isIndirect: true },
  { kind: 'switch', isIndirect: false },
  { kind: 'switch', isIndirect: true },
] as const;
const MODES_PER_SLOT = 4;

function operandOf(mode: number, value: number): Expression {
  if (mode > PLACES.length) return { kind: 'number', value: -1 };
  return mode === 0 ? { kind: 'number', value } : { ...PLACES[mode - 1], operands: [{ kind: 'number', value }] };
}

function modeAndValue(node: Expression): [mode: number, value: number] {
  if (node.kind === 'number') return [0, node.value];
  const mode = PLACES.findIndex(({ kind, isIndirect }) => kind === node.kind && isIndirect === node.isIndirect);
  const [id] = node.operands;
  if (mode >= 0 && id.kind === 'number') return [mode + 1, id.value];
  throw new CodedError(phrase('expression.notPlain', { text: printExpressions([node]) }));
}

/** The same, when each is a number or names a switch or variable. Slot 3 counts them; slot 2 points at their modes. */
export const argumentOperands = coded<readonly Expression[]>({
  ...SEVERAL,
  parse: (text) => parseExpressions(text).map((node) => operandOf(...modeAndValue(node))),
  read({ parameters }) {
    const [, , modesAt = 0, count = 0] = parameters;
    return parameters.slice(FIRST_ARGUMENT, FIRST_ARGUMENT + Math.max(0, count)).map((value, index) => {
      const slot = modesAt + Math.floor(index / MODES_PER_SLOT);
      return operandOf(readSlot(parameters, slot, [4 * (index % MODES_PER_SLOT), 4]), value);
    });
  },
  write(values = [], { parameters }) {
    const pairs = values.map(modeAndValue);
    const modes: number[] = [];
    pairs.forEach(
      ([mode], index) => (modes[Math.floor(index / MODES_PER_SLOT)] |= mode << (4 * (index % MODES_PER_SLOT))),
    );
    while (modes.at(-1) === 0) modes.pop();
    replaceTail(parameters, FIRST_ARGUMENT, [...pairs.map(([, value]) => value), ...modes]);
    parameters[2] = FIRST_ARGUMENT + pairs.length;
    parameters[3] = pairs.length;
  },
});
