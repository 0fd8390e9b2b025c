import { hash } from '../art/noise';
import { blend, BLOSSOM, GOLD, INK, PLASTER, RED, shade, STONE, TEAL, VIOLET, WATER, WHITE, WOOD } from '../art/palette';
import { Pixels, sheet } from '../art/pixels';
import { characterBlock, characterSheet } from './walkers';

const cell = (): Pixels => new Pixels(24, 32);

/** Completes a picture from its left half. */
const symmetric = (half: Pixels): Pixels => half.paste(half.mirrored());

function flame(x: number, base: number, size: number, lean: number, art: Pixels): Pixels {
  [RED[3], GOLD[3], GOLD[5]].forEach((colour, layer) => {
    const r = size * (1 - layer * 0.28);
    art.shape(`M${x - r} ${base - r}a${r} ${r} 0 0 0 ${2 * r} 0q0 ${-r} ${lean - r} ${-r * 1.9}Q${x - r} ${base - 2 * r} ${x - r} ${base - r}Z`, colour);
  });
  return art;
}

function cat(view: string, stride: number): Pixels {
  const legend = { o: RED[4], d: RED[3], w: WHITE, k: INK, p: BLOSSOM[3] };
  const art = cell();
  if (view === 'side') {
    art.stamp(4, 19, 'o.......o...o o.......ooooo o.......ookok .oododooooowp ..odododowww. ..oooooooww..', legend);
    return art.stamp(6 + stride, 25, 'oo ww', legend).stamp(12 - stride, 25, 'oo ww', legend).outline();
  }
  const face = view === 'front' ? 'okoooko oowpwoo .owwwo.' : 'oododoo ooooooo .odddo.';
  art.stamp(15, 21 + stride, '.o .o o. o.', legend).stamp(8, 18, `o.....o opooopo ooododo ${face} .ooooo. .ooooo.`, legend);
  return art.stamp(9, 26 - Math.max(0, stride), 'ww', legend).stamp(12, 26 + Math.min(0, stride), 'ww', legend).outline();
}

function duck(view: string, stride: number): Pixels {
  const bob = stride === 0 ? 0 : 1;
  const art = cell().ball(12, 24 + bob, view === 'side' ? 6 : 4.5, 3.5, PLASTER, 5).ball(view === 'side' ? 15 : 12, 19 + bob, 3, 3, PLASTER, 5.6);
  const legend = { k: INK, y: GOLD[3], w: WHITE };
  if (view === 'side') art.stamp(16, 18 + bob, 'k... .yyy', legend).stamp(5, 21 + bob, 'w. ww', legend);
  if (view === 'front') art.stamp(10, 18 + bob, 'k..k .yy.', legend);
  return art.outline().oval(12, 27.5, 8 + stride, 2.5, art.behind(WATER[4]));
}

function chest(isOpen: boolean): Pixels {
  const art = cell().box(4, 22, 16, 10, WOOD, 2).box(4, isOpen ? 13 : 17, 16, 8, WOOD, isOpen ? 1 : 3);
  for (const x of [6, 16]) art.rect(x, isOpen ? 14 : 18, 2, isOpen ? 17 : 13, GOLD[3]);
  return isOpen ? art.rect(5, 20, 14, 4, INK) : art.box(10, 22, 4, 5, GOLD, 4);
}

function smallMoth(stride: number): Pixels {
  const half = cell().ball(6 + stride, 15 + stride, 5 - stride * 0.5, 5, VIOLET, 4).ball(8, 22, 3.5, 4, TEAL, 4).oval(6 + stride, 15 + stride, 2, 2, GOLD[4]);
  return symmetric(half.ball(12, 19, 2.5, 6.5, PLASTER, 4).line('M10 12L8 7', GOLD[4]).dot(10, 15, INK)).outline();
}

function smallCap(stride: number): Pixels {
  const art = cell().ball(12, 26, 4.5, 4.5, PLASTER, 4).ball(12 + stride, 19 + Math.abs(stride), 8, 5, RED).stamp(10, 25, 'k..k k..k', { k: INK });
  return art.stamp(7 + stride, 16 + Math.abs(stride), '..ww...... ..ww...ww. w......ww. ....w.....', { w: WHITE }).outline();
}

function smoke(stride: number): Pixels {
  const art = cell();
  for (let puff = 0; puff < 3; puff++) {
    const age = puff * 3 + stride + 1;
    art.oval(11 + age * 0.7 + Math.sin(age), 29 - age * 3, 1.8 + age * 0.3, 1.6 + age * 0.25, STONE[5]);
  }
  return art;
}

/** Cat, duck, flame, chest (open when facing up), smoke, moth, toadstool, butterfly. */
export function paintCreatures(): Pixels {
  const wings = (stride: number): Pixels =>
    symmetric(cell().stamp(8, 8 - stride, stride === 0 ? '..y. ..yk ...k' : 'yy.. yWyk .yyk .y..', { y: GOLD[4], W: WHITE, k: WOOD[1] }));
  return characterSheet([
    characterBlock(cat),
    characterBlock(duck),
    characterBlock((_, stride) => flame(12, 26, 4.4, stride * 1.6, cell())),
    characterBlock((view) => chest(view === 'back')),
    characterBlock((_, stride) => smoke(stride)),
    characterBlock((_, stride) => smallMoth(stride)),
    characterBlock((_, stride) => smallCap(stride)),
    characterBlock((_, stride) => wings(stride)),
  ]);
}

export function paintMoth(): Pixels {
  const half = new Pixels(144, 112);
  const wing = (path: string, ramp: readonly number[], reach: number): void => {
    const layer = new Pixels(144, 112).shape(path, (x, y) => {
      const distance = Math.hypot(72 - x, 50 - y) / reach;
      const angle = Math.atan2(50 - y, 72 - x);
      const band = distance + Math.abs(Math.sin(angle * 9)) * 0.05;
      if (band > 0.9) return PLASTER[band > 0.96 ? 4 : 3];
      if (band > 0.82 || Math.abs(Math.sin(angle * 9)) < 0.12 / (distance + 0.3)) return ramp[1];
      return blend(ramp, 1.4 + distance * 3.8, x, y);
    });
    half.paste(layer.outline());
  };
  wing('M70 52Q40 48 26 66Q20 84 38 90Q40 100 34 109Q50 104 52 90Q68 80 70 52Z', TEAL, 56);
  wing('M70 44Q44 8 4 6Q0 30 14 50Q36 68 70 56Z', VIOLET, 72);
  for (const [x, y, r] of [[32, 34, 10], [45, 73, 6]]) half.oval(x, y, r, r, INK).ball(x, y, r - 1.5, r - 1.5, GOLD, 4).oval(x + 1, y, r / 2.4, r / 2, VIOLET[0]).rect(x - 1, y - 2, 2, 2, WHITE);
  const body = new Pixels(144, 112).oval(72, 70, 9, 22, (x, y) => shade(PLASTER, 3.6 - Math.abs(x - 71.5) / 5 - (y % 6 < 2 ? 1.3 : 0)));
  for (let i = 0; i < 26; i++) body.ball(72 - hash(i) * 12, 40 + i * 0.6, 4.5, 4.5, PLASTER, 4.6);
  body.ball(72, 34, 11, 9, PLASTER, 4.8).ball(66, 35, 3.6, 4.4, BLOSSOM, 1.6).rect(65, 32, 2, 2, WHITE);
  for (let i = 0; i < 7; i++) body.line(`M${68 - i * 2} ${25 - i * 3}l-5 1M${68 - i * 2} ${25 - i * 3}l2 -4`, GOLD[4]);
  half.paste(body.line('M69 27L55 5', GOLD[2], 1.5).line('M62 54L60 64L67 70', WOOD[1], 2).outline());
  const whole = symmetric(new Pixels(144, 112).paste(half.crop(0, 0, 72, 112)));
  return whole.paste(flame(72, 75, 6.5, 1, new Pixels(144, 112)).outline());
}

export function paintToadstool(): Pixels {
  const art = new Pixels(60, 60).ball(21, 55, 6, 3.5, WOOD).ball(39, 55, 6, 3.5, WOOD).ball(14, 42, 3, 5, PLASTER).ball(46, 42, 3, 5, PLASTER);
  art.ball(30, 42, 14, 13, PLASTER, 4.3).oval(30, 29, 25, 6, (x) => PLASTER[x % 3 ? 2 : 1]);
  const cap = new Pixels(60, 60).shape('M2 27Q4 3 30 2Q56 3 58 27Q30 33 2 27Z', (x, y) => blend(RED, 4.5 - Math.hypot(x - 21, y - 8) / 12, x, y));
  for (const [x, y, r] of [[18, 12, 5], [38, 10, 4], [30, 22, 4.5], [49, 21, 4], [8, 23, 3]]) cap.paste(new Pixels(60, 60).ball(x, y, r, r * 0.75, PLASTER, 5));
  art.paste(cap.outline()).line('M21 37L27 39M38 37L32 39M26 49Q30 46 33 49', INK, 1.3).oval(24.5, 42, 2, 2.6, INK).oval(35.5, 42, 2, 2.6, INK);
  return art.dot(24, 41, WHITE).dot(35, 41, WHITE).oval(20, 46, 2.5, 1.3, BLOSSOM[4]).oval(40, 46, 2.5, 1.3, BLOSSOM[4]).outline();
}

/** Three rows of five 96-pixel cells: a slash, a burst of fire, and healing sparks. */
export function paintBattleEffects(): Pixels {
  const frames = (paint: (art: Pixels, step: number) => void): Pixels[] =>
    [0, 1, 2, 3, 4].map((step) => {
      const art = new Pixels(96, 96);
      paint(art, step);
      return art;
    });
  const sparks = (art: Pixels, step: number, colour: number, rise: number): void => {
    for (let i = 0; i < 9; i++) {
      const [reach, size] = [8 + step * 6 * (0.6 + hash(i) * 0.6), 4 - Math.abs(step - 1.5)];
      const [x, y] = [Math.round(48 + Math.cos(i * 0.7) * reach), Math.round(48 + Math.sin(i * 0.7) * reach - step * rise)];
      art.line(`M${x - size} ${y}h${2 * size}M${x} ${y - size}v${2 * size}`, colour).oval(x + 0.5, y + 0.5, 1.5, 1.5, WHITE);
    }
  };
  const slash = frames((art, step) => {
    const visible = (colour: number) => (_: number, y: number): number | undefined => (y < 34 + step * 26 && y > step * 22 - 32 ? colour : undefined);
    art.shape('M76 14Q70 62 18 80Q54 54 76 14Z', visible(WATER[4])).shape('M76 14Q66 59 18 80Q57 56 76 14Z', visible(WHITE));
    if (step > 1) sparks(art, step, GOLD[4], 0);
  });
  const fire = frames((art, step) => {
    const size = [6, 12, 17, 13, 6][step];
    for (const side of [-1, 1, 0]) flame(48 + side * (8 + step * 4), 74 - step * 3, size * (side ? 0.6 : 1), (step % 2 ? 4 : -4) + side * 3, art);
    sparks(art, step, GOLD[3], 3);
  });
  return sheet(480, 480, [...slash, ...fire, ...frames((art, step) => sparks(art, step, TEAL[4], 4))]);
}
