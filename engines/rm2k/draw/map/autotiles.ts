// Which part of a chipset each tile id shows. A cell is `column + row * COLUMNS`, in 16 px tiles.

export const TILE = 16;
export const COLUMNS = 30;

/** The first id of each family of tiles. */
export const TileId = { deepWater: 2000, animated: 3000, terrain: 4000, lower: 5000, upper: 10000 } as const;
export const PLAIN_TILES = 144;
export const WATER_STRIDE = 1000;
export const SHAPE_STRIDE = 50;
export const TERRAINS = 12;

/** The sides on which a shape meets something else. */
const LEFT = 1;
const TOP = 2;
const RIGHT = 4;
const BOTTOM = 8;

/** Quarters are numbered 0 top left, 1 top right, 2 bottom left, 3 bottom right. */
const CLOCKWISE = [0, 1, 3, 2];
const sideOf = (quarter: number): number => (quarter & 1 ? RIGHT : LEFT);
const endOf = (quarter: number): number => (quarter & 2 ? BOTTOM : TOP);

interface Shape {
  edges: number;
  /** A bit for each quarter that has an inner corner. */
  corners: number;
}

/**
 * The editor numbers the 47 shapes by their edges, in this order, and within each counts through the
 * inner corners that the edges leave possible, clockwise from the quarter given.
 */
// prettier-ignore
const SHAPES: Shape[] = [
  [0, 0], [LEFT, 1], [TOP, 2], [RIGHT, 3], [BOTTOM, 0], [LEFT | RIGHT, 0], [TOP | BOTTOM, 0],
  [LEFT | TOP, 0], [TOP | RIGHT, 0], [RIGHT | BOTTOM, 0], [BOTTOM | LEFT, 0],
  [LEFT | TOP | RIGHT, 0], [BOTTOM | LEFT | TOP, 0], [RIGHT | BOTTOM | LEFT, 0], [TOP | RIGHT | BOTTOM, 0],
  [LEFT | TOP | RIGHT | BOTTOM, 0],
].flatMap(([edges, first]) => {
  const free = [...CLOCKWISE.slice(first), ...CLOCKWISE.slice(0, first)].filter((q) => !(edges & (sideOf(q) | endOf(q))));
  return Array.from({ length: 1 << free.length }, (_, count) => ({
    edges,
    corners: free.reduce((bits, quarter, place) => bits | (((count >> place) & 1) << quarter), 0),
  }));
});

/** The shape for a tile, given which of its neighbours are of its kind. */
export function shapeAmong(isSame: (dx: number, dy: number) => boolean): number {
  const edges =
    (isSame(-1, 0) ? 0 : LEFT) | (isSame(0, -1) ? 0 : TOP) | (isSame(1, 0) ? 0 : RIGHT) | (isSame(0, 1) ? 0 : BOTTOM);
  let corners = 0;
  for (const quarter of CLOCKWISE) {
    const isFree = (edges & (sideOf(quarter) | endOf(quarter))) === 0;
    if (isFree && !isSame(quarter & 1 ? 1 : -1, quarter & 2 ? 1 : -1)) corners |= 1 << quarter;
  }
  return SHAPES.findIndex((shape) => shape.edges === edges && shape.corners === corners);
}

/** The shape that shows a terrain's sample picture. */
const SAMPLE_SHAPE = 49;
const INTERIOR: Shape = SHAPES[0];

/** Rows of the water columns. */
const Water = { outerCorner: 0, side: 1, end: 2, innerCorner: 3, shallow: 4, shallowRim: 5, deepRim: 6, deep: 7 };
const SECOND_SHORE_COLUMN = 3;

/** The cell that one quarter of a water tile is cut from, or -1. */
export function waterCell(id: number, quarter: number, phase: number): number {
  const kind = (id / WATER_STRIDE) | 0;
  const rims = ((id % WATER_STRIDE) / SHAPE_STRIDE) | 0;
  const shapeNumber = id % SHAPE_STRIDE;
  if (shapeNumber >= SHAPES.length) return -1;
  const isDeep = id >= TileId.deepWater;
  if ((rims >> quarter) & 1) return phase + (isDeep ? Water.deepRim : Water.shallowRim) * COLUMNS;
  const shore = shoreRow(SHAPES[shapeNumber], quarter);
  if (shore < 0) return phase + (isDeep ? Water.deep : Water.shallow) * COLUMNS;
  return phase + (kind === 1 ? SECOND_SHORE_COLUMN : 0) + shore * COLUMNS;
}

function shoreRow({ edges, corners }: Shape, quarter: number): number {
  if (edges & sideOf(quarter)) return edges & endOf(quarter) ? Water.outerCorner : Water.side;
  if (edges & endOf(quarter)) return Water.end;
  return (corners >> quarter) & 1 ? Water.innerCorner : -1;
}

/** The cell that one quarter of a terrain tile is cut from. Each terrain has a block of 3 by 4. */
export function terrainCell(id: number, quarter: number): number {
  // The blocks run down two strips, and the water takes the first four places.
  const place = (((id - TileId.terrain) / SHAPE_STRIDE) | 0) + 4;
  const block = (place >> 3) * 6 + (place & 1) * 3 + ((place & 7) >> 1) * 4 * COLUMNS;
  const shapeNumber = id % SHAPE_STRIDE;
  if (shapeNumber === SAMPLE_SHAPE) return block;
  const { edges, corners } = shapeNumber < SHAPES.length ? SHAPES[shapeNumber] : INTERIOR;
  if ((corners >> quarter) & 1) return block + 2;
  return block + third(edges, LEFT, RIGHT, quarter & 1) + (1 + third(edges, TOP, BOTTOM, quarter >> 1)) * COLUMNS;
}

/** Which third of the 3 by 3 patch to use along one axis. */
function third(edges: number, near: number, far: number, half: number): number {
  if (edges & near) return edges & far ? half * 2 : 0;
  return edges & far ? 2 : 1;
}

export function animatedCell(id: number, phase: number): number {
  return 3 + (((id - TileId.animated) / SHAPE_STRIDE) | 0) + (4 + phase) * COLUMNS;
}

/** Plain tiles fill strips six wide: the 144 lower ones, then the 144 upper ones. */
export function plainCell(index: number): number {
  const perStrip = 96;
  return 12 + ((index / perStrip) | 0) * 6 + (index % 6) + (((index % perStrip) / 6) | 0) * COLUMNS;
}
