import { readFon } from './fon';
import type { Font } from './glyph';
import { readOutlineFont } from './outline';

export type { Font, Glyph } from './glyph';

export const FONT_EXTENSIONS: readonly string[] = ['.fon', '.ttf', '.otf', '.woff'];

const EXECUTABLE_SIGNATURE = 'MZ';

/** Reads a font that a game brings, by its content. Throws with the cause when it is not one. */
export function readFont(bytes: Uint8Array, codePage: number): Font {
  try {
    const isLibrary = String.fromCharCode(bytes[0], bytes[1]) === EXECUTABLE_SIGNATURE;
    return isLibrary ? readFon(bytes, codePage) : readOutlineFont(bytes);
  } catch (cause) {
    const reason = cause instanceof RangeError || !(cause instanceof Error) ? 'it is cut short' : cause.message;
    throw new Error(`Not a usable font: ${reason}`, { cause });
  }
}
