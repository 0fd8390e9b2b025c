// The patch numbers the tiles of each layer from 0, with one number for all the shapes of an autotile.
import { RewriteMap } from '../../../../formats/commands/maniac';
import { simpleHandler } from '../../commands/operands';
import { PLAIN_TILES, SHAPE_STRIDE, shapeAmong, TERRAINS, TileId, WATER_STRIDE } from '../../draw/map/autotiles';
import { implement } from '../../script';
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import { clamp } from '../../state/numbers';
import { gridOf, writableTiles } from '../../world';
import { isInside } from '../../world/grid';
import type { PatchCommands } from '../command-set';
import { numberOf } from './operands';
import { areaOf, eachCell } from './screen-operands';

const First = { animated: 3, terrain: 6, plain: 6 + TERRAINS };

export function tileIdOf(given: number, upperLayer: boolean): number {
  if (upperLayer) return TileId.upper + (given >= 0 && given < PLAIN_TILES ? given : 0);
  const tile = clamp(given, 0, First.plain + PLAIN_TILES - 1);
  if (tile >= First.plain) return TileId.lower + tile - First.plain;
  if (tile >= First.terrain) return TileId.terrain + (tile - First.terrain) * SHAPE_STRIDE;
  return tile >= First.animated ? TileId.animated + (tile - First.animated) * SHAPE_STRIDE : tile * WATER_STRIDE;
}

function tileNumberOf(id: number): number {
  if (id >= TileId.upper) return id - TileId.upper;
  if (id >= TileId.lower) return First.plain + id - TileId.lower;
  if (id >= TileId.terrain) return First.terrain + Math.floor((id - TileId.terrain) / SHAPE_STRIDE);
  return id >= TileId.animated
    ? First.animated + Math.floor((id - TileId.animated) / SHAPE_STRIDE)
    : Math.floor(id / WATER_STRIDE);
}

/** Off the map it is 0. */
export function tileNumberAt(game: Game, x: number, y: number, upperLayer: boolean): number {
  const grid = gridOf(game);
  return isInside(grid, x, y)
    ? tileNumberOf((upperLayer ? grid.upperLayer : grid.lowerLayer)[y * grid.width + x] ?? 0)
    : 0;
}

/** What a tile joins up with: all waters are one family. Undefined for a tile that has only one shape. */
function familyOf(id: number): number | undefined {
  if (id < TileId.animated) return 0;
  return id >= TileId.terrain && id < TileId.lower ? tileNumberOf(id) : undefined;
}

/** A tile in the shape that suits its neighbours. It joins up with whatever is beyond the edge. */
export function shapedTile(idAt: (x: number, y: number) => number | undefined, x: number, y: number): number {
  const id = idAt(x, y) ?? 0;
  const family = familyOf(id);
  if (family === undefined) return id;
  return tileIdOf(tileNumberOf(id), false) + shapeAmong((dx, dy) => familyOf(idAt(x + dx, y + dy) ?? id) === family);
}

const rewrite = implement(RewriteMap, (parameters) =>
  simpleHandler((game) => {
    if (game.state.map.id === 0) return;
    const { upperLayer, fromVariables, autotiles } = parameters;
    const tiles = writableTiles(game)[upperLayer ? 'upper' : 'lower'];
    const grid = gridOf(game);
    const tile = numberOf(game, parameters.tile);
    const idAt = (x: number, y: number): number | undefined =>
      isInside(grid, x, y) ? tiles[y * grid.width + x] : undefined;
    eachCell(areaOf(game, parameters), (x, y, place) => {
      if (!isInside(grid, x, y)) return;
      const id = (tiles[y * grid.width + x] = tileIdOf(
        fromVariables ? getVariable(game, tile + place) : tile,
        upperLayer,
      ));
      if (!autotiles || familyOf(id) === undefined) return;
      eachCell({ x: x - 1, y: y - 1, width: 3, height: 3 }, (column, line) => {
        if (isInside(grid, column, line)) tiles[line * grid.width + column] = shapedTile(idAt, column, line);
      });
    });
  }),
);

export const tileCommands: PatchCommands = { added: [rewrite] };
