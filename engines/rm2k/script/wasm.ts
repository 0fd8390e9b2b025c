// Just enough of a WebAssembly assembler for simd.ts, in the folded style of the text format: an instruction takes its
// operands' code and returns its own. A general assembler would be a hundred times the size of what it assembled.

export type Code = number[];

/** LEB128, signed. For a number that is not negative, it is also a valid unsigned one. */
function leb(value: number): Code {
  const low = value & 0x7f;
  const rest = value >> 7;
  return rest === (low & 0x40 ? -1 : 0) ? [low] : [low | 0x80, ...leb(rest)];
}

const sized = (bytes: Code): Code => [...leb(bytes.length), ...bytes];
const list = (items: Code[]): Code => [...leb(items.length), ...items.flat()];
const name = (text: string): Code => sized([...text].map((character) => character.charCodeAt(0)));

function instruction(...opcode: Code): (...operands: Code[]) => Code {
  return (...operands) => [...operands.flat(), ...opcode];
}

function vector(opcode: number, ...immediates: Code): (...operands: Code[]) => Code {
  return instruction(0xfd, ...(opcode < 0x80 ? [opcode] : [opcode, 1]), ...immediates);
}

const WORD_ALIGNED = [2, 0];

export const local = {
  get: (index: number): Code => [0x20, index],
  set: (index: number, value: Code): Code => [...value, 0x21, index],
};

export const i32 = {
  const: (value: number): Code => [0x41, ...leb(value)],
  lessThan: instruction(0x49),
  add: instruction(0x6a),
  wrap: instruction(0xa7),
};

export const i64 = {
  extend: instruction(0xad),
  add: instruction(0x7c),
  sub: instruction(0x7d),
  divUnsigned: instruction(0x80),
  shl: instruction(0x86),
};

export const v128 = {
  load: vector(0x00, ...WORD_ALIGNED),
  store: vector(0x0b, ...WORD_ALIGNED),
  or: vector(0x50),
  xor: vector(0x51),
  anyTrue: vector(0x53),
};

export const i32x4 = {
  const: (...words: number[]): Code => [
    0xfd,
    0x0c,
    ...words.flatMap((word) => [0, 8, 16, 24].map((bit) => (word >> bit) & 0xff)),
  ],
  splat: vector(0x11),
  atLeastUnsigned: vector(0x40),
  abs: vector(0xa0),
  shr: vector(0xac),
  shrUnsigned: vector(0xad),
  add: vector(0xae),
  sub: vector(0xb1),
  mul: vector(0xb5),
  min: vector(0xb6),
  max: vector(0xb8),
  /** The low halves of the 64-bit numbers in two vectors. */
  lowHalves: vector(0x0d, ...[0, 8, 16, 24].flatMap((byte) => [byte, byte + 1, byte + 2, byte + 3])),
};

export const i64x2 = {
  shrUnsigned: vector(0xcd),
  mulLowUnsigned: vector(0xde),
  mulHighUnsigned: vector(0xdf),
};

export function when(condition: Code, body: Code): Code {
  return [...condition, 0x04, 0x40, ...body, 0x0b];
}

export function doWhile(body: Code[], condition: Code): Code {
  return [0x03, 0x40, ...body.flat(), ...condition, 0x0d, 0, 0x0b];
}

/** A module that imports `env.memory` and exports functions, all with these numbers of i32 parameters and v128 locals. */
export function assemble(functions: Record<string, Code>, parameters: number, locals: number): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: Code[]): Code => [id, ...sized(list(items))];
  const names = Object.keys(functions);
  const type = [0x60, ...list(Array.from({ length: parameters }, () => [0x7f])), 0];
  const memory = [...name('env'), ...name('memory'), 0x02, 0, 1];
  const types = names.map(() => [0]);
  const exports = names.map((key, index) => [...name(key), 0, index]);
  const bodies = names.map((key) => sized([...list([[locals, 0x7b]]), ...functions[key], 0x0b]));
  const sections = [section(1, [type]), section(2, [memory]), section(3, types), section(7, exports)];
  return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...sections.flat(), ...section(10, bodies)]);
}
