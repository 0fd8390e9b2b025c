// The patch's expressions, and the bytes that commands hold them in: prefix notation, four bytes to a parameter.

export const UNARY_OPERATORS = ['-', '!', '~'] as const;
export const ARITHMETIC = ['+', '-', '*', '/', '%', '|', '&', '^', '<<', '>>'] as const;
export const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/=', '%=', '|=', '&=', '^=', '<<=', '>>='] as const;
/** `..` makes a range of ids, and `[]` picks an item of a list. */
const OTHER_OPERATORS = [...ARITHMETIC, '==', '>=', '<=', '>', '<', '!=', '||', '&&', '..', '[]'] as const;

export type BinaryOperator = (typeof ASSIGNMENTS)[number] | (typeof OTHER_OPERATORS)[number];

/** How many arguments each function takes, in the order of their numbers. */
// prettier-ignore
export const FUNCTIONS = {
  rnd: 2, item: 2, event: 2, actor: 2, member: 2, enemy: 2, misc: 1, pow: 2, sqrt: 2, sin: 3, cos: 3, atan2: 3,
  min: 2, max: 2, abs: 1, clamp: 3, muldiv: 3, divmul: 3, between: 3, lerp: 4, sum: 2, amin: 2, amax: 2,
} as const;
export type FunctionName = keyof typeof FUNCTIONS;
const FUNCTION_NAMES = Object.keys(FUNCTIONS) as FunctionName[];

export type Expression =
  | { readonly kind: 'number'; readonly value: number; readonly isHex?: boolean }
  /** With `isIndirect`, the one operand names the variable that holds the id. */
  | { readonly kind: 'variable' | 'switch'; readonly isIndirect: boolean; readonly operands: Operands }
  | { readonly kind: 'unary'; readonly operator: (typeof UNARY_OPERATORS)[number]; readonly operands: Operands }
  | { readonly kind: 'binary'; readonly operator: BinaryOperator; readonly operands: Operands }
  | { readonly kind: 'call'; readonly name: FunctionName | 'unknown'; readonly operands: Operands }
  | { readonly kind: 'conditional' | 'list'; readonly operands: Operands };

type Operands = readonly Expression[];

/** Whatever is nested deeper reads as zero, so that no walk over an expression overflows the stack. */
export const DEEPEST_EXPRESSION = 400;

export const ZERO: Expression = { kind: 'number', value: 0 };

// prettier-ignore
const Tag = {
  end: 0, decimal: 1, hex: 4, variable: 8, switch: 9, list: 19, unary: 24, assignment: 34, operator: 48,
  conditional: 72, call: 78,
} as const;
/** Added to the tag of a variable or switch. */
const INDIRECT = 5;
const LITERAL_SIZES = [1, 2, 4];
const LONG_COUNT = 0x80;

class ExpressionReader {
  private at = 0;

  constructor(private readonly words: readonly number[]) {}

  get isAtEnd(): boolean {
    return this.peek() === Tag.end;
  }

  expression(depth: number = 0): Expression {
    const tag = this.integer(1);
    const take = (count: number): Expression[] => Array.from({ length: count }, () => this.expression(depth + 1));
    if (depth >= DEEPEST_EXPRESSION) return ZERO;
    if (tag >= Tag.decimal && tag < Tag.hex + LITERAL_SIZES.length) {
      const value = this.integer(LITERAL_SIZES[(tag - Tag.decimal) % LITERAL_SIZES.length]);
      return { kind: 'number', value, isHex: tag >= Tag.hex };
    }
    for (const kind of ['variable', 'switch'] as const) {
      if (tag === Tag[kind] || tag === Tag[kind] + INDIRECT)
        return { kind, isIndirect: tag !== Tag[kind], operands: take(1) };
    }
    if (tag === Tag.list) return { kind: 'list', operands: this.counted(depth) };
    if (tag === Tag.conditional) return { kind: 'conditional', operands: take(3) };
    if (tag === Tag.call)
      return { kind: 'call', name: FUNCTION_NAMES[this.integer(1)] ?? 'unknown', operands: this.counted(depth) };
    if (tag - Tag.unary in UNARY_OPERATORS)
      return { kind: 'unary', operator: UNARY_OPERATORS[tag - Tag.unary], operands: take(1) };
    const operator: BinaryOperator | undefined =
      ASSIGNMENTS[tag - Tag.assignment] ?? OTHER_OPERATORS[tag - Tag.operator];
    return operator ? { kind: 'binary', operator, operands: take(2) } : ZERO;
  }

  private counted(depth: number): Expression[] {
    const short = this.integer(1);
    const count = short & LONG_COUNT ? this.integer(4) : short;
    const operands: Expression[] = [];
    while (operands.length < count && this.at < 4 * this.words.length) operands.push(this.expression(depth + 1));
    return operands;
  }

  private peek(): number {
    return ((this.words[this.at >> 2] ?? 0) >> (8 * (this.at & 3))) & 0xff;
  }

  private integer(size: number): number {
    let value = 0;
    for (let place = 0; place < size; place++, this.at++) value |= this.peek() << (8 * place);
    return value;
  }
}

/** Never throws: missing bytes and unknown tags read as zero. */
export function unpackExpression(words: readonly number[]): Expression {
  return new ExpressionReader(words).expression();
}

/** Expressions that are laid end to end. */
export function unpackExpressions(words: readonly number[]): Expression[] {
  const reader = new ExpressionReader(words);
  const expressions: Expression[] = [];
  while (!reader.isAtEnd) expressions.push(reader.expression());
  return expressions;
}

function bytesOf(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, place) => (value >> (8 * place)) & 0xff);
}

function countBytes({ length }: Operands): number[] {
  return length < LONG_COUNT ? [length] : [LONG_COUNT, ...bytesOf(length, 4)];
}

/** What comes before the operands. */
function headOf(node: Expression): number[] {
  switch (node.kind) {
    case 'number': {
      const size = node.value >>> 16 ? 2 : node.value >>> 8 ? 1 : 0;
      return [(node.isHex ? Tag.hex : Tag.decimal) + size, ...bytesOf(node.value, LITERAL_SIZES[size])];
    }
    case 'variable':
    case 'switch':
      return [Tag[node.kind] + (node.isIndirect ? INDIRECT : 0)];
    case 'unary':
      return [Tag.unary + UNARY_OPERATORS.indexOf(node.operator)];
    case 'binary': {
      const assignment = ASSIGNMENTS.findIndex((operator) => operator === node.operator);
      if (assignment >= 0) return [Tag.assignment + assignment];
      return [Tag.operator + OTHER_OPERATORS.findIndex((operator) => operator === node.operator)];
    }
    case 'call':
      return [Tag.call, FUNCTION_NAMES.findIndex((name) => name === node.name) & 0xff, ...countBytes(node.operands)];
    case 'list':
      return [Tag.list, ...countBytes(node.operands)];
    case 'conditional':
      return [Tag.conditional];
  }
}

/** The node and all that is below it, each before its operands. */
export function nodesOf(root: Expression, nodes: Expression[] = []): Expression[] {
  nodes.push(root);
  if (root.kind !== 'number') for (const operand of root.operands) nodesOf(operand, nodes);
  return nodes;
}

export function packExpressions(expressions: Operands): number[] {
  const words: number[] = [];
  const bytes = expressions.flatMap((expression) => nodesOf(expression)).flatMap(headOf);
  bytes.forEach((byte, at) => (words[at >> 2] |= byte << (8 * (at & 3))));
  return words;
}

export function isAssignment(node: Expression): boolean {
  return node.kind === 'binary' && ASSIGNMENTS.some((operator) => operator === node.operator);
}
