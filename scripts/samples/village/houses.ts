import { TILE, tiles } from '../art/chipset';
import { hash } from '../art/noise';
import { BLOSSOM, GOLD, GRASS, LEAF, PLASTER, shade, STONE, WATER, WHITE, WOOD, type Colour, type Ramp } from '../art/palette';
import { Pixels } from '../art/pixels';
import { grass } from './ground';
import { foliage } from './plants';

const WALL_HEIGHT = 33;

export interface House {
  columns: number;
  rows: number;
  roof: Ramp;
  /** The column of the door; a gable stands over it. */
  door: number;
  /** The middles of the windows, in pixels. */
  windows: number[];
  chimney: number;
  /** A striped awning over the door, in place of the gable. */
  awning?: Ramp;
}

function shingles(ramp: Ramp, top: number, bottom: number): (x: number, y: number) => Colour {
  return (x, y) => {
    const [row, down] = [Math.floor((y - top) / 5), (y - top) % 5];
    const [column, across] = [Math.floor((x + row * 3) / 6), (x + row * 3) % 6];
    const level = 3.5 - ((y - top) / (bottom - top)) * 0.7 + (hash(column, row, 3) - 0.5) * 0.9;
    if (down === 4 || (down === 3 && across === 0)) return shade(ramp, Math.round(level) - (across < 2 || across === 5 ? 2 : 1));
    return shade(ramp, Math.round(level) + (across === 0 ? -1 : down === 2 && across === 1 ? 1 : 0));
  };
}

export function paintWindow(art: Pixels, middle: number, top: number, shutters: Ramp): void {
  art.box(middle - 8, top, 4, 11, shutters).box(middle + 4, top, 4, 11, shutters).rect(middle - 5, top - 1, 10, 12, WOOD[0]);
  art.rect(middle - 4, top, 8, 10, (x, y) => WATER[[1, 2, 2, 4, 3, 2, 2, 3][((x - middle + y - top + 4) >> 1) % 8]]);
  art.rect(middle - 4, top + 4, 8, 1, PLASTER[4]).rect(middle, top, 1, 10, PLASTER[4]).box(middle - 7, top + 10, 14, 5, WOOD);
  art.stamp(middle - 7, top + 8, '.pg.wg.pp.gw.. gpGggGgpGggGpg .g..g...g..g..', { p: BLOSSOM[3], w: WHITE, g: LEAF[3], G: LEAF[5] });
}

function paintWalls(art: Pixels, left: number, right: number, top: number): void {
  const bottom = art.height - 1;
  art.rect(left, top, right - left, bottom - top, (x, y) => PLASTER[y < top + 5 ? 2 : y < top + 7 || hash(x >> 1, y) > 0.93 ? 3 : 4]);
  for (const x of [left, right - 3]) art.rect(x, top, 3, bottom - top, (atX) => WOOD[atX === x ? 3 : atX === x + 1 ? 2 : 1]);
  art.rect(left, top, right - left, 3, WOOD[1]).rect(left, bottom - 9, right - left, 2, (_, y) => WOOD[y === bottom - 9 ? 3 : 1]);
  art.rect(left, bottom - 7, right - left, 7, (x, y) => {
    const [row, down] = [(y - bottom + 7) >> 2, (y - bottom + 7) & 3];
    if (down === 3 || (x + row * 4) % 7 === 0) return STONE[1];
    return shade(STONE, (down === 0 ? 3.4 : 2.4) + hash(Math.floor((x + row * 4) / 7), row));
  });
}

function paintDoor(art: Pixels, middle: number): void {
  const bottom = art.height;
  const arch = (half: number, top: number): string => `M${middle - half} ${bottom - 3}V${top + half}a${half} ${half} 0 0 1 ${2 * half} 0V${bottom - 3}Z`;
  art.shape(arch(9, bottom - 28), (x, y) => STONE[(y + (x >> 2)) % 4 === 0 ? 2 : 4]).shape(arch(7, bottom - 26), WOOD[0]);
  art.shape(arch(6, bottom - 25), (x, y) => WOOD[((x - middle + 6) % 3 === 2 ? 2 : 3) - (y < bottom - 21 ? 1 : 0)]);
  art.rect(middle - 6, bottom - 18, 5, 1, WOOD[0]).rect(middle - 6, bottom - 8, 5, 1, WOOD[0]).stamp(middle + 3, bottom - 14, 'g d', { g: GOLD[5], d: GOLD[2] });
  art.box(middle - 9, bottom - 4, 18, 4, STONE, 4);
}

function paintGable(art: Pixels, middle: number, eaves: number, roof: Ramp): void {
  const peak = eaves - 21;
  const slopes = (drop: number): string => `M${middle - 18} ${eaves - 1 + drop}L${middle - 0.5} ${peak + drop}L${middle + 17} ${eaves - 1 + drop}`;
  art.shape(`M${middle} ${peak - 7}l20 19v10h-20Z`, roof[1]).shape(`M${middle} ${peak - 7}l-19 19v9h19Z`, (x, y) => roof[(x + y) % 5 === 0 ? 3 : 4]);
  art.shape(`M${middle} ${peak - 7}l18 19v9h-18Z`, (x, y) => roof[(x - y + 100) % 5 === 0 ? 1 : 2]);
  art.shape(`M${middle - 17} ${eaves + 3}v-3L${middle} ${peak + 1}L${middle + 17} ${eaves}v3Z`, (x, y) => PLASTER[y - peak - Math.abs(x + 0.5 - middle) * 1.15 < 6 ? 2 : 4]);
  art.rect(middle - 16, eaves + 1, 32, 2, WOOD[2]).line(slopes(1), WOOD[0], 3.4).line(slopes(0), WOOD[3], 1.8);
  art.oval(middle, eaves - 6, 4.6, 4.6, WOOD[1]).ball(middle, eaves - 6, 3.4, 3.4, GOLD, 4.4);
  art.rect(middle - 3, eaves - 6, 6, 1, WOOD[1]).rect(middle, eaves - 9, 1, 6, WOOD[1]);
}

export function paintAwning(art: Pixels, left: number, top: number, width: number, cloth: Ramp): Pixels {
  const awning = new Pixels(art.width, art.height).rect(left, top, width, 11, (x, y) => {
    if (y === top + 10 && (x - left + 1) % 4 < 2) return undefined;
    return ((x - left) >> 2) % 2 ? PLASTER[y < top + 7 ? 5 : 3] : cloth[y < top + 7 ? 3 : 2];
  });
  return art.paste(awning.outline(WOOD[0]));
}

/** A half-timbered house, standing on its own grass. */
export function paintHouse({ columns, rows, roof, door, windows, chimney, awning }: House): Pixels {
  const art = tiles(columns, rows);
  const { width, height } = art;
  const [ridge, eaves, middle] = [7, height - WALL_HEIGHT, door * TILE + TILE / 2];
  paintWalls(art, 4, width - 4, eaves);
  for (const x of windows) paintWindow(art, x, eaves + 8, roof);

  art.shape(`M7 ${ridge}H${width - 7}L${width - 1} ${eaves}H1Z`, shingles(roof, ridge + 2, eaves));
  art.line(`M7 ${ridge}L1 ${eaves - 1}`, roof[4], 1.6).line(`M${width - 8} ${ridge}L${width - 2} ${eaves - 1}`, roof[1], 1.6);
  art.rect(6, ridge - 2, width - 12, 4, (x, y) => roof[x % 6 === 0 ? 2 : [5, 4, 3, 1][y - ridge + 2]]);
  art.rect(1, eaves - 1, width - 2, 2, (_, y) => (y < eaves ? roof[1] : WOOD[0]));
  art.rect(chimney + 9, ridge + 3, 3, 11, roof[1]).rect(chimney + 2, 19, 8, 2, roof[1]).box(chimney, 4, 9, 15, STONE, 3);
  art.rect(chimney + 1, 7, 7, 10, (x, y) => (y % 3 === 0 || (x + Math.floor(y / 3) * 2) % 4 === 0 ? STONE[2] : undefined));
  art.box(chimney - 1, 1, 11, 6, STONE, 4).rect(chimney + 2, 3, 5, 1, STONE[0]);

  if (!awning) paintGable(art, middle, eaves, roof);
  paintDoor(art, middle);
  if (awning) paintAwning(art, middle - 14, eaves - 2, 28, awning);
  art.paste(foliage(new Pixels(14, 14), 7, 7, 6, 5, LEAF).outline(), width - 14, height - 13);

  art.outline().rect(width - 4, eaves, 4, WALL_HEIGHT, art.behind(GRASS[1]));
  return art.fill(art.behind(grass));
}
