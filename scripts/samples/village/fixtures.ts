import { tiles } from '../art/chipset';
import { hash } from '../art/noise';
import { BLUE, COBBLE, GOLD, INK, LEAF, PLASTER, RED, shade, STONE, TEAL, WATER, WHITE, WOOD, type Colour } from '../art/palette';
import type { Pixels } from '../art/pixels';
import { paintAwning } from './houses';

export function fence(): Pixels {
  const art = tiles();
  for (const y of [6, 10]) art.rect(0, y, 16, 3, (_, atY) => WOOD[[4, 3, 0][atY - y]]);
  for (const x of [2, 10]) art.box(x, 2, 5, 13, WOOD, 4).rect(x + 3, 4, 1, 9, WOOD[3]);
  return art;
}

export function barrel(): Pixels {
  const art = tiles().shape('M3 4H13Q15 9 13 14Q8 16 3 14Q1 9 3 4Z', (x) => shade(WOOD, 4.2 - x * 0.17 - (x % 3 === 0 ? 0.8 : 0)));
  return art.line('M2 7Q8 10 13 7M2 11Q8 14 13 11', art.within(STONE[1])).oval(8, 4, 5.2, 3, WOOD[4]).oval(8, 4, 4, 2, WOOD[2]).outline();
}

export function crate(): Pixels {
  return tiles().box(1, 1, 14, 7, WOOD, 4).box(1, 6, 14, 10, WOOD, 3).rect(3, 9, 10, 4, WOOD[1]).line('M3 12L12 9', WOOD[3], 1.6);
}

export function bench(): Pixels {
  return tiles(2).box(3, 2, 3, 13, WOOD, 1).box(26, 2, 3, 13, WOOD, 1).box(1, 1, 30, 5, WOOD, 3).box(1, 7, 30, 6, WOOD, 4);
}

/** A board on a post, with rows of letters as its picture. */
export function signpost(picture: string): Pixels {
  const legend = { '#': WOOD[1], w: WHITE, r: RED[2], b: BLUE[2] };
  return tiles().box(6, 9, 4, 7, WOOD, 2).box(0, 0, 16, 12, WOOD, 4).stamp(3, 3, picture, legend);
}

export function lampPost(): Pixels {
  const art = tiles(1, 2).rect(7, 12, 2, 16, (x) => BLUE[x === 7 ? 2 : 1]).rect(5, 27, 6, 3, (_, y) => STONE[y === 27 ? 4 : 2]);
  const lamp = '...dd... ..dmmd.. dmmmmddd .dywygd. .dwwygd. .dyyggd. ..dddd..';
  return art.stamp(4, 5, lamp, { d: BLUE[1], m: BLUE[2], w: GOLD[5], y: GOLD[4], g: GOLD[3] }).outline();
}

export function well(): Pixels {
  const art = tiles(2, 2).shape('M4 20H28V26Q16 35 4 26Z', (x, y) => shade(STONE, 3.6 - x / 16 - (y % 3 === 0 || (x + y * 2) % 7 === 0 ? 1 : 0)));
  art.oval(16, 20, 12, 5, STONE[4]).oval(16, 20, 9, 3.2, STONE[0]).oval(16, 21.5, 7, 1.7, WATER[2]);
  art.rect(5, 8, 2, 13, WOOD[3]).rect(25, 8, 2, 13, WOOD[2]).rect(16, 9, 1, 6, WOOD[5]).box(14, 14, 5, 5, WOOD);
  return art.shape('M6 1H26L30 10H2Z', (x, y) => RED[y % 3 === 0 ? 2 : (x + y) % 5 === 0 || y < 3 ? 4 : 3]).outline();
}

export function stall(): Pixels {
  const art = tiles(3, 2).box(3, 8, 4, 20, WOOD).box(41, 8, 4, 20, WOOD).box(2, 22, 44, 10, WOOD, 3).box(2, 17, 44, 8, WOOD, 1);
  [RED, GOLD, LEAF].forEach((ramp, basket) => {
    for (let i = 0; i < 7; i++) art.ball(7 + basket * 13 + (i < 3 ? i * 3 + 1.5 : (i - 3) * 3), i < 3 ? 18 : 21, 2, 2, ramp, 3.6);
  });
  art.rect(3, 25, 42, 5, (x) => (x % 7 === 2 ? WOOD[2] : undefined));
  return paintAwning(art, 2, 1, 44, TEAL);
}

/** Four tiles long; the middle row of its three is walked on. */
export function bridge(): Pixels {
  const art = tiles(4, 3);
  const rise = (x: number): number => Math.round(3 * (1 - ((x - 31.5) / 32) ** 2));
  art.rect(0, 0, 64, 48, (x, y): Colour | undefined => {
    const down = y + rise(x);
    if (down < 15 || down > 42) return undefined;
    if (down > 38) return x > 18 && x < 46 ? WATER[1] : undefined;
    if (down > 35) return WOOD[down === 38 ? 0 : 1];
    return shade(WOOD, x % 5 === 0 ? 2 : 3.3 + hash(Math.floor(x / 5)) * 0.9 - (down < 18 ? 1 : 0));
  });
  for (const top of [9, 32]) {
    art.rect(2, top - 4, 60, 8, (x, y) => [RED[0], RED[4], RED[2], RED[0]][y + rise(x) - top]);
    for (const x of [1, 20, 39, 58]) art.box(x, top - 2 - rise(x), 5, 10, RED, 3).rect(x + 1, top - 2 - rise(x), 3, 2, GOLD[4]);
  }
  return art;
}

/** The great stone lantern on the square. Its flame is a character, so that events can light it. */
export function greatLantern(): Pixels {
  const round = (level: number) => (x: number, y: number): Colour => shade(STONE, level + (22 - x) / 14 - (hash(x, y >> 1) > 0.9 ? 0.7 : 0));
  const art = tiles(3, 3).oval(24, 41, 19, 6, round(2)).oval(24, 39, 19, 6, round(4)).oval(24, 38.5, 13, 4, round(2)).oval(24, 36.5, 13, 4, round(4.4));
  art.shape('M19 28H29L31 38Q24 41 17 38Z', round(2.8)).rect(13, 26, 22, 4, (x, y) => round(y === 26 ? 4.6 : y === 29 ? 1.4 : 3)(x, y));
  art.rect(15, 13, 18, 13, round(3)).shape('M19 26V19a5 5 0 0 1 10 0V26Z', INK).rect(15, 13, 18, 2, STONE[1]);
  art.shape('M24 4Q29 10 40 9Q39 14 33 14H15Q9 14 8 9Q19 10 24 4Z', (x, y) => shade(TEAL, (y > 11 ? 1.6 : 3.2) + (22 - x) / 14));
  art.ball(24, 3.5, 2.6, 2.6, GOLD, 4).stamp(9, 37, '.gG..... ggggG... ..gggg..', { g: LEAF[3], G: LEAF[4] }).outline();
  return art.oval(26, 42.5, 21, 5.5, art.behind(COBBLE[1]));
}

/** A string of pennants, three tiles long. */
export function bunting(): Pixels {
  const art = tiles(3);
  const sag = (x: number): number => Math.round(7 - 5 * ((x - 23.5) / 24) ** 2);
  [RED, GOLD, TEAL, PLASTER, BLUE, GOLD].forEach((ramp, flag) => {
    art.stamp(flag * 8 + 1, sag(flag * 8 + 4), 'llllld lllldd .llld. .lldd. ..ld..', { l: ramp[4], d: ramp[2] });
  });
  for (let x = 0; x < art.width; x++) art.dot(x, sag(x), WOOD[0]);
  return art;
}
