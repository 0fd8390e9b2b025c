import { pixelAt } from '../art/texture';
import type { Texture } from '../../../../playback/display/display-list';
import { COLUMNS, TILE } from './autotiles';

const ROWS = 16;
const blankCells = new WeakMap<Texture, boolean[]>();

/** Most of an upper layer is one empty tile, and so are most events. Those are not worth a quad. */
export function isBlankCell(sheet: Texture, cell: number): boolean {
  return cell >= COLUMNS * ROWS || (blankCells.get(sheet) ?? survey(sheet))[cell];
}

function survey(sheet: Texture): boolean[] {
  const blank = new Array<boolean>(COLUMNS * ROWS).fill(true);
  for (let y = 0; y < ROWS * TILE; y++) {
    for (let x = 0; x < COLUMNS * TILE; x++)
      if (pixelAt(sheet, x, y) >>> 24) blank[(y >> 4) * COLUMNS + (x >> 4)] = false;
  }
  blankCells.set(sheet, blank);
  return blank;
}
