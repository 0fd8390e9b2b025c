import type { Chipset, MapData } from '../../../formats/lcf';
import { defineCache } from '../state/caches';
import { row } from '../state/content';
import type { Game } from '../state/game';
import type { MapState } from '../state/map';
import { wrap } from '../state/numbers';
import { mapDataOf } from '../state/current-map';

const LOOPS_Y = 1;
const LOOPS_X = 2;
const LOWER_TILE_KINDS = 162;
const UPPER_TILE_KINDS = 144;
const OPEN_ALL_WAYS = 0x0f;

/** The current map's shape and its chipset's flags, ready for the questions that movement asks. */
export interface Grid {
  data: MapData;
  width: number;
  height: number;
  loopsX: boolean;
  loopsY: boolean;
  /** The tiles as they are now, which may not be those of `data`. */
  lowerLayer: ArrayLike<number>;
  upperLayer: ArrayLike<number>;
  lowerFlags: Uint8Array;
  upperFlags: Uint8Array;
}

export function currentMap(game: Game): MapData {
  const map = mapDataOf(game);
  if (!map) throw new TypeError(`Map ${game.state.map.id} is used before it is loaded`);
  return map;
}

export function chipsetOf(game: Game): Chipset | undefined {
  return row(game.content.database.chipsets, game.state.map.chipsetId);
}

export function loopsX(map: MapData): boolean {
  return (map.scrollType & LOOPS_X) !== 0;
}

export function loopsY(map: MapData): boolean {
  return (map.scrollType & LOOPS_Y) !== 0;
}

function padded(flags: ArrayLike<number> = [], length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, tile) => flags[tile] ?? OPEN_ALL_WAYS);
}

export const gridOf = defineCache((game: Game): Grid => {
  const data = currentMap(game);
  const chipset = chipsetOf(game);
  const { rewritten } = game.state.map;
  // The map's file may have been given another size since.
  const tiles = rewritten?.lower.length === data.width * data.height ? rewritten : undefined;
  return {
    data,
    width: data.width,
    height: data.height,
    loopsX: loopsX(data),
    loopsY: loopsY(data),
    lowerLayer: tiles?.lower ?? data.lowerLayer,
    upperLayer: tiles?.upper ?? data.upperLayer,
    lowerFlags: padded(chipset?.passableDataLower, LOWER_TILE_KINDS),
    upperFlags: padded(chipset?.passableDataUpper, UPPER_TILE_KINDS),
  };
});

/** Zero means the map's own. */
export function setChipset(game: Game, id: number): void {
  game.state.map.chipsetId = id || currentMap(game).chipsetId;
  gridOf.drop(game);
}

/** The map's tiles, to be changed in place. */
export function writableTiles(game: Game): NonNullable<MapState['rewritten']> {
  const { map } = game.state;
  const { width, height, lowerLayer, upperLayer } = gridOf(game);
  if (map.rewritten?.lower === lowerLayer) return map.rewritten;
  const copy = (layer: ArrayLike<number>): Int32Array =>
    Int32Array.from({ length: width * height }, (_, at) => layer[at]);
  gridOf.drop(game);
  return (map.rewritten = { lower: copy(lowerLayer), upper: copy(upperLayer) });
}

export function wrapX(grid: Grid, x: number): number {
  return grid.loopsX ? wrap(x, grid.width) : x;
}

export function wrapY(grid: Grid, y: number): number {
  return grid.loopsY ? wrap(y, grid.height) : y;
}

export function isInside(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}
