import { row } from '../state/content';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';

export const ESCAPE = '\\';

// eslint-disable-next-line no-control-regex -- these are what it is for
export const CONTROL_CHARACTERS = /[\u0000-\u001f\u007f]/g;

export interface Argument {
  value: number;
  /** False for empty brackets, or none. */
  given: boolean;
  /** The place after the closing bracket. */
  end: number;
}

/** How many `\v` codes deep a number may go. */
const DEEPEST_VARIABLE = 8;

/** A part of a number: a digit, or a variable with its own brackets. */
interface Piece {
  value: number;
  end: number;
}

function pieceAt(game: Game, text: string, at: number, depth: number): Piece | undefined {
  const [first, second] = [text.charAt(at), text.charAt(at + 1)];
  if (first >= '0' && first <= '9') return { value: Number(first), end: at + 1 };
  if (first !== ESCAPE || second.toLowerCase() !== 'v' || depth >= DEEPEST_VARIABLE) return undefined;
  const { value: id, end } = readArgument(game, text, at + 2, depth + 1);
  return { value: getVariable(game, id), end };
}

/** Writes `right` after `left`. RPG_RT makes one place too few for 10, 100 and so on: 3 and 10 give 40. */
function joinNumbers(left: number, right: number): number {
  let shift = 10;
  while (shift < right) shift *= 10;
  return (left * shift + right) | 0;
}

/** Reads the bracketed number at `start`. Whatever follows the number inside the brackets is skipped. */
export function readArgument(game: Game, text: string, start: number, depth: number = 0): Argument {
  if (text[start] !== '[') return { value: 0, given: false, end: start };
  const values: number[] = [];
  let at = start + 1;
  for (let piece; (piece = pieceAt(game, text, at, depth)); at = piece.end) values.push(piece.value);
  const bracket = text.indexOf(']', at);
  return {
    value: values.reduce(joinNumbers, 0),
    given: values.length > 0,
    end: bracket < 0 ? text.length : bracket + 1,
  };
}

/** Actor 0 is the party's leader. */
export function actorName({ state }: Game, { value, given }: Argument): string {
  return row(state.actors, value === 0 && given ? (state.party.party[0] ?? 0) : value)?.name ?? '';
}

/** Puts in names and variables. What is put in is not searched again, so a name that holds `\n` cannot loop. */
export function substitute(game: Game, raw: string): string {
  const patched = game.wiring.messageCodes.substitute?.(game, raw);
  if (patched !== undefined) return patched;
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
