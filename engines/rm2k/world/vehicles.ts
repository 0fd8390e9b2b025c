import { playMusic, systemMusic } from '../state/audio';
import { isStill, Layer, LEFT, DOWN, TILE_UNITS, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { aheadX, aheadY, isDiagonal } from './directions';
import { releaseRoute } from './forced-routes';
import { gridOf, isInside } from './grid';
import { advanceMotion, animateVehicle, takeTurn } from './motion';
import { eventAt } from './occupancy';
import { isPresent, isTileOpen, sidesToward } from './passage';
import { followForcedRoute } from './routes';
import { tryStep } from './stepping';
import { isLowerTileOpen, terrainAt, TileFlag, upperFlagsAt } from './tiles';

const NAMES = ['boat', 'ship', 'airship'] as const;
const SPEEDS = [4, 4, 5];
const CLIMB_PER_TICK = 8;

/** Puts the three vehicles where a new game has them. */
export function parkVehicles(game: Game): void {
  const { database, tree } = game.content;
  NAMES.forEach((name, index) => {
    const vehicle = game.state.vehicles[index];
    vehicle.spriteName = database.system[`${name}Name`];
    vehicle.spriteId = database.system[`${name}Index`];
    vehicle.mapId = tree.start[`${name}MapId`];
    vehicle.x = tree.start[`${name}X`];
    vehicle.y = tree.start[`${name}Y`];
    vehicle.moveSpeed = SPEEDS[index];
    moor(vehicle);
  });
}

function moor(vehicle: Character): void {
  vehicle.direction = vehicle.facing = LEFT;
}

export function riddenVehicle({ state: { vehicles, travel } }: Game): Character | undefined {
  return travel.vehicle === Vehicle.none ? undefined : vehicles[travel.vehicle - 1];
}

export function isAirshipClimbing({ state: { travel } }: Game): boolean {
  return travel.remainingAscent > 0 || travel.remainingDescent > 0;
}

/** The step onto or off a boat, which nothing can block. */
function hop(game: Game, hero: Character): void {
  hero.through = true;
  tryStep(game, hero, hero.direction);
  hero.through = hero.moveRouteThrough;
}

function hasEventAt(game: Game, x: number, y: number, onlyLevel: boolean): boolean {
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    if (isPresent(event) && (!onlyLevel || event.layer === Layer.same)) return true;
  }
  return false;
}

function isAt(game: Game, vehicle: Character, x: number, y: number): boolean {
  return vehicle.mapId === game.state.map.id && vehicle.x === x && vehicle.y === y;
}

function board(game: Game): boolean {
  const { hero, travel, system, vehicles } = game.state;
  const [boat, ship, airship] = vehicles;
  const ownSpeed = hero.moveSpeed;
  if (isAt(game, airship, hero.x, hero.y) && isStill(hero) && isStill(airship)) {
    travel.vehicle = Vehicle.airship;
    travel.aboard = true;
    if (!airship.flying) travel.remainingAscent = TILE_UNITS;
    hero.flying = airship.flying = true;
    hero.facing = LEFT;
    hero.moveSpeed = airship.moveSpeed;
  } else {
    const x = aheadX(game, hero.x, hero.direction);
    const y = aheadY(game, hero.y, hero.direction);
    if (!isAt(game, ship, x, y) && !isAt(game, boat, x, y)) return false;
    if (!isTileOpen(game, hero.x, hero.y, sidesToward(x - hero.x, y - hero.y), hero)) return false;
    hop(game, hero);
    travel.vehicle = isAt(game, ship, x, y) ? Vehicle.ship : Vehicle.boat;
    travel.boarding = true;
  }
  travel.preboardMoveSpeed = ownSpeed;
  system.beforeVehicleMusic = system.currentMusic;
  playMusic(game, systemMusic(game, `${NAMES[travel.vehicle - 1]}Music`));
  return true;
}

function endRide(game: Game): void {
  const { hero, travel, system } = game.state;
  travel.vehicle = Vehicle.none;
  travel.aboard = hero.flying = false;
  hero.moveSpeed = travel.preboardMoveSpeed;
  playMusic(game, system.beforeVehicleMusic);
}

function alight(game: Game, vehicle: Character): boolean {
  const { hero, travel } = game.state;
  if (travel.vehicle === Vehicle.airship) {
    if (isAirshipClimbing(game)) return false;
    hero.facing = vehicle.facing = LEFT;
    if (vehicle.flying) travel.remainingDescent = TILE_UNITS;
    return true;
  }
  const x = aheadX(game, hero.x, hero.direction);
  const y = aheadY(game, hero.y, hero.direction);
  if (hasEventAt(game, x, y, true) || !isTileOpen(game, x, y, sidesToward(hero.x - x, hero.y - y))) return false;
  moor(vehicle);
  endRide(game);
  travel.unboarding = true;
  hop(game, hero);
  return true;
}

/** Gets on the vehicle at hand or off the one in use. False if that is not possible here. */
export function boardOrAlight(game: Game): boolean {
  const { hero, travel } = game.state;
  if (isDiagonal(hero.direction)) hero.direction = hero.facing;
  if (!travel.aboard) return board(game);
  const vehicle = riddenVehicle(game);
  return vehicle !== undefined && alight(game, vehicle);
}

/** Leaves the vehicle where it is, for a spell that whisks the party away. */
export function abandonVehicle(game: Game): void {
  const { travel } = game.state;
  const vehicle = riddenVehicle(game);
  if (!vehicle || !travel.aboard) return;
  vehicle.flying = false;
  travel.remainingAscent = travel.remainingDescent = 0;
  travel.unboarding = true;
  moor(vehicle);
  endRide(game);
}

function canLand(game: Game, { x, y }: Character): boolean {
  const { vehicles } = game.state;
  const grid = gridOf(game);
  if (!isInside(grid, x, y) || !terrainAt(game, x, y)?.airshipLand || hasEventAt(game, x, y, false)) return false;
  if (vehicles.slice(0, 2).some((boat) => isAt(game, boat, x, y))) return false;
  return (
    isLowerTileOpen(game, grid, x, y, TileFlag.anySide) && (upperFlagsAt(game, grid, x, y) & TileFlag.anySide) !== 0
  );
}

/** One tick of taking off or landing. Where it cannot land, the airship goes up again. */
export function climb(game: Game): void {
  const { hero, travel, vehicles } = game.state;
  const airship = vehicles[Vehicle.airship - 1];
  if (travel.remainingAscent > 0) {
    travel.remainingAscent -= CLIMB_PER_TICK;
    return;
  }
  travel.remainingDescent -= CLIMB_PER_TICK;
  if (travel.remainingDescent > 0) return;
  if (!canLand(game, airship)) {
    travel.remainingAscent = TILE_UNITS;
    return;
  }
  airship.flying = false;
  moor(airship);
  hero.facing = DOWN;
  endRide(game);
}

/** After the hero's move: ends boarding or alighting, and takes the vehicle along. */
export function carryRider(game: Game): void {
  const { hero, travel } = game.state;
  const vehicle = riddenVehicle(game);
  if (isStill(hero)) {
    if (travel.boarding && vehicle) {
      travel.aboard = true;
      hero.facing = LEFT;
      hero.moveSpeed = vehicle.moveSpeed;
    }
    travel.boarding = travel.unboarding = false;
  }
  if (!vehicle || !travel.aboard) return;
  vehicle.processed = true;
  vehicle.mapId = hero.mapId;
  vehicle.x = hero.x;
  vehicle.y = hero.y;
  vehicle.direction = hero.direction;
  vehicle.facing = hero.facing;
  vehicle.remainingStep = hero.remainingStep;
  animateVehicle(vehicle);
  releaseRoute(vehicle);
}

export function moveVehicle(game: Game, vehicle: Character): void {
  if (!takeTurn(vehicle)) return;
  if (isStill(vehicle)) followForcedRoute(game, vehicle);
  advanceMotion(game, vehicle);
  animateVehicle(vehicle);
}
