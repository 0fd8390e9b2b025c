import { tiles } from '../art/chipset';
import { hash } from '../art/noise';
import { BLOSSOM, GOLD, GRASS, LEAF, PINE, PLASTER, RED, shade, STONE, WATER, WHITE, WOOD, type Colour, type Ramp } from '../art/palette';
import type { Pixels } from '../art/pixels';

/** A mass of leaves: many small tufts, each lit by its place on the whole and by its own roundness. */
export function foliage(art: Pixels, centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: Ramp, seed = 0): Pixels {
  const tuft = Math.min(5, 2 + radiusX / 7);
  const [spanX, spanY] = [radiusX - tuft, radiusY - tuft];
  art.oval(centreX, centreY, radiusX - 1.5, radiusY - 1.5, ramp[1]);
  const count = Math.ceil((radiusX * radiusY * 3) / tuft ** 2);
  // A sunflower spiral fills the oval evenly. Lower tufts go first, so that upper ones hang over them.
  const spots = Array.from({ length: count }, (_, i) => {
    const [reach, angle] = [Math.min(1, Math.sqrt((i + 0.5) / count) * 1.08), i * 2.39996 + seed];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  }).sort((a, b) => b[1] - a[1]);
  for (const [u, v] of spots) {
    const [tuftX, tuftY] = [centreX + u * spanX, centreY + v * spanY];
    const light = 5.1 - Math.hypot(u + 0.35, v + 0.55) * 1.9;
    art.oval(tuftX + 0.5, tuftY + 1.2, tuft, tuft * 0.85, art.within(shade(ramp, Math.max(1, light - 1.7))));
    art.oval(tuftX, tuftY, tuft, tuft * 0.85, (x, y) => {
      const own = (tuftY - y) / tuft + (tuftX - x) / tuft / 2;
      return shade(ramp, Math.max(1, light + own * 0.75 - 0.2 + (hash((x + y) >> 1, y, seed) - 0.5) * 0.8));
    });
  }
  return art;
}

/** Lays a shadow on the grass under what is drawn. */
export function grounded(art: Pixels, x: number, y: number, radiusX: number, radiusY: number): Pixels {
  return art.oval(x, y, radiusX, radiusY, art.behind(GRASS[1]));
}

const bark = (middle: number) => (x: number, y: number): Colour =>
  shade(WOOD, 2.3 - (x - middle) * 0.28 - (hash(x, y >> 2) > 0.72 ? 1 : 0));

export function tree(ramp: Ramp, seed: number): Pixels {
  const art = tiles(3, 3).shape('M20 28H28V39Q28 43 32 45H26L24 46L22 45H16Q20 43 20 39Z', bark(24)).rect(20, 30, 8, 7, WOOD[1]);
  foliage(art, 24, 20, 23, 15, ramp, seed);
  foliage(art, 23, 13, 16, 12, ramp, seed + 2);
  return grounded(art.outline(), 25, 42.5, 18, 5.5);
}

export function pine(): Pixels {
  const art = tiles(2, 3).rect(13, 36, 6, 9, bark(16));
  for (let tier = 4; tier >= 0; tier--) {
    const [top, half, height] = [1 + tier * 6, 5 + tier * 2.5, 11 + tier * 0.8];
    art.rect(0, top, 32, Math.ceil(height) + 3, (x, y) => {
      const across = (x - 15.5) / half;
      const hem = top + height - across ** 2 * 2.5 + [0, 1.5, 0.5, -0.5][(x + tier) % 4];
      if (Math.abs(across) > ((y - top + 1) / (height - 2)) ** 1.1 || Math.abs(across) > 1 || y > hem + 2) return undefined;
      if (y > hem) return art.within(PINE[1])(x, y);
      return shade(PINE, 2.3 - across * 1.4 + ((y - top) / height) * 1.5 + (hash(x, y >> 1) - 0.5) * 0.9);
    });
  }
  return grounded(art.outline(), 17, 43, 13, 4.5);
}

export function bush(berry?: Colour): Pixels {
  const art = foliage(tiles(), 8, 8, 7, 6.5, LEAF, 1);
  if (berry !== undefined) for (const [x, y] of [[3, 6], [8, 3], [11, 7], [6, 10]]) art.stamp(x, y, 'wb bb', { b: berry, w: WHITE });
  return grounded(art.outline(), 8.5, 13, 7.5, 3);
}

export function flowers(ramp: Ramp): Pixels {
  const art = tiles();
  for (const [x, y] of [[1, 1], [9, 0], [5, 6], [11, 8], [0, 9]]) {
    art.stamp(x, y, '.lp.. lypd. .pd.. g.sg. .gs..', { l: ramp[5], p: ramp[4], d: ramp[3], y: GOLD[3], g: LEAF[3], s: LEAF[2] });
  }
  return art;
}

export function sunflower(): Pixels {
  const art = tiles(1, 2).rect(7, 14, 2, 16, LEAF[3]).ball(4.5, 23, 3, 1.6, LEAF, 4).ball(11.5, 25, 3, 1.6, LEAF, 4);
  for (let petal = 0; petal < 10; petal++) {
    art.oval(8 + Math.cos(petal * 0.628) * 4.4, 13 + Math.sin(petal * 0.628) * 4.4, 1.7, 1.7, GOLD[petal > 4 ? 4 : 3]);
  }
  return art.ball(8, 13, 3.2, 3.2, WOOD, 2).outline();
}

export function rock(): Pixels {
  const art = tiles().shape('M1 12L3 6L7 3L12 4L15 9L14 14H3Z', STONE[2]).shape('M2 10L4 6L7 3L12 4L11 8L6 10Z', STONE[3]);
  art.shape('M4 7L7 4L11 4L8 7Z', STONE[4]).shape('M9 14L12 9L15 9L14 14Z', STONE[1]).stamp(2, 11, 'gg.. gGgg', { g: LEAF[3], G: LEAF[4] });
  return grounded(art.outline(), 9, 13.5, 7, 2.5);
}

export function stump(): Pixels {
  const art = tiles().shape('M3 6H13V11L15 14H1L3 11Z', bark(8)).oval(8, 6, 5, 3, WOOD[5]).oval(8, 6, 3.4, 2, WOOD[3]).oval(8, 6, 2, 1, WOOD[4]);
  return grounded(art.outline(), 9, 13.5, 7, 2.5);
}

export function toadstools(): Pixels {
  const legend = { r: RED[3], d: RED[2], w: WHITE, s: PLASTER[4], t: PLASTER[2] };
  return tiles().stamp(2, 3, '.rrrr. rwrrwd rrrddd ..st.. ..st..', legend).stamp(9, 9, '.rwr. rrrdd ..s.. ..s..', legend).outline();
}

export function tufts(): Pixels {
  const tuft = '..l.... l.l..l. m.ml.m. .mmm.m. .ddddd.';
  const legend = { l: GRASS[5], m: GRASS[2], d: GRASS[1] };
  return tiles().stamp(1, 2, tuft, legend).stamp(8, 9, tuft, legend);
}

export function lilyPads(): Pixels {
  const art = tiles().oval(6, 7, 5, 3, WATER[1]).ball(6, 6, 5, 3, LEAF, 4.4).oval(12, 13, 3, 2, WATER[1]).ball(12, 12, 3, 2, LEAF, 4.4);
  return art.stamp(4, 2, '.w.w. pwywp .ppp.', { w: BLOSSOM[6], p: BLOSSOM[4], y: GOLD[4] });
}

export function reeds(): Pixels {
  const art = tiles().oval(8, 14, 6, 1.5, WATER[2]);
  for (const [x, top] of [[3, 4], [7, 0], [11, 3]]) art.rect(x, top, 1, 14 - top, LEAF[2]).rect(x, top + 1, 2, 4, WOOD[2]).dot(x, top + 1, WOOD[4]);
  return art.line('M5 14L5 8M9 14L10 8M12 14L14 9M2 13L1 9', LEAF[4]);
}

export function cabbage(): Pixels {
  return tiles().ball(4.5, 9, 3.5, 3, LEAF).ball(11.5, 9, 3.5, 3, LEAF).ball(8, 11, 4, 2.5, LEAF).ball(8, 7, 4, 3.5, LEAF, 5.4).outline();
}

export function pumpkin(): Pixels {
  return tiles().ball(5, 9.5, 3.5, 4, RED, 4).ball(11, 9.5, 3.5, 4, RED, 3.4).ball(8, 10, 2.8, 4.2, RED, 4.4).rect(7, 4, 2, 3, LEAF[3]).outline();
}

