/** A number from 0 to 1 that depends only on its arguments, so every run paints the same picture. */
export function hash(x: number, y = 0, seed = 0): number {
  let value = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  value = Math.imul(value ^ (value >>> 13), 1274126177);
  value = Math.imul(value ^ (value >>> 15), 2246822519);
  return ((value ^ (value >>> 16)) >>> 0) / 2 ** 32;
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Smooth noise from 0 to 1 with bumps `size` pixels apart, repeating every `period` pixels. */
export function noise(x: number, y: number, size: number, seed = 0, period = size * 1024): number {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const [u, v] = [ease(x / size - column), ease(y / size - row)];
  const at = (dx: number, dy: number): number =>
    hash(wrap(column + dx, period / size), wrap(row + dy, period / size), seed);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v;
}
