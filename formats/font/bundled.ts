import baked from './baked/glyphs.json';
import { NARROW, type Font } from './glyph';
import { unpackGlyph } from './packed';

/** Koma's own 12 px font. `npm run bake-font` makes its data. */
export const bundledFont: Font = {
  glyph(codePoint, width) {
    const [fitting, other] = width === NARROW ? [baked.narrow, baked.wide] : [baked.wide, baked.narrow];
    return unpackGlyph(fitting, codePoint) ?? unpackGlyph(other, codePoint);
  },
};
