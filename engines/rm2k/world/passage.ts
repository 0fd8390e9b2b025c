import { CharacterId, Layer, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { gridOf, isInside, wrapX, wrapY, type Grid } from './grid';
import { eventAt } from './occupancy';
import { isLowerTileOpen, terrainAt, TileFlag, upperFlagsAt } from './tiles';

/** The sides of a tile that a move by (dx, dy) leaves through. */
export function sidesToward(dx: number, dy: number): number {
  const across = dx > 0 ? TileFlag.right : dx < 0 ? TileFlag.left : 0;
  return across | (dy > 0 ? TileFlag.down : dy < 0 ? TileFlag.up : 0);
}

export function isPresent(event: Character): boolean {
  return event.active && event.page > 0;
}

/** The flags of the last event underfoot that looks like a tile. It overrules the map, unless it is marked "above". */
function floorEventFlags(game: Game, grid: Grid, x: number, y: number, mover: Character | undefined): number {
  let tile = 0;
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    const isFloor = event.layer === Layer.below && event.spriteName === '' && !event.through;
    if (isFloor && event !== mover && isPresent(event)) tile = event.spriteId;
  }
  return tile > 0 ? grid.upperFlags[tile] : TileFlag.above;
}

function isOpenToVehicle(game: Game, grid: Grid, x: number, y: number, vehicle: Character): boolean {
  const terrain = terrainAt(game, x, y);
  if (!terrain) return false;
  if (vehicle.id === CharacterId.airship) return terrain.airshipPass;
  if (!(vehicle.id === CharacterId.boat ? terrain.boatPass : terrain.shipPass)) return false;
  return (floorEventFlags(game, grid, x, y, vehicle) & upperFlagsAt(game, grid, x, y) & TileFlag.above) !== 0;
}

/** Whether the ground lets someone through one of these sides. Who stands there is not considered. */
export function isTileOpen(game: Game, x: number, y: number, sides: number, mover?: Character): boolean {
  const grid = gridOf(game);
  if (!isInside(grid, x, y)) return false;
  if (mover?.role === 'vehicle') return isOpenToVehicle(game, grid, x, y, mover);
  const floor = floorEventFlags(game, grid, x, y, mover);
  if ((floor & TileFlag.above) === 0) return (floor & sides) !== 0;
  const upper = upperFlagsAt(game, grid, x, y);
  if ((upper & sides) === 0) return false;
  return (upper & TileFlag.above) === 0 || isLowerTileOpen(game, grid, x, y, sides);
}

function isSolid(character: Character): boolean {
  return character.active && !character.through && !character.flying;
}

/** RPG_RT: whoever is in the way first takes their own turn, and may step aside. */
function blocks(game: Game, other: Character, mover: Character, x: number, y: number, pushesUp: boolean): boolean {
  if (other === mover || other.x !== x || other.y !== y) return false;
  game.wiring.nudge(game, other);
  if (other.x !== x || other.y !== y || !isSolid(mover) || !isSolid(other)) return false;
  if (mover.layer === other.layer || (pushesUp && other.layer === Layer.same)) return true;
  return mover.role === 'event' && other.role === 'event' && (mover.overlapForbidden || other.overlapForbidden);
}

function isOccupied(game: Game, mover: Character, x: number, y: number, pushesUp: boolean): boolean {
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    if (blocks(game, event, mover, x, y, pushesUp)) return true;
  }
  const { hero, travel, vehicles, map } = game.state;
  if (travel.vehicle === Vehicle.none && blocks(game, hero, mover, x, y, pushesUp)) return true;
  for (const vehicle of vehicles) {
    // The hero boards the airship by standing on it.
    if (vehicle.mapId !== map.id || (vehicle.id === CharacterId.airship && mover === hero)) continue;
    if (blocks(game, vehicle, mover, x, y, pushesUp)) return true;
  }
  return false;
}

/** Whether a character can go from one tile by (dx, dy). Asking gives those in the way their turn. */
export function makeWay(game: Game, character: Character, x: number, y: number, dx: number, dy: number): boolean {
  const { travel, vehicles } = game.state;
  const mover = (character.role === 'hero' && travel.aboard && vehicles[travel.vehicle - 1]) || character;
  const grid = gridOf(game);
  const toX = wrapX(grid, x + dx);
  const toY = wrapY(grid, y + dy);
  if (!isInside(grid, toX, toY)) return false;
  if (mover.through) return true;

  // A floor event whose own tile is closed on that side bumps into people, like a pushed block.
  let pushesUp = false;
  if (!mover.jumping) {
    const exit = sidesToward(dx, dy);
    const isTile = mover.layer === Layer.below && mover.spriteName === '' && mover.spriteId !== 0;
    pushesUp = isTile && (grid.upperFlags[mover.spriteId] & exit) === 0;
    if (mover.role !== 'vehicle' && !isTileOpen(game, wrapX(grid, x), wrapY(grid, y), exit, mover)) return false;
  }
  if (mover.id !== CharacterId.airship && isOccupied(game, mover, toX, toY, pushesUp)) return false;
  return isTileOpen(game, toX, toY, mover.jumping ? TileFlag.anySide : sidesToward(-dx, -dy), mover);
}
