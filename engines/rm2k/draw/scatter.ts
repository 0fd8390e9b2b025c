/**
 * A number from 0 up to `range` that looks random and depends only on its inputs.
 * Effects use it instead of dice, so that drawing changes nothing and a rewind looks the same.
 */
export function scatter(first: number, second: number, range: number): number {
  let bits = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >>> 8) % range;
}
