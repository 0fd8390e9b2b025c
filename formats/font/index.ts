import { isFon, readFon } from './fon';
import type { Font } from './glyph';
import { readOutlineFont } from './outline';

export type { Font, Glyph } from './glyph';

/** Reads a font that a game brings, by its content. Throws with the cause when it is not one. */
export function readFont(bytes: Uint8Array, codePage: number): Font {
  try {
    return isFon(bytes) ? readFon(bytes, codePage) : readOutlineFont(bytes);
  } catch (cause) {
    const reason = cause instanceof RangeError || !(cause instanceof Error) ? 'it is cut short' : cause.message;
    throw new Error(`Not a usable font: ${reason}`, { cause });
  }
}
