// Raw keys, the pointer and the wall clock, which only patched games read.
import { dateOfTimestamp, timestampOf } from '../../../formats/lcf';
import { TICKS_PER_SECOND, type Game } from './game';
import { Button, type InputRecord, type TickInput } from './input';

/** The virtual-key code that each button stands for when a tick has only buttons. */
const BUTTON_KEYS = [
  [Button.confirm, 0x0d],
  [Button.shift, 0x10],
  [Button.cancel, 0x1b],
  [Button.left, 0x25],
  [Button.up, 0x26],
  [Button.right, 0x27],
  [Button.down, 0x28],
];

/** Without a host's clock, play starts at 2020-01-02 03:04:05, so that a run is the same on any day. */
const FIXED_START = 1_577_934_245;

export function recordOfButtons(buttons: number, clock: number = FIXED_START): InputRecord {
  const keys = BUTTON_KEYS.filter(([button]) => buttons & button).map(([, key]) => key);
  return { buttons, keys, pointerX: 0, pointerY: 0, wheel: 0, clock };
}

function recordOf({ state }: Game, input: TickInput | null): InputRecord {
  if (input !== null && typeof input === 'object') return input;
  return recordOfButtons(input ?? 0, FIXED_START + Math.floor(state.updates / TICKS_PER_SECOND));
}

export function currentInput(game: Game): InputRecord {
  return recordOf(game, game.state.input.current);
}

export function previousInput(game: Game): InputRecord {
  return recordOf(game, game.state.input.previous);
}

/** The local date and time, in the `UTC` fields of the result. */
export function wallClock(game: Game): Date {
  return dateOfTimestamp(timestampOf(currentInput(game).clock * 1000));
}

/** For a host: the `clock` of a record at this moment. */
export function clockAt(now: Date): number {
  return Math.floor(now.getTime() / 1000) - now.getTimezoneOffset() * 60;
}

/** Windows virtual-key codes. */
export const Key = { leftButton: 0x01, rightButton: 0x02, middleButton: 0x04, rightShift: 0xa1 } as const;

/** Where scripts see the pointer: where one of them put it, until the player moves it. */
export function pointerOf(game: Game): { x: number; y: number } {
  const { pointerX, pointerY } = currentInput(game);
  const { pointer } = game.state.scripted;
  return pointer?.realX === pointerX && pointer.realY === pointerY ? pointer : { x: pointerX, y: pointerY };
}

/** The mouse as the `Button` bits that Key Input pairs it with: confirm, cancel, shift, and up and down for the wheel. */
export function mouseButtons(game: Game, when: 'held' | 'pressed'): number {
  const { keys, wheel } = currentInput(game);
  const before = when === 'pressed' ? previousInput(game).keys : [];
  const bit = (key: number, button: number): number => (keys.includes(key) && !before.includes(key) ? button : 0);
  const turned = wheel === 0 ? 0 : wheel < 0 ? Button.up : Button.down;
  return (
    turned |
    bit(Key.leftButton, Button.confirm) |
    bit(Key.rightButton, Button.cancel) |
    bit(Key.middleButton, Button.shift)
  );
}

/** Whether the message window takes confirm or cancel as just pressed, which in some games a click does too. */
export function answersMessage(game: Game, buttons: number): boolean {
  const { input, scripted } = game.state;
  const takesClicks = game.content.rules.messagesTakeClicks && !scripted.messagesIgnoreMouse;
  return ((input.pressed | (takesClicks ? mouseButtons(game, 'pressed') : 0)) & buttons) !== 0;
}

export function isSkippingMessages(game: Game): boolean {
  return game.state.scripted.shiftSkipsMessages && currentInput(game).keys.includes(Key.rightShift);
}

/** A pad's left, up, right and down, and then its twelve buttons, as Windows numbers them among the keys. */
export const PAD_KEYS = [
  0xcd, 0xcb, 0xce, 0xcc, 0xc3, 0xc4, 0xc5, 0xc6, 0xc8, 0xc7, 0xc9, 0xca, 0xd0, 0xcf, 0xd1, 0xd2,
];
