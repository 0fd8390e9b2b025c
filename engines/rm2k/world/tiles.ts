import type { Terrain } from '../../../formats/lcf';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { chipsetOf, gridOf, isInside, wrapX, wrapY, type Grid } from './grid';

/** A chipset's flags for one tile. The first four say which sides are open. */
export const TileFlag = { down: 1, left: 2, right: 4, up: 8, anySide: 15, above: 16, wall: 32, counter: 64 } as const;

// Where each family of tiles starts, as maps number them.
const FIRST_ANIMATED = 3000;
const FIRST_AUTOTILE = 4000;
const FIRST_PLAIN = 5000;
const FIRST_UPPER = 10_000;
const SHAPES_PER_TILE = 50;

/** The shapes of a wall autotile that show its top edge. People walk behind those. */
const WALL_TOPS = new Set([20, 21, 22, 23, 33, 34, 35, 36, 37, 42, 43, 45, 46]);

/** A lower tile's place in the chipset's tables: 3 waters, 3 animations, 12 autotiles, then the plain ones. */
function lowerKind(game: Game, tile: number): number {
  if (tile >= FIRST_PLAIN) return 18 + (game.state.map.lowerTiles[tile - FIRST_PLAIN] ?? 0);
  if (tile >= FIRST_AUTOTILE) return 6 + (((tile - FIRST_AUTOTILE) / SHAPES_PER_TILE) | 0);
  if (tile >= FIRST_ANIMATED) return 3 + (((tile - FIRST_ANIMATED) / SHAPES_PER_TILE) | 0);
  return (tile / 1000) | 0;
}

export function upperFlagsAt(game: Game, grid: Grid, x: number, y: number): number {
  const tile = grid.upperLayer[x + y * grid.width];
  return grid.upperFlags[tile >= FIRST_UPPER ? (game.state.map.upperTiles[tile - FIRST_UPPER] ?? 0) : 0];
}

export function isLowerTileOpen(game: Game, grid: Grid, x: number, y: number, sides: number): boolean {
  const tile = grid.lowerLayer[x + y * grid.width];
  const flags = grid.lowerFlags[lowerKind(game, tile)];
  if ((flags & sides) !== 0) return true;
  const isWall = (flags & TileFlag.wall) !== 0 && tile >= FIRST_AUTOTILE && tile < FIRST_PLAIN;
  return isWall && WALL_TOPS.has(tile % SHAPES_PER_TILE);
}

export function isCounter(game: Game, x: number, y: number): boolean {
  const grid = gridOf(game);
  return isInside(grid, x, y) && (upperFlagsAt(game, grid, x, y) & TileFlag.counter) !== 0;
}

export function terrainIdAt(game: Game, x: number, y: number): number {
  const grid = gridOf(game);
  const column = wrapX(grid, x);
  const line = wrapY(grid, y);
  // RPG_RT: off the map, the terrain is that of the chipset's first tile.
  const tile = isInside(grid, column, line) ? grid.lowerLayer[column + line * grid.width] : 0;
  return chipsetOf(game)?.terrainData[lowerKind(game, tile)] ?? 1;
}

export function terrainAt(game: Game, x: number, y: number): Terrain | undefined {
  return row(game.content.database.terrains, terrainIdAt(game, x, y));
}
