/** 0xRRGGBB. */
export type Colour = number;
/** Shades of one material, darkest first. Shadows lean to violet and lights to yellow. */
export type Ramp = readonly Colour[];

export const INK = 0x1a1428;
export const WHITE = 0xfffaf0;

export const GRASS: Ramp = [0x1d4a3f, 0x2f6e47, 0x478f49, 0x62aa4e, 0x7dbf57, 0xa9dc72];
export const LEAF: Ramp = [0x122f36, 0x1a4a40, 0x256645, 0x38874a, 0x58a84f, 0x8bca5e, 0xc0e47c];
export const PINE: Ramp = [0x0f2433, 0x143b42, 0x1b554d, 0x287258, 0x3f9163, 0x6bb476];
export const BLOSSOM: Ramp = [0x4f2448, 0x853a66, 0xb85580, 0xdf7c9c, 0xf3a6b8, 0xfcccd2, 0xffeeea];
export const DIRT: Ramp = [0x4d3434, 0x7a5540, 0xa37a52, 0xc49e68, 0xd8b87e, 0xead39c];
export const WATER: Ramp = [0x1f3f78, 0x27599c, 0x3379bd, 0x4497d3, 0x78c4ea, 0xd4f3fa];
export const STONE: Ramp = [0x35334a, 0x545570, 0x77798f, 0x9b9dab, 0xbfc0c2, 0xe0ded6];
export const COBBLE: Ramp = [0x5a4e56, 0x84767a, 0xa5978f, 0xbcae9f, 0xcfc3af, 0xe3dac4];
export const CLIFF: Ramp = [0x2e2538, 0x4e3c48, 0x73585a, 0x97786a, 0xb89a7e, 0xd6bd98];
export const WOOD: Ramp = [0x33202a, 0x553330, 0x7c4d35, 0xa56f42, 0xc9975a, 0xe6c084];
export const PLASTER: Ramp = [0x6e5a62, 0x9c8480, 0xc4ab96, 0xe2cfae, 0xf4e7c8, WHITE];
export const RED: Ramp = [0x451c30, 0x752a38, 0xa83f3c, 0xcf5c40, 0xe9854f, 0xf8b877];
export const BLUE: Ramp = [0x1e2447, 0x2c3c6e, 0x3c5a96, 0x527fb8, 0x79a9d6, 0xaed3ea];
export const TEAL: Ramp = [0x15303e, 0x1c4f58, 0x277470, 0x3b9a86, 0x66bf9e, 0xa8e2bd];
export const GOLD: Ramp = [0x5a3329, 0x93582f, 0xc98a36, 0xeab644, 0xf9dc6b, 0xfff6b8];
export const VIOLET: Ramp = [0x241a3e, 0x3f2a63, 0x623f8c, 0x8a5db0, 0xb488d0, 0xdcbdea];
export const SKIN: Ramp = [0x6b3640, 0xb06a58, 0xe09a78, 0xf6c39a, 0xffdfbd];
export const DARK_SKIN: Ramp = [0x3a2028, 0x683a32, 0x8e5638, 0xb57848, 0xd09a62];

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A threshold from 0 to 1 that spreads evenly over any small patch. */
export function dither(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / BAYER.length;
}

/** The shade at `level`, counted in steps of the ramp. */
export function shade(ramp: Ramp, level: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))];
}

/** Like `shade`, but levels between two steps are dithered; `softness` 0 gives hard bands. */
export function blend(ramp: Ramp, level: number, x: number, y: number, softness = 0.6): Colour {
  return shade(ramp, level + (dither(x, y) - 0.5) * softness);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A ramp of `steps` shades that passes through the given colours. */
export function gradient(stops: Ramp, steps: number): Ramp {
  return Array.from({ length: steps }, (_, step) => {
    const place = (step / (steps - 1)) * (stops.length - 1);
    const index = Math.min(Math.floor(place), stops.length - 2);
    return mix(stops[index], stops[index + 1], place - index);
  });
}
