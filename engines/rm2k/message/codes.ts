import { row } from '../state/content';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';

export const ESCAPE = '\\';

/** How deep `\v[\v[…]]` may nest. */
const DEEPEST_NESTING = 8;

// eslint-disable-next-line no-control-regex -- these are what it is for
const CONTROL_CHARACTERS = /[\u0000-\u001f\u007f]/g;

export interface Argument {
  value: number;
  /** False for empty brackets, or none. */
  given: boolean;
  /** The place after the closing bracket. */
  end: number;
}

/** RPG_RT writes a variable's digits after those read so far. */
function appendDigits(value: number, digits: number): number {
  let scale = 10;
  while (value !== 0 && scale < digits) scale *= 10;
  return (value * scale + digits) | 0;
}

/** Reads a code's `[…]`. Anything but digits and variables ends the number, and is skipped up to the bracket. */
export function readArgument(game: Game, text: string, start: number, nesting: number = 0): Argument {
  if (text[start] !== '[') return { value: 0, given: false, end: start };
  let value = 0;
  let given = false;
  let at = start + 1;
  for (; at < text.length; given = true) {
    if (text[at] >= '0' && text[at] <= '9') {
      value = (value * 10 + Number(text[at++])) | 0;
    } else if (text[at] === ESCAPE && text[at + 1]?.toLowerCase() === 'v' && nesting < DEEPEST_NESTING) {
      const inner = readArgument(game, text, at + 2, nesting + 1);
      value = appendDigits(value, getVariable(game, inner.value));
      at = inner.end;
    } else {
      break;
    }
  }
  const bracket = text.indexOf(']', at);
  return { value, given, end: bracket < 0 ? text.length : bracket + 1 };
}

/** Actor 0 is the party's leader. */
function actorName({ state }: Game, { value, given }: Argument): string {
  return row(state.actors, value === 0 && given ? (state.party.party[0] ?? 0) : value)?.name ?? '';
}

/** Puts in names and variables. What is put in is not searched again, so a name that holds `\n` cannot loop. */
export function substitute(game: Game, raw: string): string {
  const text = raw.replace(CONTROL_CHARACTERS, '');
  let result = '';
  let copied = 0;
  for (let at = text.indexOf(ESCAPE); at >= 0; at = text.indexOf(ESCAPE, Math.max(at + 2, copied))) {
    const code = text[at + 1]?.toLowerCase();
    if (code !== 'n' && code !== 'v') continue;
    const argument = readArgument(game, text, at + 2);
    result += text.slice(copied, at) + (code === 'n' ? actorName(game, argument) : getVariable(game, argument.value));
    copied = argument.end;
  }
  return result + text.slice(copied);
}
