import type { Colour } from './palette';
import { Pixels } from './pixels';

export const TILE = 16;
const PAGE_COLUMNS = 6;
const PAGE_ROWS = 24;
const SHEET_ROWS = 16;
const CORNER_RADIUS = 8;

/** How far a point lies inside a patch of terrain, in pixels; it only counts up to half a tile. */
export type Depth = (x: number, y: number) => number;
/** Paints terrain from its depth. All else in it must repeat every tile, so that any two pieces meet. */
export type Terrain = (x: number, y: number, depth: Depth) => Colour;

export interface ChipsetArt {
  water?: (frame: number) => Terrain;
  /** Up to three tiles, each with four frames. */
  animated?: ((frame: number) => Pixels)[];
  /** Up to twelve. */
  terrains: Terrain[];
  /** Pieces of whole tiles, at most six wide. Maps name tiles by their place, so only add at the end. */
  lower: Record<string, Pixels>;
  upper: Record<string, Pixels>;
}

const everywhere: Depth = () => Infinity;

function roundedSquare(size: number): Depth {
  return (x, y) => {
    const [dx, dy] = [x, y].map((value) => Math.abs(value + 0.5 - size / 2) - size / 2 + CORNER_RADIUS);
    return CORNER_RADIUS - Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
  };
}

const fromSide = (value: number): number => TILE / 2 - Math.abs(value + 0.5 - TILE / 2);
const innerCorners: Depth = (x, y) => Math.hypot(fromSide(x), fromSide(y));

function patch(terrain: Terrain, depth: Depth, size = TILE): Pixels {
  return new Pixels(size, size).fill((x, y) => terrain(x, y, depth));
}

/** The first free place for each piece on a page of plain tiles, as [column, row]. */
export function arrange(pieces: Record<string, Pixels>): Map<string, [number, number]> {
  const page = new Pixels(PAGE_COLUMNS, PAGE_ROWS);
  const places = new Map<string, [number, number]>();
  for (const [name, piece] of Object.entries(pieces)) {
    const [width, height] = [piece.width / TILE, piece.height / TILE];
    const cells = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
    const place = Array.from({ length: PAGE_COLUMNS * PAGE_ROWS }, (_, i): [number, number] => [i % PAGE_COLUMNS, Math.floor(i / PAGE_COLUMNS)]).find(
      ([x, y]) => x + width <= PAGE_COLUMNS && y + height <= PAGE_ROWS && cells.every(([dx, dy]) => page.get(x + dx, y + dy) === undefined),
    );
    if (!place) throw new Error(`The chipset has no room for ${name}`);
    page.rect(...place, width, height, 0);
    places.set(name, place);
  }
  return places;
}

/** Lays the art out as RPG Maker's 480x256 sheet. */
export function paintChipset({ water, animated = [], terrains, lower, upper }: ChipsetArt): Pixels {
  const sheet = new Pixels(480, 256);
  const put = (art: Pixels, column: number, row: number): Pixels => sheet.paste(art, column * TILE, row * TILE);

  const shores: Depth[] = [roundedSquare(TILE), (x) => fromSide(x), (_, y) => fromSide(y), innerCorners];
  for (let frame = 0; water && frame < 3; frame++) {
    shores.forEach((depth, row) => [frame, frame + 3].forEach((column) => put(patch(water(frame), depth), column, row)));
    for (let row = 4; row < 8; row++) put(patch(water(frame), everywhere), frame, row);
  }
  animated.forEach((paint, index) => [0, 1, 2, 3].forEach((frame) => put(paint(frame), 3 + index, 4 + frame)));

  terrains.forEach((terrain, index) => {
    // The blocks follow the water down the first strip of the sheet, then fill the second.
    const slot = index + 4;
    const [column, row] = [(slot >> 3) * PAGE_COLUMNS + (slot & 1) * 3, ((slot >> 1) & 3) * 4];
    put(patch(terrain, roundedSquare(TILE)), column, row);
    put(patch(terrain, everywhere), column + 1, row);
    put(patch(terrain, innerCorners), column + 2, row);
    put(patch(terrain, roundedSquare(3 * TILE), 3 * TILE), column, row + 1);
  });

  // The two pages run on from each other through the last three strips.
  const strip = new Pixels(PAGE_COLUMNS * TILE, 2 * PAGE_ROWS * TILE);
  [lower, upper].forEach((pieces, page) => {
    for (const [name, [x, y]] of arrange(pieces)) strip.paste(pieces[name], x * TILE, (y + page * PAGE_ROWS) * TILE);
  });
  for (let part = 0; part < 3; part++) {
    put(strip.crop(0, part * SHEET_ROWS * TILE, strip.width, SHEET_ROWS * TILE), (2 + part) * PAGE_COLUMNS, 0);
  }
  return sheet;
}

/** A clear picture of so many tiles. */
export function tiles(columns = 1, rows = 1): Pixels {
  return new Pixels(columns * TILE, rows * TILE);
}
