import { TILE, tiles, type Terrain } from '../art/chipset';
import { hash, noise, wrap } from '../art/noise';
import { BLOSSOM, CLIFF, COBBLE, DIRT, GOLD, GRASS, LEAF, PINE, shade, STONE, WATER, WHITE, type Colour } from '../art/palette';
import type { Pixels } from '../art/pixels';

const BLADES = `
  ................ ..+............. ..+.+........... ...-.......+.... ................ ................
  ........-.-..... .........-...... ................ .+.............. .............+.. ...........+.+..
  ....-.......-... ................ .......+........ ................`.trim().split(/\s+/);

type Point = readonly [x: number, y: number];
const COBBLES: Point[] = [[2, 2], [8, 1], [13, 4], [5, 7], [10, 9], [0, 10], [5, 13], [13, 14]];
const CRAGS: Point[] = [[3, 4], [13, 2], [23, 6], [8, 14], [18, 16], [28, 18], [2, 24], [13, 27], [23, 29]];

const grain = (x: number, y: number, seed: number): number => hash(wrap(x, TILE), wrap(y, TILE), seed);
const wobble = (x: number, y: number, seed: number): number => noise(x, y, 4, seed, TILE) * 2 - 1;

function bladeAt(x: number, y: number): number {
  const blade = BLADES[wrap(y, TILE)][wrap(x, TILE)];
  return blade === '+' ? 1 : blade === '-' ? -1 : 0;
}

export function grass(x: number, y: number): Colour {
  return GRASS[3 + bladeAt(x, y)];
}

/** Which stone of a repeating pavement a pixel lies on, how near its joint, and how much it faces the light. */
function stoneAt(centres: Point[], period: number, x: number, y: number): { index: number; joint: number; lit: number } {
  const [first, second] = centres
    .map(([centreX, centreY], index) => {
      const [dx, dy] = [x - centreX, y - centreY].map((offset) => wrap(offset + period / 2, period) - period / 2);
      return { index, distance: Math.hypot(dx, dy * 1.1), lit: -(dx * 0.5 + dy) };
    })
    .sort((a, b) => a.distance - b.distance);
  return { index: first.index, joint: second.distance - first.distance, lit: first.lit };
}

export const lawn: Terrain = grass;

export const meadow: Terrain = (x, y, depth) => {
  const inside = depth(x, y) + wobble(x, y, 3) * 2.5 + grain(x, y >> 1, 4) * 4 > 6;
  return inside ? (bladeAt(x + 5, y + 3) > 0 ? GRASS[5] : GRASS[4 + bladeAt(x + 5, y + 3)]) : grass(x, y);
};

export const undergrowth: Terrain = (x, y, depth) => {
  const inside = depth(x, y) + wobble(x, y, 5) * 2 + grain(x, y >> 1, 6) * 4 > 5.5;
  return inside ? GRASS[2 + (bladeAt(x + 9, y + 6) || bladeAt(x + 3, y + 1))] : grass(x, y);
};

export const path: Terrain = (x, y, depth) => {
  const inside = (atX: number, atY: number): number => depth(atX, atY) + wobble(atX, atY, 1) * 1.3 + grain(atX, atY >> 1, 2) - 2.6;
  if (inside(x, y) < 0) return inside(x, y) > -1 ? GRASS[2] : grass(x, y);
  if (inside(x, y - 1) < 0) return DIRT[2];
  if (inside(x, y) < 1.8 || grain(x >> 1, y - 1, 9) > 0.965) return DIRT[3];
  return grain(x >> 1, y, 9) > 0.965 ? DIRT[5] : grain(x, y, 8) > 0.95 ? DIRT[3] : DIRT[4];
};

export const paving: Terrain = (x, y, depth) => {
  const inside = depth(x, y);
  if (inside < 1) return inside > 0 ? GRASS[2] : grass(x, y);
  if (inside < 2) return COBBLE[1];
  if (inside < 4) return wrap(x + y, 8) === 0 ? COBBLE[2] : COBBLE[inside < 3 ? 5 : 4];
  const { index, joint, lit } = stoneAt(COBBLES, TILE, x, y);
  if (inside < 5 || joint < 0.8) return COBBLE[2];
  return COBBLE[(index % 3 === 0 ? 4 : 3) + (lit > 1.8 && joint < 2.4 ? 1 : 0)];
};

export const field: Terrain = (x, y, depth) => {
  const inside = depth(x, y) + wobble(x, y, 7) - 1.5;
  if (inside < 0) return inside > -1 ? GRASS[2] : grass(x, y);
  return inside < 1 ? DIRT[0] : DIRT[[2, 2, 1, 1, 1, 0, 1, 2][wrap(y + (grain(x >> 1, y, 1) > 0.8 ? 1 : 0), 8)]];
};

/** Forest too thick to enter: round crowns on the corners and middles of tiles, nearer ones over farther. */
export const thicket: Terrain = (x, y, depth) => {
  const [column, row] = [Math.floor(x / 8), Math.floor(y / 8)];
  for (const [dx, dy] of [[0, 1], [1, 1], [0, 0], [1, 0]]) {
    const [centreX, centreY] = [(column + dx) * 8, (row + dy) * 8];
    const [u, v] = [x + 0.5 - centreX, y + 0.5 - centreY];
    if (wrap(column + dx + row + dy, 2) === 1 || depth(centreX, centreY) < 6) continue;
    if (Math.hypot(u, v) + wobble(x * 2, y * 2, 2) * 0.8 > 7.4) continue;
    return shade(PINE, 3.6 - Math.hypot(u + 2, v + 3.5) * 0.3 + (grain(x >> 1, y, 5) - 0.5) * 0.9);
  }
  const inside = depth(x, y) + wobble(x, y, 2);
  return inside > 3.5 ? PINE[0] : inside > 1.5 ? GRASS[1] : GRASS[2 + bladeAt(x, y)];
};

const RIPPLES = [[1, 2, 4], [9, 6, 5], [3, 11, 3], [11, 14, 3]];

function ripples(x: number, y: number, frame: number): Colour {
  for (const [index, [left, top, length]] of RIPPLES.entries()) {
    const along = wrap(x - left - (index % 2 ? frame : -frame), TILE);
    const isEnd = along === 0 || along === length;
    if (along <= length && wrap(y, TILE) === top - (isEnd ? 1 : 0)) return (index + frame) % 3 === 0 && !isEnd ? WATER[5] : WATER[4];
    if (along <= length && wrap(y - 1, TILE) === top && !isEnd) return WATER[2];
  }
  return WATER[3];
}

export function water(frame: number): Terrain {
  return (x, y, depth) => {
    const inside = (atY: number): number => Math.min(depth(x, atY), TILE) + wobble(x, atY, 11) * 0.9 - 2;
    const here = inside(y);
    if (here < 0) return here > -1 ? GRASS[inside(y + 1) >= 0 ? 4 : 1] : grass(x, y);
    // The far bank faces the viewer, and shows its earth.
    if (inside(y - 1) < 0) return DIRT[0];
    if (inside(y - 3) < 0 && wrap(y, TILE) < 8) return DIRT[grain(x, y, 3) > 0.5 ? 1 : 2];
    const fromBank = wrap(y, TILE) < 8 ? Math.min(here, inside(y - 3)) : here;
    if (fromBank < 0.6 + frame * 0.35 && grain(x >> 1, y >> 1, frame) > 0.25) return WATER[5];
    return fromBank < 1.8 + frame * 0.4 ? WATER[4] : ripples(x, y, frame);
  };
}

export function waterfall(frame: number): Pixels {
  return tiles().fill((x, y) => {
    const streak = wrap(y - frame * 4 + Math.floor(hash(x, 0, 4) * TILE), TILE);
    return WATER[streak > 12 ? 5 : streak > 6 ? 4 : hash(x >> 1, 1) > 0.5 ? 3 : 2];
  });
}

export function spray(frame: number): Pixels {
  const art = tiles().fill((x, y) => ripples(x, y, 1)).paste(waterfall(frame).crop(0, 0, TILE, 5));
  for (let puff = -1; puff < 5; puff++) {
    const radius = 2.5 + ((wrap(puff, 4) * 3 + frame) % 4) * 0.6;
    art.oval(puff * 4 + 2, 7, radius + 1, radius + 1, (x, y) => (art.get(x, y) === WHITE ? undefined : WATER[4]));
    art.oval(puff * 4 + 2, 5, radius, radius - 0.5, WHITE);
  }
  return art;
}

export function swayingFlowers(frame: number): Pixels {
  const art = tiles().fill(grass);
  const sway = [0, 1, 0, -1][frame];
  for (const [x, y, petal] of [[2, 1, WHITE], [10, 4, BLOSSOM[4]], [4, 9, WHITE]]) {
    art.stamp(x, y + 3, 'l.s.l .lsl.', { l: LEAF[3], s: LEAF[2] });
    art.stamp(x + 1 + sway, y, '.p. pyp .p.', { p: petal, y: GOLD[3] });
  }
  return art;
}

/** Two tiles wide and three high: the grassy lip, the rock face and its foot. */
export function cliff(): Pixels {
  return tiles(2, 3).fill((x, y) => {
    const lip = 7 + Math.round(noise(x, 0, 4, 2, 32) * 4 + hash(x));
    const foot = 42 + Math.round(noise(x, 0, 4, 9, 32) * 3 - hash(x, 1) * 1.5);
    if (y < lip) return y === lip - 1 ? GRASS[1] : y >= lip - 3 ? GRASS[4] : grass(x, y);
    if (y >= foot) return y < foot + 2 ? GRASS[1] : y < 47 ? GRASS[2] : grass(x, y);
    const { index, joint, lit } = stoneAt(CRAGS, 32, x, Math.floor(y * 0.8));
    const gloom = (y < lip + 3 ? 1.2 : 0) + (y - 10) / 36;
    return shade(CLIFF, joint < 1 ? 1.2 - gloom : 3.2 + Math.max(-1, Math.min(1, lit / 5)) + (index % 2) * 0.4 - gloom + grain(x, y, 1) * 0.3);
  });
}

export function stairs(): Pixels {
  const art = cliff();
  for (let step = 0; step < 7; step++) {
    art.rect(2, 5 + step * 6, 28, 6, (x, y) => shade(COBBLE, [5, 4, 4, 2, 2, 1][(y - 5) % 6] - (x < 6 ? 1 : 0) - (hash(x >> 1, y) > 0.9 ? 1 : 0)));
  }
  for (const x of [0, 28]) for (let block = 0; block < 6; block++) art.box(x, 3 + block * 7, 4, 9, STONE, 3);
  return art;
}
