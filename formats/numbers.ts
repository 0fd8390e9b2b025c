/** When the bounds cross, as for a map smaller than the screen, `low` wins. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The remainder that is never negative. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

export const INT_MAX = 0x7fff_ffff;
export const INT_MIN = -0x8000_0000;
