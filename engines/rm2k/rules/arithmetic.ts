/** RPG_RT counts in integers, so every quotient is cut towards zero. Dividing by zero gives zero. */
export function divide(value: number, by: number): number {
  return (value / by) | 0;
}

export function percentOf(value: number, percent: number): number {
  return divide(value * percent, 100);
}
