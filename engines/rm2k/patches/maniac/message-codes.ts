import { actorName, CONTROL_CHARACTERS, ESCAPE, readArgument, type Argument } from '../../message/codes';
import { WIDE } from '../../state/char-width';
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import { symbolAt, SYMBOLS_PER_ROW, type Token } from '../../state/message';
import { getString, LONGEST_STRING } from '../../state/strings';
import type { MessageCodes } from '../../state/wiring';
import { onOrOff } from './string-sources';

/** Far more than a window shows. Strings that name each other would otherwise multiply. */
const LONGEST_MESSAGE = 65_536;
const COLOURS_PER_ROW = 10;

type Inserts = Partial<Record<string, (game: Game, argument: Argument) => string>>;

const INSERTS: Inserts = {
  n: actorName,
  v: (game, { value }) => String(getVariable(game, value)),
  t: (game, { value }) => getString(game, value),
};

/** `\v2` and `\v:2` mean `\v[2]`, and inside brackets `v[2]` needs no backslash. */
function withFullBrackets(text: string): string {
  return text.replace(/\\\\|\\([vt]):?(\d+)|\\[a-z]\[(?:v\[)+/gi, (code, letter?: string, id?: string) =>
    letter ? `\\${letter}[${id}]` : code.replace(/\[(?=v\[)/gi, '[\\'),
  );
}

/** One pass. `more` is given what each code puts in. */
function inserted(game: Game, raw: string, inserts: Inserts, longest: number, more?: (text: string) => string): string {
  const text = withFullBrackets(raw);
  let [result, copied] = ['', 0];
  for (let at = text.indexOf(ESCAPE); at >= 0; at = text.indexOf(ESCAPE, Math.max(at + 2, copied))) {
    const insert = inserts[text.charAt(at + 1).toLowerCase()];
    if (!insert) continue;
    const argument = readArgument(game, text, at + 2);
    const value = insert(game, argument);
    result += text.slice(copied, at) + (more?.(value) ?? value);
    copied = argument.end;
    if (result.length > longest) break;
  }
  return (result + text.slice(copied)).slice(0, longest);
}

/** For the `expand` flag of string commands. */
export function expandString(game: Game, text: string, isHex: boolean): string {
  const inserts: Inserts = { ...INSERTS, s: (_, { value }) => onOrOff(game, value) };
  if (isHex) inserts.v = (_, { value }) => (getVariable(game, value) >>> 0).toString(16);
  return inserted(game, text, inserts, LONGEST_STRING);
}

/** The codes in what is put in are replaced as well, and those in that once more, strings aside. */
const LEVELS: readonly Inserts[] = [INSERTS, INSERTS, { n: INSERTS.n, v: INSERTS.v }];

function substituted(game: Game, text: string, level: number, budget: { left: number }): string {
  if (level === LEVELS.length || !text.includes(ESCAPE) || (budget.left -= text.length) < 0) return text;
  return inserted(game, text, LEVELS[level], LONGEST_MESSAGE, (value) => substituted(game, value, level + 1, budget));
}

/** The parts between the brackets at `start`, which commas divide. */
function partsAt(line: string, start: number): { parts: string[]; end: number } | undefined {
  const end = line[start] === '[' ? line.indexOf(']', start) : -1;
  return end < 0 ? undefined : { parts: line.slice(start + 1, end).split(','), end: end + 1 };
}

/** Variables have been put in already, so each part is a plain number or a name in quotes. */
function tokenOf(code: string, parts: string[]): Token | undefined {
  const [a, b, c] = parts.map((part) => parseInt(part, 10) | 0);
  const isPair = parts.length > 1;
  switch (code) {
    case '$': {
      const char = isPair ? symbolAt(a, b) : symbolAt(a % SYMBOLS_PER_ROW, Math.floor(a / SYMBOLS_PER_ROW));
      return /^\d/.test(parts[0]) ? { kind: 'glyph', char, symbol: true, width: WIDE } : undefined;
    }
    case '\\c':
      return isPair ? { kind: 'colour', value: a + COLOURS_PER_ROW * b } : undefined;
    case '\\w':
      return { kind: 'wait', value: a };
    default: {
      const name = /^\s*"(.*)"\s*$/.exec(parts[0])?.[1];
      if (name === undefined) return { kind: 'face', name: null, id: a, flip: Boolean(b) };
      return { kind: 'face', name: name === '*' ? '' : name, id: b ?? 0, flip: Boolean(c) };
    }
  }
}

const LABEL_INSERTS: Inserts = { v: INSERTS.v, t: INSERTS.t };
const SYMBOL_CODE = /\$\[([^\]]{0,32})\]/g;
/** Wider than any screen. */
const LONGEST_LABEL = 1024;

function substituteLabel(game: Game, raw: string): string {
  const text = raw.includes(ESCAPE) ? inserted(game, raw, LABEL_INSERTS, LONGEST_LABEL) : raw;
  return text.replace(SYMBOL_CODE, (code, parts: string) => {
    const token = tokenOf('$', parts.split(','));
    return token?.kind === 'glyph' ? token.char : code;
  });
}

const CODE = /\$|\\[cwf]/iy;

export const messageCodes: MessageCodes = {
  substitute: (game, raw) => substituted(game, raw.replace(CONTROL_CHARACTERS, ''), 0, { left: 16 * LONGEST_MESSAGE }),

  substituteLabel,

  readToken(_game, line, at) {
    if (line[at] === '\n') return { token: { kind: 'lineEnd' }, end: at + 1 };
    CODE.lastIndex = at;
    const code = CODE.exec(line)?.[0].toLowerCase();
    const brackets = code === undefined ? undefined : partsAt(line, at + code.length);
    const token = code && brackets && tokenOf(code, brackets.parts);
    return token ? { token, end: brackets.end } : undefined;
  },
};
