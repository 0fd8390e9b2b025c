import type { Chipset, MapData } from '../../../../formats/lcf';
import { wrap } from '../../state/numbers';
import { gridOf, loopsX, loopsY } from '../../world';
import { SUBPIXELS, type Texture } from '../../../../playback/display/display-list';
import type { Painter } from '../painter';
import {
  animatedCell,
  COLUMNS,
  PLAIN_TILES,
  plainCell,
  SHAPE_STRIDE,
  terrainCell,
  TERRAINS,
  TILE,
  TileId,
  WATER_STRIDE,
  waterCell,
} from './autotiles';
import { pixelAt } from '../art/texture';
import { viewportX, viewportY } from '../viewport';

/** Bits of a chipset's passability that put a tile over the characters. */
const ABOVE = 0x10;
const WALL = 0x20;
/** Where each family starts in the lower layer's passability. */
const Passage = { animated: 3, terrain: 6, plain: 18 };

const HALF = TILE / 2;
const ANIMATED_TICKS = 6;
const ANIMATED_PHASES = 4;
const WATER_TICKS = { slow: 24, fast: 12 };
const WATER_THERE_AND_BACK = [0, 1, 2, 1];

/** The tiles of both layers that lie under the characters, or those that lie over them. */
export function drawTiles(paint: Painter, map: MapData, chipset: Chipset, sheet: Texture, over: boolean): void {
  const { game } = paint;
  const { screen, system, map: state } = game.state;
  const { lowerLayer, upperLayer } = gridOf(game);
  const offsetX = paint.motion?.cameraX ?? 0;
  const offsetY = paint.motion?.cameraY ?? 0;
  const left = (((viewportX(game) + screen.shakePosition * 16) / 16) | 0) + Math.floor(offsetX / SUBPIXELS);
  const top = ((viewportY(game) / 16) | 0) + Math.floor(offsetY / SUBPIXELS);
  // Every tile is nudged alike, so no seam can open between two.
  const nudgeX = wrap(offsetX, SUBPIXELS);
  const nudgeY = wrap(offsetY, SUBPIXELS);
  const right = paint.width + Math.sign(nudgeX);
  const bottom = paint.height + Math.sign(nudgeY);
  paint.slide(0 - nudgeX, 0 - nudgeY);
  const wrapsX = loopsX(map);
  const wrapsY = loopsY(map);
  const waterPhase = waterPhaseAt(chipset, system.frameCount);
  const animatedPhase = animatedPhaseAt(system.frameCount);

  for (let row = top >> 4, y = row * TILE - top; y < bottom; row++, y += TILE) {
    const mapY = wrapsY ? wrap(row, map.height) : row;
    if (mapY < 0 || mapY >= map.height) continue;
    for (let column = left >> 4, x = column * TILE - left; x < right; column++, x += TILE) {
      const mapX = wrapsX ? wrap(column, map.width) : column;
      if (mapX < 0 || mapX >= map.width) continue;
      const at = mapY * map.width + mapX;

      const lower = at < lowerLayer.length ? lowerLayer[at] : 0;
      const plain = plainTile(lower - TileId.lower, state.lowerTiles);
      const flags = chipset.passableDataLower[plain < 0 ? passageOf(lower) : Passage.plain + plain];
      if (((flags & (ABOVE | WALL)) !== 0) === over) {
        if (plain >= 0) drawCell(paint, sheet, plainCell(plain), x, y);
        else drawAutotile(paint, sheet, lower, waterPhase, animatedPhase, x, y);
      }

      const upper = at < upperLayer.length ? plainTile(upperLayer[at] - TileId.upper, state.upperTiles) : -1;
      if (upper >= 0 && ((chipset.passableDataUpper[upper] & ABOVE) !== 0) === over) {
        drawCell(paint, sheet, plainCell(PLAIN_TILES + upper), x, y);
      }
    }
  }
  paint.slide(0, 0);
}

function waterPhaseAt(chipset: Chipset, ticks: number): number {
  const turn = (ticks / (chipset.animationSpeed ? WATER_TICKS.fast : WATER_TICKS.slow)) | 0;
  return chipset.animationType ? turn % 3 : WATER_THERE_AND_BACK[turn % 4];
}

function animatedPhaseAt(ticks: number): number {
  return ((ticks / ANIMATED_TICKS) | 0) % ANIMATED_PHASES;
}

/** One tile of either layer, by the id that maps give it. A negative `step` animates it along with the map. */
// prettier-ignore
export function drawTile(paint: Painter, chipset: Chipset, sheet: Texture, id: number, step: number, x: number, y: number): void {
  const ticks = paint.game.state.system.frameCount;
  if (id >= TileId.upper) drawCell(paint, sheet, plainCell(PLAIN_TILES + id - TileId.upper), x, y);
  else if (id >= TileId.lower) drawCell(paint, sheet, plainCell(id - TileId.lower), x, y);
  else if (step < 0) drawAutotile(paint, sheet, id, waterPhaseAt(chipset, ticks), animatedPhaseAt(ticks), x, y);
  else drawAutotile(paint, sheet, id, WATER_THERE_AND_BACK[step % 4], step % ANIMATED_PHASES, x, y);
}

/** What a plain tile is shown as, or -1 for any other. */
function plainTile(index: number, substitutes: readonly number[]): number {
  return index >= 0 && index < PLAIN_TILES ? substitutes[index] : -1;
}

function passageOf(id: number): number {
  if (id >= TileId.terrain) return Passage.terrain + (((id - TileId.terrain) / SHAPE_STRIDE) | 0);
  if (id >= TileId.animated) return Passage.animated + (((id - TileId.animated) / SHAPE_STRIDE) | 0);
  return (id / WATER_STRIDE) | 0;
}

// prettier-ignore
function drawAutotile(paint: Painter, sheet: Texture, id: number, water: number, animated: number, x: number, y: number): void {
  if (id < 0 || id >= TileId.terrain + TERRAINS * SHAPE_STRIDE) return;
  if (id >= TileId.terrain) {
    drawQuarters(paint, sheet, terrainCell(id, 0), terrainCell(id, 1), terrainCell(id, 2), terrainCell(id, 3), x, y);
  } else if (id >= TileId.animated) {
    drawCell(paint, sheet, animatedCell(id, animated), x, y);
  } else {
    drawQuarters(paint, sheet, waterCell(id, 0, water), waterCell(id, 1, water), waterCell(id, 2, water), waterCell(id, 3, water), x, y);
  }
}

// prettier-ignore
function drawQuarters(
  paint: Painter, sheet: Texture, topLeft: number, topRight: number, bottomLeft: number, bottomRight: number, x: number, y: number,
): void {
  if (topLeft < 0) return;
  if (topLeft === topRight && topLeft === bottomLeft && topLeft === bottomRight) {
    drawCell(paint, sheet, topLeft, x, y);
    return;
  }
  drawQuarter(paint, sheet, topLeft, 0, 0, x, y);
  drawQuarter(paint, sheet, topRight, HALF, 0, x, y);
  drawQuarter(paint, sheet, bottomLeft, 0, HALF, x, y);
  drawQuarter(paint, sheet, bottomRight, HALF, HALF, x, y);
}

function drawQuarter(paint: Painter, sheet: Texture, cell: number, dx: number, dy: number, x: number, y: number): void {
  paint.blit(sheet, (cell % COLUMNS) * TILE + dx, ((cell / COLUMNS) | 0) * TILE + dy, HALF, HALF, x + dx, y + dy);
}

function drawCell(paint: Painter, sheet: Texture, cell: number, x: number, y: number): void {
  if (!isBlankCell(sheet, cell))
    paint.blit(sheet, (cell % COLUMNS) * TILE, ((cell / COLUMNS) | 0) * TILE, TILE, TILE, x, y);
}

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
