// Expressions as people write them: `v[1] += max(v[2], 3) * 2`.
import { CodedError, phrase } from '../../../locale/phrase';
import { ASSIGNMENTS, DEEPEST_EXPRESSION, FUNCTIONS, UNARY_OPERATORS } from './expression';
import type { BinaryOperator, Expression, FunctionName } from './expression';

/** From the loosest to the tightest. */
const LEVELS: readonly (readonly string[])[] = [
  ASSIGNMENTS,
  ['?'],
  ['..'],
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['==', '!='],
  ['>', '<', '>=', '<='],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
const Level = { assignment: 0, conditional: 1, unary: LEVELS.length, atom: LEVELS.length + 1 } as const;

function levelOf(operator: string): number {
  return LEVELS.findIndex((operators) => operators.includes(operator));
}

function printNode(node: Expression): [text: string, level: number] {
  if (node.kind === 'number') {
    if (node.isHex) return [`0x${(node.value >>> 0).toString(16).toUpperCase()}`, Level.atom];
    return [String(node.value), node.value < 0 ? Level.unary : Level.atom];
  }
  const [a, b, c] = node.operands;
  switch (node.kind) {
    case 'variable':
    case 'switch': {
      // `v[v[1]]` has a tag of its own, so brackets tell the nested form from it.
      const isNested = a.kind === 'variable' && !a.isIndirect;
      const id = node.isIndirect ? `v[${print(a)}]` : isNested ? `(${print(a)})` : print(a);
      return [`${node.kind[0]}[${id}]`, Level.atom];
    }
    case 'unary': {
      const operand = a.kind === 'number' && node.operator === '-' ? `(${print(a)})` : print(a, Level.unary);
      return [node.operator + operand, Level.unary];
    }
    case 'binary': {
      if (node.operator === '[]') return [`${print(a, Level.atom)}[${print(b)}]`, Level.atom];
      const level = levelOf(node.operator);
      const [left, right] = level === Level.assignment ? [level + 1, level] : [level, level + 1];
      return [[print(a, left), node.operator, print(b, right)].join(node.operator === '..' ? '' : ' '), level];
    }
    case 'conditional':
      return [`${print(a, Level.conditional + 1)} ? ${print(b)} : ${print(c, Level.conditional)}`, Level.conditional];
    case 'call':
      return [`${node.name}(${printExpressions(node.operands)})`, Level.atom];
    case 'list':
      return [`[${printExpressions(node.operands)}]`, Level.atom];
  }
}

function print(node: Expression, leastLevel: number = 0): string {
  const [text, level] = printNode(node);
  return level < leastLevel ? `(${text})` : text;
}

export function printExpressions(expressions: readonly Expression[]): string {
  return expressions.map((expression) => print(expression)).join(', ');
}

const TOKEN = /\w+|\.\.|&&|\|\||(?:<<|>>|[-+*/%|&^<>=!])=?|\S/g;
const NUMBER = /^(0x[\da-f][\da-f_]*|\d[\d_]*)$/i;
const MOST_NUMBER = 0xffff_ffff;

class ExpressionParser {
  private readonly tokens: string[];
  private at = 0;
  private depth = 0;

  constructor(text: string) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  /** The empty token stands for the end of the text. */
  list(end: string): Expression[] {
    const items: Expression[] = [];
    if (this.accept(end)) return items;
    do items.push(this.expression());
    while (this.accept(','));
    this.expect(end);
    return items;
  }

  private expression(leastLevel: number = 0): Expression {
    const { depth } = this;
    let left = this.operand();
    for (let level; (level = levelOf(this.next)) >= leastLevel;) {
      this.deepen();
      const operator = this.tokens[this.at++];
      if (level === Level.conditional) {
        const chosen = this.closedBy(':');
        left = { kind: 'conditional', operands: [left, chosen, this.expression(level)] };
      } else {
        const right = this.expression(level === Level.assignment ? level : level + 1);
        left = { kind: 'binary', operator: operator as BinaryOperator, operands: [left, right] };
      }
    }
    this.depth = depth;
    return left;
  }

  private operand(): Expression {
    this.deepen();
    const operator = UNARY_OPERATORS.find((sign) => this.accept(sign));
    if (operator === '-' && /^\d[\d_]*$/.test(this.next)) return this.number(-1);
    if (operator) return { kind: 'unary', operator, operands: [this.operand()] };
    let node = this.atom();
    while (this.accept('[')) {
      this.deepen();
      node = { kind: 'binary', operator: '[]', operands: [node, this.closedBy(']')] };
    }
    return node;
  }

  private atom(): Expression {
    const word = this.next;
    if (NUMBER.test(word)) return this.number(1);
    if (this.accept('(')) return this.closedBy(')');
    if (this.accept('[')) return { kind: 'list', operands: this.list(']') };
    if (this.accept('v') || this.accept('s')) return this.place(word === 'v' ? 'variable' : 'switch');
    if (!Object.hasOwn(FUNCTIONS, word)) return this.refuse();
    this.at++;
    this.expect('(');
    const [name, operands] = [word as FunctionName, this.list(')')];
    if (operands.length !== FUNCTIONS[name])
      throw new CodedError(phrase('expression.argumentCount', { name, count: FUNCTIONS[name] }));
    return { kind: 'call', name, operands };
  }

  private place(kind: 'variable' | 'switch'): Expression {
    this.expect('[');
    const isBracketed = this.next === '(';
    const id = this.closedBy(']');
    if (id.kind === 'variable' && !id.isIndirect && !isBracketed) return { ...id, kind, isIndirect: true };
    return { kind, isIndirect: false, operands: [id] };
  }

  private number(sign: number): Expression {
    const size = Number(this.next.replaceAll('_', ''));
    if (size > MOST_NUMBER) this.refuse();
    return { kind: 'number', value: (sign * size) | 0, isHex: /^0x/i.test(this.tokens[this.at++]) };
  }

  private closedBy(end: string): Expression {
    const node = this.expression();
    this.expect(end);
    return node;
  }

  private get next(): string {
    return this.tokens[this.at] ?? '';
  }

  private accept(token: string): boolean {
    if (this.next !== token) return false;
    this.at++;
    return true;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.refuse();
  }

  private deepen(): void {
    if (++this.depth >= DEEPEST_EXPRESSION) throw new CodedError(phrase('expression.tooDeep'));
  }

  private refuse(): never {
    const token = this.next;
    throw new CodedError(token ? phrase('expression.unexpected', { token }) : phrase('expression.cutShort'));
  }
}

/** Expressions between commas. Throws a `CodedError` that says what is wrong. */
export function parseExpressions(text: string): Expression[] {
  return new ExpressionParser(text).list('');
}

export function parseExpression(text: string): Expression {
  const [expression, ...others] = parseExpressions(text);
  if (others.length > 0) throw new CodedError(phrase('expression.unexpected', { token: ',' }));
  if (!expression) throw new CodedError(phrase('expression.cutShort'));
  return expression;
}
