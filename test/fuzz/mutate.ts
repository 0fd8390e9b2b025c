/** A whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}

/** Edge values as bytes, words and varints, and pieces of the text formats. */
const TOKENS = [
  ...[
    '00',
    '7f',
    '80',
    'ff',
    'ffff',
    'ff7f',
    '00000000',
    'ffffffff',
    'ffffff7f',
    '7fffffff',
    '00000080',
    '8fffffff7f',
    '87ffffff7f',
  ].map((hex) => Buffer.from(hex, 'hex')),
  ...[
    '[',
    ']',
    '{',
    '}',
    '"',
    ',',
    '\\',
    '\n',
    '//',
    '/*',
    '=',
    '-1',
    '1e999',
    '99999999999',
    'null',
    '\\v[',
    '\\n[1]',
    '$',
  ].map((text) => Buffer.from(text)),
];

function mutateOnce(bytes: Uint8Array, samples: readonly Uint8Array[], random: Random): Uint8Array {
  const at = random(bytes.length);
  const span = 1 + random(random(4) === 0 ? 64 : 4);
  const splice = (removed: number, ...added: Uint8Array[]) =>
    new Uint8Array(Buffer.concat([bytes.subarray(0, at), ...added, bytes.subarray(at + removed)]));
  const token = TOKENS[random(TOKENS.length)];
  const other = samples[random(samples.length)];
  // Most changes keep the length, so that they get past the outer size fields to what lies inside.
  switch (random(12)) {
    case 0:
      return splice(span);
    case 1:
      return splice(0, token);
    case 2:
      return splice(0, ...Array(1 + random(40)).fill(bytes.subarray(at, at + span)));
    case 3:
      return splice(bytes.length, other.subarray(random(2) ? other.length : random(other.length)));
    case 4:
    case 5:
    case 6:
      return splice(token.length, token);
    case 7:
    case 8:
      return splice(1, Uint8Array.of(bytes[at] ^ (1 << random(8))));
    case 9:
      return splice(1, Uint8Array.of(bytes[at] + random(9) - 4));
    default:
      return splice(1, Uint8Array.of(random(256)));
  }
}

/** The same seed and samples always give the same input. */
export function mutant(samples: readonly Uint8Array[], seed: number): Uint8Array {
  const random = seeded(seed);
  let bytes = samples[random(samples.length)];
  do bytes = mutateOnce(bytes, samples, random);
  while (random(2) === 0);
  return bytes;
}
