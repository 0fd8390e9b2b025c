const CURSOR_PERIOD = 21;
const ARROW_PERIOD = 40;

export function advanceCursorBlink(ticks: number): number {
  return (ticks + 1) % CURSOR_PERIOD;
}

export function advanceArrowBlink(ticks: number): number {
  return (ticks + 1) % ARROW_PERIOD;
}

export function isArrowLit(ticks: number): boolean {
  return ticks < ARROW_PERIOD / 2;
}
