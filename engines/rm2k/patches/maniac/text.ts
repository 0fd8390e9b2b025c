// Text as string variables see it: lengths and positions count code points.
import type { Regex, RegexMatch } from '../../../../formats/text/regex';
import { clamp } from '../../state/numbers';
import { LONGEST_STRING } from '../../state/strings';

const SURROGATE = /[\ud800-\udfff]/;

export function lengthOf(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length;
}

/** The UTF-16 offset of a position. A negative one counts from the end. */
export function offsetOf(text: string, position: number): number {
  if (SURROGATE.test(text)) return [...text].slice(0, position).join('').length;
  return clamp(position < 0 ? text.length + position : position, 0, text.length);
}

/** What comes before a part of the text, the part, and what comes after. */
export function cut(text: string, position: number, length: number): [string, string, string] {
  const start = offsetOf(text, position);
  const rest = text.slice(start);
  const end = offsetOf(rest, Math.max(0, length));
  return [text.slice(0, start), rest.slice(0, end), rest.slice(end)];
}

/** On the left, or for a negative width on the right. */
export function padded(text: string, width: number, filler: string): string {
  if (width === 0) return text;
  const padding = filler.repeat(clamp(Math.abs(width) - lengthOf(text), 0, LONGEST_STRING));
  return width < 0 ? text + padding : padding + text;
}

/** Stops once the result is too long to keep. */
export function joined(pieces: Iterable<string>, separator: string = ''): string {
  let result: string | undefined;
  for (const piece of pieces) {
    result = result === undefined ? piece : result + separator + piece;
    if (result.length > LONGEST_STRING) break;
  }
  return result ?? '';
}

/** As C reads it: a leading 0 means octal, and what is beyond 32 bits wraps. */
export function leadingInteger(text: string, isHex: boolean): number {
  const pattern = isHex ? /^\s*([-+]?)(?:0x)?([\da-f]+)/i : /^\s*([-+]?)(?:0x([\da-f]+)|0([0-7]*)|(\d+))/i;
  const [, sign, hex, octal, decimal] = pattern.exec(text) ?? [];
  const [digits, base] = hex ? [hex, 16] : octal ? [octal, 8] : [decimal ?? '', 10];
  let value = 0;
  for (const digit of digits) value = (Math.imul(value, base) + parseInt(digit, base)) | 0;
  return sign === '-' ? -value | 0 : value;
}

/** The first line, and what follows its end. */
export function splitLine(text: string): [line: string, rest: string] {
  const end = /\r\n?|\n/.exec(text);
  return end ? [text.slice(0, end.index), text.slice(end.index + end[0].length)] : [text, ''];
}

function filledIn(part: string, text: string, { start, end, groups }: RegexMatch): string {
  if (part === '$$') return '$';
  if (part === '$`') return text.slice(0, start);
  if (part === "$'") return text.slice(end);
  return part === '$&' ? groups[0] : (groups[Number(part.slice(1))] ?? '');
}

export function* replacedPieces(
  text: string,
  regex: Regex,
  replacement: string,
  firstOnly: boolean,
): Generator<string> {
  // Plain text and references, in turns.
  const parts = replacement.split(/(\$(?:[$&`']|\d\d?))/);
  let copied = 0;
  for (const match of regex.matches(text)) {
    yield text.slice(copied, match.start);
    for (const [index, part] of parts.entries()) yield index % 2 === 0 ? part : filledIn(part, text, match);
    copied = match.end;
    if (firstOnly) break;
  }
  yield text.slice(copied);
}
