import { phrase } from '../../locale/phrase';
import { FormatError, hasSignature } from '../binary';
import { checkSize, LIMITS } from '../limits';

const BYTE_ORDER_MARKS = { '\xef\xbb\xbf': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

/** The text, if the bytes are well-formed UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A byte order mark decides the encoding, else it is UTF-8. Undefined if the bytes are then not well-formed. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => hasSignature(bytes, mark));
  return marked ? new TextDecoder(marked[1]).decode(bytes) : decodeUtf8(bytes);
}

/** A file that a person may have edited, with `\n` for every kind of line end. A guess would garble names silently. */
export function decodeTextFile(bytes: Uint8Array): string {
  checkSize(bytes.length, LIMITS.textFileBytes);
  const text = decodeUnicode(bytes);
  // No text holds a zero, but UTF-16 without its mark does, and its author needs the same advice.
  if (text !== undefined && !text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  const [readable] = new TextDecoder().decode(bytes).split(/[\0\ufffd]/, 1);
  throw new FormatError(phrase('text.notUtf8', { line: readable.split('\n').length }));
}
