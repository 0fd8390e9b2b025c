// ECMAScript regular expressions that give up after a fixed number of steps. The built-in ones cannot be stopped, so a
// game's pattern could hang Koma, and a limit by time would put replays out of step. Single atoms still use them.
import { CodedError, phrase } from '../../locale/phrase';

/** Jumps count from the instruction itself, so that a piece of a program can be repeated as it is. */
type Instruction =
  | { op: 'atom'; test: RegExp }
  | { op: 'fork'; first: number; second: number }
  | { op: 'jump'; by: number }
  /** `mark` notes the position in a register, and `moved` fails if the position is still that. */
  | { op: 'mark' | 'moved' | 'backReference'; register: number }
  | { op: 'lookAhead'; isNegated: boolean; body: Instruction[] };

const MOST_STEPS = 4_000_000;
const MOST_INSTRUCTIONS = 50_000;
const LONGEST_PATTERN = 10_000;
const DEEPEST_GROUP = 200;

const TOKEN =
  /\(\?.|\[(?:\\.|[^\]\\])*\]|\\(?:[1-9]\d*|x[\da-f]{2}|u[\da-f]{4}|c[a-z]|.)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gis;
const QUANTIFIER = /^(?:([*+?])|\{(\d+)(,(\d*))?\})(\?)?$/;
const SHORT_QUANTIFIERS: Record<string, [number, number]> = { '*': [0, Infinity], '+': [1, Infinity], '?': [0, 1] };

class Compiler {
  /** Group n has the registers 2n and 2n + 1. Those of loops come after them. */
  readonly groupCount: number;
  registerCount: number;
  private readonly tokens: string[];
  private at = 0;
  private groupsSeen = 0;

  /** Throws a `SyntaxError`. */
  constructor(pattern: string) {
    if (pattern.length > LONGEST_PATTERN) throw new SyntaxError();
    new RegExp(pattern);
    this.tokens = pattern.match(TOKEN) ?? [];
    this.groupCount = this.tokens.filter((token) => token === '(').length;
    this.registerCount = 2 * (this.groupCount + 1);
  }

  alternatives(depth: number = 0): Instruction[] {
    if (depth > DEEPEST_GROUP) throw new SyntaxError();
    let program = this.sequence(depth);
    while (this.tokens[this.at++] === '|') {
      const next = this.sequence(depth);
      const fork: Instruction = { op: 'fork', first: 1, second: program.length + 2 };
      program = checked([fork, ...program, { op: 'jump', by: next.length + 1 }, ...next]);
    }
    return program;
  }

  private sequence(depth: number): Instruction[] {
    const program: Instruction[] = [];
    while (this.at < this.tokens.length && !['|', ')'].includes(this.tokens[this.at])) {
      for (const instruction of this.quantified(this.term(depth))) program.push(instruction);
      checked(program);
    }
    return program;
  }

  private term(depth: number): Instruction[] {
    const token = this.tokens[this.at++];
    if (token === '(') {
      const register = 2 * ++this.groupsSeen;
      return [{ op: 'mark', register }, ...this.alternatives(depth + 1), { op: 'mark', register: register + 1 }];
    }
    if (token === '(?:') return this.alternatives(depth + 1);
    if (token === '(?=' || token === '(?!')
      return [{ op: 'lookAhead', isNegated: token === '(?!', body: this.alternatives(depth + 1) }];
    const group = /^\\[1-9]/.test(token) ? Number(token.slice(1)) : Infinity;
    if (group <= this.groupCount) return [{ op: 'backReference', register: 2 * group }];
    // Any other kind of group is refused here.
    return [{ op: 'atom', test: new RegExp(token, 'y') }];
  }

  private quantified(body: Instruction[]): Instruction[] {
    const parts = QUANTIFIER.exec(this.tokens[this.at] ?? '');
    if (!parts) return body;
    this.at++;
    const [, sign, low, comma, high, lazy] = parts;
    const [least, most] = SHORT_QUANTIFIERS[sign] ?? [Number(low), Number(comma ? high || Infinity : low)];
    const optional = most === Infinity ? 1 : most - least;
    if ((least + optional) * (body.length + 4) > MOST_INSTRUCTIONS) throw new SyntaxError();

    const register = this.registerCount++;
    const pass: Instruction[] = [{ op: 'mark', register }, ...body, { op: 'moved', register }];
    if (most === Infinity) pass.push({ op: 'jump', by: -pass.length - 1 });
    const tail = Array.from({ length: optional }, (_, index): Instruction[] => {
      const out = (optional - index) * (pass.length + 1);
      return [{ op: 'fork', first: lazy ? out : 1, second: lazy ? 1 : out }, ...pass];
    });
    return [...Array.from({ length: least }, () => body), ...tail].flat();
  }
}

function checked(program: Instruction[]): Instruction[] {
  if (program.length > MOST_INSTRUCTIONS) throw new SyntaxError();
  return program;
}

export interface RegexMatch {
  readonly start: number;
  readonly end: number;
  /** The whole match, then each group; empty for one that took no part. */
  readonly groups: readonly string[];
}

const UNSET = -1;

export class Regex {
  private readonly program: Instruction[];
  private readonly compiler: Compiler;
  private stepsLeft = 0;

  /** Throws a `CodedError` for a pattern that is malformed or too large. */
  constructor(readonly pattern: string) {
    try {
      this.compiler = new Compiler(pattern);
      this.program = this.compiler.alternatives();
    } catch (cause) {
      if (!(cause instanceof SyntaxError)) throw cause;
      throw new CodedError(phrase('regex.invalid', { pattern: pattern.slice(0, 80) }), { cause });
    }
  }

  /** From the left, without overlap. Throws a `CodedError` once they have taken too many steps together. */
  *matches(text: string): Generator<RegexMatch> {
    const { groupCount, registerCount } = this.compiler;
    // A failed attempt leaves them as it found them.
    const registers = new Array<number>(registerCount).fill(UNSET);
    this.stepsLeft = MOST_STEPS;
    for (let start = 0; start <= text.length;) {
      const end = this.run(this.program, text, start, registers);
      if (end !== UNSET) {
        [registers[0], registers[1]] = [start, end];
        const groups = Array.from({ length: groupCount + 1 }, (_, group) => captured(text, registers, 2 * group));
        yield { start, end, groups };
        registers.fill(UNSET);
        this.stepsLeft -= registerCount;
      }
      start = Math.max(start + 1, end);
    }
  }

  /** Returns where the match ends, or `UNSET`. */
  private run(program: readonly Instruction[], text: string, start: number, registers: number[]): number {
    // In pairs: an instruction and a position to try next, or the complement of a register and its earlier value.
    const trail: number[] = [];
    let [pc, at] = [0, start];
    while (pc < program.length) {
      if (--this.stepsLeft < 0) throw new CodedError(phrase('regex.tooSlow', { pattern: this.pattern.slice(0, 80) }));
      const instruction = program[pc];
      if (instruction.op === 'fork') trail.push(pc + instruction.second, at);
      else at = this.advance(instruction, text, at, registers, trail);
      pc += instruction.op === 'fork' ? instruction.first : instruction.op === 'jump' ? instruction.by : 1;
      while (at === UNSET) {
        if (trail.length === 0) return UNSET;
        const value = trail.pop() as number;
        const key = trail.pop() as number;
        if (key < 0) registers[~key] = value;
        else {
          pc = key;
          at = value;
        }
      }
    }
    return at;
  }

  /** Returns the position after the instruction, or `UNSET` if it fails. */
  private advance(instruction: Instruction, text: string, at: number, registers: number[], trail: number[]): number {
    switch (instruction.op) {
      case 'atom':
        instruction.test.lastIndex = at;
        return instruction.test.test(text) ? instruction.test.lastIndex : UNSET;
      case 'mark':
        setRegister(registers, trail, instruction.register, at);
        return at;
      case 'moved':
        return registers[instruction.register] === at ? UNSET : at;
      case 'backReference': {
        const wanted = captured(text, registers, instruction.register);
        this.stepsLeft -= wanted.length >> 4;
        return text.startsWith(wanted, at) ? at + wanted.length : UNSET;
      }
      case 'lookAhead': {
        const inner = registers.slice();
        this.stepsLeft -= inner.length;
        if ((this.run(instruction.body, text, at, inner) === UNSET) !== instruction.isNegated) return UNSET;
        inner.forEach((value, register) => setRegister(registers, trail, register, value));
        return at;
      }
      default:
        return at;
    }
  }
}

function setRegister(registers: number[], trail: number[], register: number, value: number): void {
  if (registers[register] !== value) trail.push(~register, registers[register]);
  registers[register] = value;
}

function captured(text: string, registers: readonly number[], register: number): string {
  return registers[register + 1] === UNSET ? '' : text.slice(registers[register], registers[register + 1]);
}
