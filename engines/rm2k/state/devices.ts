// Raw keys, the pointer and the wall clock, which only patched games read.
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

/** Without a host's clock, play starts at this time, so that a run is the same on any day. */
const FIXED_START = Date.UTC(2020, 0, 2, 3, 4, 5) / 1000;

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
  return new Date(currentInput(game).clock * 1000);
}

/** For a host: the `clock` of a record at this moment. */
export function clockAt(now: Date): number {
  return Math.floor(now.getTime() / 1000) - now.getTimezoneOffset() * 60;
}
