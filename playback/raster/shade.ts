import { FULL, NEUTRAL_LEVEL, NO_TONE, toneLevel, type Colour, type Tone } from '../display/colour';

const RGB = 0xffffff;
const SATURATION_BITS = 10;

/** Blends the colour `over` onto `under` by `alpha` of 255, two channels at a time. */
export function mix(under: number, over: number, alpha: number): number {
  const rest = FULL - alpha;
  const outer = (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, rest) + 0x800080) | 0;
  const green = (over & 0xff00) * alpha + (under & 0xff00) * rest + 0x8000;
  return (
    (((outer + ((outer >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | (((green + ((green >> 8) & 0xff00)) >> 8) & 0xff00)
  );
}

function clamp(value: number): number {
  return value < 0 ? 0 : value > FULL ? FULL : value;
}

function hardLight(level: number, value: number): number {
  if (level <= NEUTRAL_LEVEL) return clamp(((2 * level * value) / FULL) | 0);
  return FULL - (((2 * (FULL - level) * (FULL - value)) / FULL) | 0);
}

/** Applies a tone and a flash to colours. The WebGL shader does the same sums. */
export class Shader {
  private tone: Tone = NO_TONE;
  private flash: Colour = 0;
  private tableTone: Tone = NO_TONE;
  private saturation = 1 << SATURATION_BITS;
  private readonly table = new Uint8Array(3 * 256);

  use(tone: Tone, flash: Colour): void {
    this.tone = tone;
    this.flash = flash;
    if (tone === NO_TONE || tone === this.tableTone) return;
    this.tableTone = tone;
    const level = toneLevel(tone, 3);
    this.saturation = level > NEUTRAL_LEVEL ? (level - NEUTRAL_LEVEL / 2) * 16 : level * 8;
    for (let at = 0; at < this.table.length; at++) this.table[at] = hardLight(toneLevel(tone, at >> 8), at & FULL);
  }

  /** The colour of `pixel`, without its alpha. */
  shade(pixel: number): number {
    const toned = this.tone === NO_TONE ? pixel & RGB : this.toned(pixel);
    return this.flash === 0 ? toned : mix(toned, this.flash, this.flash >>> 24);
  }

  private toned(pixel: number): number {
    const { saturation, table } = this;
    let red = pixel & FULL;
    let green = (pixel >> 8) & FULL;
    let blue = (pixel >> 16) & FULL;
    if (saturation !== 1 << SATURATION_BITS) {
      // Rec. 601 luma in 16-bit fixed point.
      const grey = (19595 * red + 38470 * green + 7471 * blue) >> 16;
      red = clamp(grey + (((red - grey) * saturation) >> SATURATION_BITS));
      green = clamp(grey + (((green - grey) * saturation) >> SATURATION_BITS));
      blue = clamp(grey + (((blue - grey) * saturation) >> SATURATION_BITS));
    }
    return table[red] | (table[256 + green] << 8) | (table[512 + blue] << 16);
  }
}
