import { isFon, readFon } from './fon';
import { usableFont, type Font } from './glyph';
import { readOutlineFont } from './outline';

export type { Font, Glyph } from './glyph';

/** Reads a font that a game brings, by its content. Throws with the cause when it is not one. */
export function readFont(bytes: Uint8Array, codePage: number): Font {
  return usableFont(() => (isFon(bytes) ? readFon(bytes, codePage) : readOutlineFont(bytes)));
}
