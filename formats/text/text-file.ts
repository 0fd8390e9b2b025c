import { FormatError, hasSignature } from '../binary';
import { checkSize, LIMITS } from '../limits';
import { textCodec, type CodePage } from './code-page';

const UTF_8_MARK = '\xef\xbb\xbf';

/** The text, if the bytes are well-formed UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file that says which form of Unicode it is in: by a byte order mark, or by UTF-16's zeros. */
export function decodeMarkedText(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (hasSignature(bytes, UTF_8_MARK)) return new TextDecoder().decode(bytes);
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  return undefined;
}

/**
 * A file that a person may have edited, with `\n` for every kind of line end. Bytes that are no form of Unicode are
 * read in `fallback`; without one they are refused, since a guess would garble names silently.
 */
export function decodeTextFile(bytes: Uint8Array, fallback?: CodePage): string {
  checkSize(bytes.length, LIMITS.textFileBytes);
  const text = decodeMarkedText(bytes) ?? decodeUtf8(bytes) ?? (fallback && textCodec(fallback).decode(bytes));
  if (text !== undefined) return text.replace(/\r\n?/g, '\n');
  const lenient = new TextDecoder().decode(bytes);
  const line = lenient.slice(0, lenient.indexOf('\ufffd')).split('\n').length;
  throw new FormatError(`line ${line}: the text is not UTF-8; save the file as UTF-8`);
}
