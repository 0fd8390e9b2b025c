export { clamp, wrap } from '../../../formats/numbers';

/** The outcomes that satisfy each operator, as bits: less, equal, greater. Pages number them in this order. */
export const COMPARISON_MASKS = { '==': 2, '>=': 6, '<=': 3, '>': 4, '<': 1, '!=': 5 } as const;

export function compares(left: number, mask: number, right: number): boolean {
  return (mask & (left < right ? 1 : left === right ? 2 : 4)) !== 0;
}
