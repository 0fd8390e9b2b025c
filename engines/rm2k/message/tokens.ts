import { charWidth, textWidth, WIDE } from '../state/char-width';
import type { Game } from '../state/game';
import type { Token } from '../state/message';
import { ESCAPE, readArgument } from './codes';
import { scriptOf } from '../state/content';

const PLAIN_CODES: Readonly<Record<string, Token | undefined>> = {
  _: { kind: 'halfSpace' },
  $: { kind: 'gold' },
  '!': { kind: 'pause' },
  '^': { kind: 'autoClose' },
  '>': { kind: 'instantOn' },
  '<': { kind: 'instantOff' },
  '.': { kind: 'shortWait' },
  '|': { kind: 'longWait' },
};

function charAt(text: string, at: number): string {
  const point = text.codePointAt(at);
  return point === undefined ? '' : String.fromCodePoint(point);
}

/** Reads one line, whose names and variables have been put in already. */
export function tokenise(game: Game, line: string): Token[] {
  const tokens: Token[] = [];
  const glyph = (char: string): Token => ({
    kind: 'glyph',
    char,
    symbol: false,
    width: charWidth(char, scriptOf(game.content)),
  });
  for (let at = 0; at < line.length;) {
    const patched = game.wiring.messageCodes.readToken?.(game, line, at);
    if (patched) {
      tokens.push(patched.token);
      at = patched.end;
      continue;
    }
    const char = charAt(line, at);
    const next = charAt(line, (at += char.length));
    if (char === '$' && /[A-Za-z]/.test(next)) {
      tokens.push({ kind: 'glyph', char: next, symbol: true, width: WIDE });
      at++;
    } else if (char !== ESCAPE) {
      tokens.push(char < ' ' ? { kind: 'ignored' } : glyph(char));
    } else if (/[cs]/i.test(next)) {
      const { value, end } = readArgument(game, line, at + 1);
      tokens.push({ kind: next.toLowerCase() === 'c' ? 'colour' : 'speed', value });
      at = end;
    } else {
      tokens.push(next === ESCAPE ? glyph(ESCAPE) : (PLAIN_CODES[next] ?? { kind: next ? 'unknown' : 'ignored' }));
      at += next.length;
    }
  }
  return tokens;
}

/** What a reader gets from the tokens. */
export function plainText(tokens: readonly Token[]): string {
  const textOf = (token: Token): string => {
    if (token.kind === 'glyph') return token.symbol ? '' : token.char;
    return token.kind === 'lineEnd' ? '\n' : '';
  };
  return tokens.map(textOf).join('').trim();
}

/** Breaks a line between words so that each piece fits in `width` pixels. A longer word gets a line to itself. */
export function wrapLine(game: Game, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = lines.length > 0 ? `${lines.at(-1)} ${word}` : undefined;
    if (joined !== undefined && textWidth(joined, scriptOf(game.content)) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
