export const NARROW = 6;
export const WIDE = 12;

const EAST_ASIAN_CODE_PAGES = new Set([932, 936, 949, 950]);

/** Unicode's East Asian wide and full-width blocks. */
const ALWAYS_WIDE =
  /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u;

/** Greek, Cyrillic, and the Latin-1 signs and punctuation of JIS X 0208: Western code pages spell these too. */
const WIDE_IN_EAST_ASIA = /[§¨°±´¶×÷\u0391-\u03c9\u0401\u0410-\u044f\u0451‐―‖‘’“”†‡‥…‰′″№]/u;

/** Arrows, mathematics, box drawing and shapes, which only double-byte code pages spell. */
const DOUBLE_BYTE_SYMBOLS = /[※℃Å\u2160-\u2179\u2190-\u22ff⌒\u2460-\u2473\u2500-\u266f]/u;

/** How far a character advances. Typing time depends on it, so it is a rule and never the font's metrics. */
export function charWidth(char: string, codePage: number): number {
  if (char.charCodeAt(0) < 0xa0) return NARROW;
  if (ALWAYS_WIDE.test(char) || DOUBLE_BYTE_SYMBOLS.test(char)) return WIDE;
  return EAST_ASIAN_CODE_PAGES.has(codePage) && WIDE_IN_EAST_ASIA.test(char) ? WIDE : NARROW;
}

/** The width of plain text, in which `$A` to `$z` are ExFont symbols. */
export function textWidth(text: string, codePage: number): number {
  let width = 0;
  for (const [piece] of text.matchAll(/\$[A-Za-z]|[^]/gu)) {
    width += piece.length === 2 && piece[0] === '$' ? WIDE : charWidth(piece, codePage);
  }
  return width;
}
