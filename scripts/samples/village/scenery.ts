import { lettering, Pixels } from '../art/pixels';
import { hash, noise } from '../art/noise';
import { blend, DIRT, dither, GOLD, gradient, GRASS, LEAF, mix, PINE, RED, shade, STONE, WHITE, WOOD, type Colour, type Ramp } from '../art/palette';
import { bush, flowers, foliage, rock, toadstools, tufts } from './plants';

const [WIDTH, HEIGHT] = [320, 240];
const SHORE = 166;
const DUSK = gradient([0x12143a, 0x2a2a66, 0x5a3c86, 0xb05886, 0xf08a6c, 0xffcf88], 16);
const NIGHT = gradient([0x080a1e, 0x10163a, 0x1c2858, 0x2e4478], 16);

function ridge(art: Pixels, base: number, height: number, size: number, seed: number, colour: Colour, mist: Colour): void {
  const ramp = gradient([mix(colour, WHITE, 0.1), colour, mist], 5);
  for (let x = 0; x < WIDTH; x++) {
    const top = Math.round(base - height * (noise(x, 0, size, seed) + noise(x, 0, size / 4, seed) * 0.25 + noise(x, 0, 3, seed) * 0.03));
    art.rect(x, top, 1, SHORE - top, (_, y) => blend(ramp, y === top ? 0 : 2 + Math.max(0, y - base + 12) / 14, x, y, 1));
  }
}

function fir(art: Pixels, x: number, base: number, height: number, colour: Colour): void {
  const tier = Math.max(3, Math.round(height / 9));
  for (let down = 0; down < height; down++) {
    const half = Math.round(down * 0.17 + (down % tier) * (0.25 + (down / height) * 0.6));
    art.rect(Math.round(x) - half, base - height + down, half * 2 + 1, 1, colour);
  }
}

function glow(art: Pixels, centreX: number, centreY: number, radius: number): void {
  art.oval(centreX, centreY, radius, radius, (x, y) => {
    const near = 1 - Math.hypot(x - centreX, y - centreY) / radius;
    const step = Math.floor(near * near * 3 + dither(x, y) * 0.9);
    return step > 0 ? mix(art.get(x, y) ?? 0, GOLD[3], Math.min(2, step) * 0.2) : undefined;
  });
}

function skyLantern(art: Pixels, x: number, y: number, size: number): void {
  art.shape(`M${x - size} ${y}q0 ${-size * 0.7} ${size} ${-size * 0.7}t${size} ${size * 0.7}l${-size * 0.3} ${size * 1.8}h${-size * 1.4}Z`, (atX, atY) =>
    shade([RED[3], RED[4], GOLD[3], GOLD[4], GOLD[5]], 4.6 - (Math.hypot(atX + 0.5 - x, atY - y - size * 1.4) / size) * 1.9),
  );
}

/** The village across its lake. With no `lanterns` its windows are dark too. */
function lakeside(sky: Ramp, lanterns: number): Pixels {
  const art = new Pixels(WIDTH, HEIGHT).fill((x, y) => blend(sky, (y / 132) ** 1.25 * 15, x, y, 0.8));
  for (let i = 0; i < 90; i++) art.dot(hash(i, 1) * WIDTH, hash(i, 2) ** 1.6 * 80, i % 4 ? mix(sky[3], WHITE, 0.45) : WHITE);
  art.rect(0, 66, WIDTH, 56, (x, y) => {
    const cloud = (atY: number): number => noise(x, atY * 7, 48, 5) + noise(x, atY * 4, 12, 6) * 0.25 - Math.abs(atY - 96) / 110;
    return cloud(y) > 0.66 ? shade(sky, y / 10 + (cloud(y + 2) > 0.66 ? -2 : 3.5)) : undefined;
  });
  ridge(art, 140, 38, 56, 8, sky[7], sky[10]);
  ridge(art, 154, 26, 40, 3, sky[4], sky[7]);
  for (let i = 0; i < 110; i++) fir(art, hash(i, 7) * WIDTH, SHORE, 10 + Math.round(hash(i, 8) * 14), sky[2]);

  const light = lanterns > 0 ? GOLD[4] : sky[3];
  for (const [x, width, height] of [[66, 20, 9], [92, 26, 13], [122, 18, 9], [182, 24, 12], [212, 18, 8], [236, 22, 11]]) {
    const eaves = SHORE - height;
    art.rect(x, eaves, width, height, sky[4]).rect(x + width - 7, eaves - 13, 3, 7, sky[0]).shape(`M${x - 3} ${eaves}l6 -9h${width - 6}l6 9Z`, (_, y) => sky[y === eaves - 9 ? 7 : 0]);
    for (let at = x + 3; at < x + width - 3; at += 6) art.rect(at, eaves + 3, 3, 3, light);
  }
  if (lanterns > 0) glow(art, 160, 136, 20);
  art.shape(`M151 ${SHORE}l4 -6l1 -18h8l1 18l4 6ZM152 143h16v-13h-16ZM146 128q9 1 14 -8q5 9 14 8l-3 4h-22Z`, sky[0]).rect(155, 133, 10, 7, light);

  art.rect(0, SHORE, WIDTH, HEIGHT - SHORE, (x, y) => {
    const down = y - SHORE;
    const sway = Math.round((noise(x, y * 9, 14, 2) - 0.5) * (3 + down / 5));
    const seen = art.get(Math.max(0, Math.min(WIDTH - 1, x + sway)), SHORE - 1 - Math.round(down * 1.35)) ?? 0;
    if (down === 0) return sky[0];
    if (noise(x, y * 14, 14, 4) > 0.88) return sky[6];
    return seen === light ? light : mix(seen, sky[1], 0.4);
  });
  for (let i = 0; i < lanterns; i++) skyLantern(art, Math.round(20 + hash(i, 21) * 280), Math.round(70 + hash(i, 22) * 62), 1.5 + hash(i, 23) ** 2 * 3);

  const near = 0x0a0a1c;
  art.shape('M0 240V206Q40 204 96 240ZM320 240V210Q270 212 232 240Z', near);
  for (const [x, height] of [[4, 150], [30, 96], [316, 132], [292, 70]]) fir(art, x, 222, height, near);
  for (let i = 0; i < 36; i++) {
    const x = i % 2 ? 44 + hash(i) * 52 : 226 + hash(i) * 50;
    art.line(`M${x} 240q0 -12 ${hash(i, 2) * 8 - 4} ${-14 - hash(i, 3) * 16}`, near);
  }
  return art;
}

/** The same view without a name on it. */
export function paintLakeside(): Pixels {
  return lakeside(DUSK, 16);
}

export function paintTitle(): Pixels {
  const art = paintLakeside().paste(lettering('Lanternbrook', 36, GOLD), 0, 14);
  return art.paste(lettering('a small tale for Koma', 12, [WHITE]), 0, 56);
}

export function paintEnding(): Pixels {
  return lakeside(gradient([NIGHT[2], DUSK[3], DUSK[6], DUSK[9]], 16), 60).paste(lettering('The End', 36, GOLD), 0, 18);
}

export function paintGameOver(): Pixels {
  return lakeside(NIGHT, 0).paste(lettering('Game Over', 36, STONE), 0, 40);
}

/** The light around the great lantern, shown as a half-transparent picture. */
export function paintHalo(): Pixels {
  return new Pixels(128, 128).fill((x, y) => {
    const near = 1 - Math.hypot(x - 63.5, y - 63.5) / 64;
    return near * 2.2 > dither(x, y) ? blend([RED[3], RED[4], GOLD[3], GOLD[4]], 0.6 + near * 2.8, x, y, 1) : undefined;
  });
}

/** A clearing in the wood, behind battles. */
export function paintGlade(): Pixels {
  const haze = gradient([PINE[1], PINE[3], 0x9fd49a, 0xe4f0b0], 8);
  const art = new Pixels(WIDTH, 160).fill((x, y) => blend(haze, 7 - Math.hypot((x - 170) / 30, (y - 62) / 16), x, y, 1));
  [haze[3], PINE[2], PINE[0]].forEach((colour, layer) => {
    for (let i = 0; i < 12 - layer * 3; i++) {
      const [x, half] = [((i + hash(i, layer) * 0.7) / (12 - layer * 3)) * 340 - 10, 2 + layer * 3];
      if (Math.abs(x - 165) < layer * 45) continue;
      art.shape(`M${x - half} 0h${2 * half}v76q0 14 ${half} 20h${-4 * half}q${half} -6 ${half} -20Z`, (atX, y) =>
        layer === 2 ? shade(WOOD, 1 + (x - atX) / 9 + hash(atX, y >> 3) * 0.7) : colour,
      );
    }
  });
  art.rect(0, 86, WIDTH, 74, (x, y) => {
    if (y < 88 + noise(x, 0, 24, 1) * 5 + hash(x) * 3) return undefined;
    const out = Math.hypot((x - 160) / 150, (y - 124) / 40) + (noise(x, y * 3, 9, 2) - 0.5) * 0.25 + hash(x, y >> 1) * 0.08;
    return out < 0.5 ? blend(DIRT, 4.4 - out * 2.6, x, y) : shade(GRASS, 5.8 - out * 3.3);
  });
  for (let i = 0; i < 12; i++) foliage(art, i * 30 - 4, hash(i, 4) * 10 + Math.abs(i - 5.5) * 3 - 8, 28, 20, [PINE[0], ...LEAF.slice(0, 5)], i);
  for (const x of [4, 40, 284, 316]) foliage(art, x, 92, 24, 14, [PINE[0], ...LEAF.slice(0, 6)], x);
  const litter: [Pixels, number, number][] = [[rock(), 44, 118], [toadstools(), 262, 124], [bush(), 286, 138], [flowers(GOLD), 18, 136], [tufts(), 236, 102], [tufts(), 70, 140]];
  for (const [thing, x, y] of litter) art.paste(thing, x, y);
  return art;
}
