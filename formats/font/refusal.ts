import type { Font } from './glyph';

/** Turns whatever a font's reader throws into a cause fit to show. */
export function usableFont(read: () => Font): Font {
  try {
    return read();
  } catch (cause) {
    const reason = cause instanceof RangeError || !(cause instanceof Error) ? 'it is cut short' : cause.message;
    throw new Error(`Not a usable font: ${reason}`, { cause });
  }
}
