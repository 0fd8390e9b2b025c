import { mouseButtons } from '../state/devices';
import { TICKS_PER_TENTH, type Game } from '../state/game';
import { Button, type ButtonName } from '../state/input';
import { setVariable } from '../state/memory';
import type { KeyWait } from '../state/thread';

const DIGITS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
const OPERATORS = ['plus', 'minus', 'multiply', 'divide', 'period'] as const;

function numbered(first: number, names: readonly ButtonName[]): { button: number; code: number }[] {
  return names.map((name, index) => ({ button: Button[name], code: first + index }));
}

function allOf(names: readonly ButtonName[]): number {
  return names.reduce((buttons, name) => buttons | Button[name], 0);
}

export const ARROW_BUTTONS = allOf(['up', 'right', 'down', 'left']);
export const DIGIT_BUTTONS = allOf(DIGITS);
export const OPERATOR_BUTTONS = allOf(OPERATORS);

/** Highest first, which is the one that counts when several are down. */
const KEY_CODES = [
  ...numbered(1, ['down', 'left', 'right', 'up', 'confirm', 'cancel', 'shift']),
  ...numbered(10, DIGITS),
  ...numbered(20, OPERATORS),
].reverse();

/** What Key Input puts in its variable for these buttons; 0 for none. */
export function keyCode(buttons: number): number {
  if (buttons === 0) return 0;
  for (const { button, code } of KEY_CODES) if (buttons & button) return code;
  return 0;
}

/** The wheel wins over the middle button, that over the right one, and that over the left. */
const MOUSE_ORDER = [Button.down, Button.up, Button.shift, Button.cancel, Button.confirm];
const FIRST_MOUSE_CODE = 1000;

/** Like `keyCode`, for those of the `mouseButtons` that are accepted. */
export function mouseCode(game: Game, accepted: number, when: 'held' | 'pressed'): number {
  const buttons = accepted && accepted & mouseButtons(game, when);
  return buttons && FIRST_MOUSE_CODE + keyCode(MOUSE_ORDER.find((button) => buttons & button) ?? 0);
}

/** One tick of waiting for a key. True once one has been pressed. */
export function pollKeyWait(game: Game, wait: KeyWait): boolean {
  const code = mouseCode(game, wait.mouse ?? 0, 'pressed') || keyCode(game.state.input.pressed & wait.buttons);
  setVariable(game, wait.variableId, code);
  if (code === 0) wait.ticks++;
  else setVariable(game, wait.timeVariableId, Math.floor(wait.ticks / TICKS_PER_TENTH));
  return code !== 0;
}
