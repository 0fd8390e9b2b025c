// Long ranges of variables, four at a time. JavaScript has no vector instructions, so these loops are WebAssembly.
// Where that is missing or refused, ranges.ts does the same work one variable at a time.
import { INT_MAX } from '../../../formats/numbers';
import { defineCache } from '../state/caches';
import { WORD_STEP } from '../state/dice';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import * as Op from './opcodes';
import { assemble, doWhile, i32, i32x4, i64, i64x2, local, v128, when, type Code } from './wasm';

/** `from` and `end` count bytes. What `a`, `b` and `c` are is up to the loop. */
type Loop = (from: number, end: number, a: number, b: number, c: number, limit: number) => void;
type Loops = Record<'add' | 'multiply' | 'divide' | 'modulo' | 'setRolled' | 'addRolled' | 'subtractRolled', Loop>;

/** Two numbers below this size add up within 32 bits. */
const SAFE_SIZE = 2 ** 30;
/** Past this, `roll` rounds its product, which the loops do not. */
const WIDEST_ROLL = 2 ** 21;
const PAGE_BYTES = 65_536;
const SHORTEST_RANGE = 12;
/** Most games never change this many variables by ranges, and so never pay for the set-up. */
const VARIABLES_BEFORE_SET_UP = 20_000;

function assembleLoops(): Uint8Array<ArrayBuffer> {
  const [FROM, END, A, B, C, LIMIT, VALUE, MIXED, AS, BS, CS, HIGHEST, LOWEST] = Array(13).keys();
  const { get, set } = local;
  const [value, mixed, as, bs, cs] = [VALUE, MIXED, AS, BS, CS].map(get);
  const within = (low: Code, high: Code, x: Code): Code => i32x4.max(i32x4.min(x, high), low);
  const limited = (x: Code): Code => within(get(LOWEST), get(HIGHEST), x);

  const store = (result: Code): Code => v128.store(get(FROM), result);
  const loop = (body: Code, b: Code = get(B)): Code => [
    ...set(AS, i32x4.splat(get(A))),
    ...set(BS, i32x4.splat(b)),
    ...set(CS, i32x4.splat(get(C))),
    ...set(HIGHEST, i32x4.splat(get(LIMIT))),
    ...set(LOWEST, i32x4.sub(i32x4.splat(i32.const(0)), get(HIGHEST))),
    ...doWhile(
      [set(VALUE, v128.load(get(FROM))), body, set(FROM, i32.add(get(FROM), i32.const(16)))],
      i32.lessThan(get(FROM), get(END)),
    ),
  ];

  // There is no vector division: dividing by `a` is multiplying by 2^b / a, rounded up, and shifting right by `b`.
  const [one, divisor] = [i64.extend(i32.const(1)), i64.extend(get(A))];
  const power = i64.shl(one, i64.extend(get(B)));
  const reciprocal = i32.wrap(i64.divUnsigned(i64.add(power, i64.sub(divisor, one)), divisor));
  const size = i32x4.abs(value);
  const halves = [i64x2.mulLowUnsigned(size, bs), i64x2.mulHighUnsigned(size, bs)];
  const quotient = i32x4.lowHalves(...halves.map((product) => i64x2.shrUnsigned(product, get(B))));
  const signOf = (x: Code): Code => i32x4.shr(x, i32.const(31));
  const signed = (x: Code, sign: Code): Code => i32x4.sub(v128.xor(x, sign), sign);
  const remainder = signed(i32x4.sub(size, i32x4.mul(quotient, as)), signOf(value));

  // The dice of state/dice.ts: `a` is their word, and a roll is one of `c` numbers from `b`.
  const all = (word: number): Code => i32x4.const(word, word, word, word);
  const folded = (x: Code, bits: number): Code => v128.xor(x, i32x4.shrUnsigned(x, i32.const(bits)));
  const scaled = [i64x2.mulLowUnsigned(mixed, cs), i64x2.mulHighUnsigned(mixed, cs)];
  const rolled = [
    ...set(MIXED, i32x4.add(as, i32x4.const(WORD_STEP, WORD_STEP * 2, WORD_STEP * 3, WORD_STEP * 4))),
    ...set(AS, i32x4.add(as, all(WORD_STEP * 4))),
    ...set(MIXED, i32x4.mul(folded(mixed, 15), v128.or(mixed, all(1)))),
    ...set(MIXED, v128.xor(mixed, i32x4.add(mixed, i32x4.mul(folded(mixed, 7), v128.or(mixed, all(61)))))),
    ...set(MIXED, folded(mixed, 14)),
    ...i32x4.add(bs, i32x4.lowHalves(...scaled.map((product) => i64x2.shrUnsigned(product, i32.const(32))))),
  ];
  const safeValue = within(all(-SAFE_SIZE), all(SAFE_SIZE), value);

  const loops: Record<keyof Loops, Code> = {
    // Values are first brought within `b` and `c`, so that nothing overflows.
    add: loop(store(i32x4.add(within(bs, cs, value), as))),
    multiply: loop(store(limited(i32x4.mul(within(bs, cs, value), as)))),
    // `c` has the divisor's sign.
    divide: loop(store(limited(signed(quotient, signOf(v128.xor(value, cs))))), reciprocal),
    // Values from 0 to below `c` stay as they are.
    modulo: loop(when(v128.anyTrue(i32x4.atLeastUnsigned(value, cs)), store(limited(remainder))), reciprocal),
    setRolled: loop(store(limited(rolled))),
    addRolled: loop(store(limited(i32x4.add(safeValue, rolled)))),
    subtractRolled: loop(store(limited(i32x4.sub(safeValue, rolled)))),
  };
  return assemble(loops, VALUE, LOWEST + 1 - VALUE);
}

let compiled: WebAssembly.Module | undefined;

interface VectorUnit {
  /** The state's variables, once they have been moved to where `loops` can reach them. */
  variables: Int32Array | null;
  loops: Loops | null;
  countdown: number;
}

const unitOf = defineCache((): VectorUnit => ({ variables: null, loops: null, countdown: VARIABLES_BEFORE_SET_UP }));

/** Moves the variables into a WebAssembly memory. They are still an `Int32Array` with the same contents. */
function setUp({ state }: Game, unit: VectorUnit): void {
  try {
    compiled ??= new WebAssembly.Module(assembleLoops());
    const pages = Math.ceil(state.variables.byteLength / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    unit.loops = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Loops;
    unit.variables = new Int32Array(memory.buffer, 0, state.variables.length);
    unit.variables.set(state.variables);
    state.variables = unit.variables;
    unit.countdown = VARIABLES_BEFORE_SET_UP;
  } catch {
    unit.countdown = Infinity;
  }
}

function runLoop(loops: Loops, operator: number, from: number, end: number, operand: number, limit: number): boolean {
  const size = Math.abs(operand);
  if (operator === Op.add || operator === Op.subtract) {
    const term = operator === Op.add ? operand : 0 - operand;
    loops.add(from, end, term, Math.max(-limit - term, -INT_MAX - 1), Math.min(limit - term, INT_MAX), limit);
  } else if (operator === Op.set || (operator === Op.multiply && size === 0) || (operator === Op.modulo && size <= 1)) {
    loops.add(from, end, operator === Op.set ? clamp(operand, -limit, limit) : 0, 0, 0, limit);
  } else if (operator === Op.multiply || size <= 1) {
    if (limit + size > INT_MAX) return false;
    const largest = Math.floor(limit / (size || 1)) + 1;
    loops.multiply(from, end, operand || 1, -largest, largest, limit);
  } else {
    const shift = 63 - Math.clz32(size - 1);
    if (operator === Op.divide) loops.divide(from, end, size, shift, operand, limit);
    else loops.modulo(from, end, size, shift, Math.min(size, limit), limit);
  }
  return true;
}

/** The loops, if a range of this length is worth them. It may replace `state.variables`. */
function loopsFor(game: Game, length: number): Loops | null {
  const { variableLimit, variableMin } = game.content.rules;
  // The loops take one limit for both ends.
  if (length < SHORTEST_RANGE || variableMin !== -variableLimit) return null;
  const unit = unitOf(game);
  if (unit.variables !== game.state.variables && (unit.countdown -= length) <= 0) setUp(game, unit);
  return unit.variables === game.state.variables ? unit.loops : null;
}

/** Changes as much of a range as it can, and returns the first id that is left. */
export function operateInFours(game: Game, operator: number, from: number, to: number, operand: number): number {
  const loops = loopsFor(game, to - from + 1);
  if (!loops || (operand | 0) !== operand) return from;
  const end = from + ((to - from + 1) & ~3);
  return runLoop(loops, operator, from * 4, end * 4, operand, game.content.rules.variableLimit) ? end : from;
}

/** The same, with a roll for each variable. */
export function rollInFours(game: Game, operator: number, from: number, to: number, low: number, span: number): number {
  const loops = loopsFor(game, to - from + 1);
  const limit = game.content.rules.variableLimit;
  if (!loops || operator > Op.subtract || span > WIDEST_ROLL || limit + Math.abs(low) + span >= SAFE_SIZE) return from;
  const { dice } = game.state;
  const count = (to - from + 1) & ~3;
  const loop = operator === Op.set ? loops.setRolled : operator === Op.add ? loops.addRolled : loops.subtractRolled;
  loop(from * 4, (from + count) * 4, dice.word, low, span, limit);
  dice.word = (dice.word + Math.imul(count, WORD_STEP)) | 0;
  return from + count;
}
