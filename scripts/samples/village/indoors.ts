import { tiles, type ChipsetArt, type Terrain } from '../art/chipset';
import { hash, wrap } from '../art/noise';
import { BLOSSOM, BLUE, GOLD, INK, LEAF, PLASTER, RED, shade, STONE, TEAL, VIOLET, WHITE, WOOD, type Colour, type Ramp } from '../art/palette';
import type { Pixels } from '../art/pixels';
import { barrel, crate } from './fixtures';
import { paintWindow } from './houses';
import { foliage } from './plants';

const WARES = [RED, BLUE, GOLD, TEAL, VIOLET];

function boards(x: number, y: number): Colour {
  const row = wrap(y, 16) >> 2;
  if (y % 4 === 3 || wrap(x + row * 7, 16) === 0) return 0x94623d;
  return hash(wrap(x, 16) >> 2, wrap(y, 16)) > 0.8 ? 0xbd8951 : row % 2 ? 0xb37e4a : 0xac7646;
}

/** The dark around a room, edged with the tops of its walls. */
const surround: Terrain = (x, y, depth) => {
  const inside = Math.max(0, Math.floor(depth(x, y)));
  return [WOOD[0], WOOD[4], WOOD[3], WOOD[2], WOOD[0]][inside] ?? INK;
};

function rug(ramp: Ramp): Terrain {
  return (x, y, depth) => {
    const inside = Math.floor(depth(x, y));
    const diamond = Math.abs(wrap(x, 16) - 7.5) + Math.abs(wrap(y, 16) - 7.5);
    return inside < 1 ? boards(x, y) : ([ramp[0], ramp[2], GOLD[3], ramp[1], ramp[1]][inside - 1] ?? ramp[diamond === 7 || diamond < 3 ? 3 : 2]);
  };
}

function wall(columns: number): Pixels {
  const art = tiles(columns, 2).fill((x, y) => PLASTER[y < 4 ? 2 : y < 6 || hash(x >> 1, y) > 0.94 ? 3 : 4]);
  return art.rect(0, 21, art.width, 11, (x, y) => WOOD[y === 21 ? 4 : y === 22 || y === 30 ? 1 : y === 31 ? 0 : x % 4 === 0 ? 1 : 2]);
}

function windowWall(): Pixels {
  const art = wall(1);
  paintWindow(art, 8, 6, RED);
  return art;
}

function hearth(): Pixels {
  const art = tiles(2, 2).rect(2, 0, 28, 31, (x, y) => shade(STONE, y % 4 === 3 || (x + (y >> 2) * 4) % 8 === 0 ? 1 : 2.6 + hash((x + (y >> 2) * 4) >> 3, y >> 2)));
  art.shape('M7 31V22Q16 12 25 22V31Z', INK).shape('M10 30Q8 25 13 22L14 25L17 18Q24 25 22 30Z', RED[3]).shape('M12 30L16 23L20 30Z', GOLD[4]);
  return art.box(9, 28, 14, 4, WOOD, 1).box(1, 10, 30, 5, WOOD).outline();
}

function shelves(paintRow: (art: Pixels, floor: number) => void): Pixels {
  const art = tiles(2, 2).box(1, 1, 30, 31, WOOD, 3);
  for (const floor of [12, 21, 29]) paintRow(art.rect(3, floor - 7, 26, 7, WOOD[0]), floor);
  return art;
}

function books(art: Pixels, floor: number): void {
  for (let x = 4; x < 27; x += 3) {
    const [ramp, height] = [WARES[Math.floor(hash(x, floor) * WARES.length)], 5 + Math.round(hash(floor, x))];
    art.rect(x, floor - height, 3, height, (atX, y) => (y === floor - 4 && atX < x + 2 ? GOLD[4] : ramp[3 - (atX - x)]));
  }
}

function bottles(art: Pixels, floor: number): void {
  for (let i = 0; i < 4; i++) {
    const ramp = WARES[(i + floor) % WARES.length];
    art.stamp(4 + i * 6, floor - 6, '..c.. ..g.. .glg. lwlld llldd .ddd.', { c: WOOD[4], g: BLUE[5], l: ramp[4], d: ramp[2], w: WHITE });
  }
}

function bed(quilt: Ramp): Pixels {
  const art = tiles(1, 2).box(0, 0, 16, 9, WOOD).box(0, 6, 16, 23, PLASTER, 4).box(3, 6, 10, 6, PLASTER, 5);
  return art.rect(1, 15, 14, 13, (x, y) => quilt[y === 15 ? 5 : ((x + 3) >> 2) % 2 === (y >> 2) % 2 ? 3 : 2]).box(0, 26, 16, 6, WOOD);
}

function table(): Pixels {
  const art = tiles(2, 2).box(5, 20, 4, 10, WOOD, 1).box(23, 20, 4, 10, WOOD, 1).oval(16, 17, 14, 9, WOOD[1]).oval(16, 15, 14, 9, WOOD[4]);
  art.oval(16, 15, 10, 6, PLASTER[4]).oval(11, 17, 3.5, 2, BLUE[4]).ball(11, 16, 2.5, 1.6, GOLD).ball(19, 13, 2.5, 3, BLUE);
  return art.stamp(16, 5, '.p.w.. pgpgp. .ggg.. ..g... ..g...', { p: BLOSSOM[3], w: GOLD[4], g: LEAF[3] }).outline();
}

/** The rooms of the inn, the shop and the hall. */
export function indoors(): ChipsetArt {
  const pot = tiles(1, 2).shape('M3 22H13L11 31H5Z', (x, y) => shade(RED, y < 24 ? 4 : 3.8 - x / 6));
  return {
    terrains: [surround, rug(RED), rug(BLUE)],
    lower: {
      floor: tiles().fill(boards),
      shadedFloor: tiles().fill((x, y) => (y < 3 ? WOOD[2] : boards(x, y))),
      doormat: tiles().fill(boards).box(1, 3, 14, 11, GOLD, 2).rect(3, 6, 10, 5, (x, y) => GOLD[(x + y) % 2 ? 3 : 2]),
      wall: wall(1),
      beam: wall(1).rect(6, 0, 4, 31, (x) => WOOD[[3, 2, 2, 0][x - 6]]),
      window: windowWall(),
    },
    upper: {
      nothing: tiles(),
      counter: tiles().rect(0, 1, 16, 15, (x, y) => WOOD[y === 1 || y === 15 ? 0 : y < 8 ? 4 : y === 8 ? 5 : y === 9 || x % 8 === 0 ? 1 : 2]),
      hearth: hearth(),
      bookcase: shelves(books),
      bottles: shelves(bottles),
      table: table(),
      redBed: bed(RED),
      blueBed: bed(BLUE),
      plant: foliage(pot, 8, 15, 7, 8, LEAF).outline(),
      stool: tiles().box(4, 8, 3, 7, WOOD, 1).box(9, 8, 3, 7, WOOD, 1).oval(8, 8, 5, 3, WOOD[1]).ball(8, 6.5, 5, 3, RED).outline(),
      barrel: barrel(),
      crate: crate(),
      painting: tiles().box(1, 5, 14, 11, GOLD).rect(3, 7, 10, 7, BLUE[4]).shape('M3 14V12L6 9L9 12L11 11L13 13V14Z', LEAF[3]).dot(11, 8, WHITE),
    },
  };
}
