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

/** On the lower layer and drawn as a tile, like a bridge or a boulder. */
function liesAsTile({ layer, spriteName }: Character): boolean {
  return layer === Layer.below && spriteName === '';
}

/** The flags of the topmost event that lies on a tile as part of the ground. With none, the ground shows through. */
function floorFlagsAt(game: Game, grid: Grid, x: number, y: number, mover: Character | undefined): number {
  let tile = 0;
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    if (event !== mover && liesAsTile(event) && isPresent(event) && !event.through) tile = event.spriteId;
  }
  return tile === 0 ? TileFlag.above : grid.upperFlags[tile];
}

function isAbove(flags: number): boolean {
  return (flags & TileFlag.above) !== 0;
}

/** Whether one of these sides of a tile is open to someone on foot. The layers are asked from the top down. */
export function isWalkable(game: Game, x: number, y: number, sides: number, walker?: Character): boolean {
  const grid = gridOf(game);
  if (!isInside(grid, x, y)) return false;
  const floor = floorFlagsAt(game, grid, x, y, walker);
  const top = isAbove(floor) ? upperFlagsAt(game, grid, x, y) : floor;
  return (top & sides) !== 0 && (!isAbove(top) || isLowerTileOpen(game, grid, x, y, sides));
}

function isNavigable(game: Game, x: number, y: number, vehicle: Character): boolean {
  const grid = gridOf(game);
  const terrain = terrainAt(game, x, y);
  if (!terrain) return false;
  if (vehicle.id === CharacterId.airship) return terrain.airshipPass;
  const floats = vehicle.id === CharacterId.boat ? terrain.boatPass : terrain.shipPass;
  return floats && isAbove(upperFlagsAt(game, grid, x, y) & floorFlagsAt(game, grid, x, y, vehicle));
}

function isSolid({ active, through, flying }: Character): boolean {
  return active && !through && !flying;
}

/** A tile event that is closed on its leading side pushes against those who walk on the ground. */
function leadsWithWall(game: Game, mover: Character, leading: number): boolean {
  const isBlock = liesAsTile(mover) && mover.spriteId !== 0 && !mover.jumping;
  return isBlock && (gridOf(game).upperFlags[mover.spriteId] & leading) === 0;
}

function collide(game: Game, mover: Character, body: Character, leading: number): boolean {
  const keepApart =
    mover.role === 'event' && body.role === 'event' && (mover.overlapForbidden || body.overlapForbidden);
  const meet =
    mover.layer === body.layer || keepApart || (body.layer === Layer.same && leadsWithWall(game, mover, leading));
  return meet && isSolid(mover) && isSolid(body);
}

/** RPG_RT: whoever stands on the tile takes their turn now, and so may be gone before the mover gets there. */
function staysInWay(game: Game, mover: Character, body: Character, x: number, y: number, leading: number): boolean {
  if (body === mover || body.x !== x || body.y !== y) return false;
  game.wiring.nudge(game, body);
  return body.x === x && body.y === y && collide(game, mover, body, leading);
}

/** Nudges those on a tile one by one, until one of them stays in the way. */
function clearTile(game: Game, mover: Character, x: number, y: number, leading: number): boolean {
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    if (staysInWay(game, mover, event, x, y, leading)) return false;
  }
  const { state } = game;
  if (state.travel.vehicle === Vehicle.none && staysInWay(game, mover, state.hero, x, y, leading)) return false;
  for (const vehicle of state.vehicles) {
    const counts = vehicle.mapId === state.map.id && !(mover.role === 'hero' && vehicle.id === CharacterId.airship);
    if (counts && staysInWay(game, mover, vehicle, x, y, leading)) return false;
  }
  return true;
}

/** A hero who is aboard goes where the vehicle can. */
function moverFor({ state: { travel, vehicles } }: Game, character: Character): Character {
  return (character.role === 'hero' && travel.aboard && vehicles[travel.vehicle - 1]) || character;
}

/** Whether a character may go by (dx, dy) from a tile. Asking can run scripts and move others. */
export function tryCrossing(game: Game, character: Character, x: number, y: number, dx: number, dy: number): boolean {
  const grid = gridOf(game);
  const mover = moverFor(game, character);
  const toX = wrapX(grid, x + dx);
  const toY = wrapY(grid, y + dy);
  if (!isInside(grid, toX, toY)) return false;
  if (mover.through) return true;

  const leading = sidesToward(dx, dy);
  if (mover.role === 'vehicle') {
    const isClear = mover.id === CharacterId.airship || clearTile(game, mover, toX, toY, leading);
    return isClear && isNavigable(game, toX, toY, mover);
  }
  const { jumping } = mover;
  return (
    (jumping || isWalkable(game, wrapX(grid, x), wrapY(grid, y), leading, mover)) &&
    clearTile(game, mover, toX, toY, leading) &&
    isWalkable(game, toX, toY, jumping ? TileFlag.anySide : sidesToward(-dx, -dy), mover)
  );
}
