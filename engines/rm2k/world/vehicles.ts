import { playMusic, systemMusic } from '../state/audio';
import { DOWN, isStill, Layer, LEFT, TILE_UNITS, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { aheadX, aheadY, isDiagonal } from './directions';
import { releaseRoute } from './forced-routes';
import { gridOf, isInside } from './grid';
import { advanceMotion, animateVehicle, takeTurn } from './motion';
import { eventAt } from './occupancy';
import { isPresent, isWalkable, sidesToward } from './passage';
import { followForcedRoute } from './routes';
import { tryStep } from './stepping';
import { isLowerTileOpen, terrainAt, TileFlag, upperFlagsAt } from './tiles';

const NAMES = ['boat', 'ship', 'airship'] as const;
const SPEEDS = [4, 4, 5];
const CLIMB_UNITS_PER_TICK = 8;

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

function isParkedAt({ state }: Game, which: number, x: number, y: number): boolean {
  const vehicle = state.vehicles[which - 1];
  return vehicle.mapId === state.map.id && vehicle.x === x && vehicle.y === y;
}

function eventsPresentAt(game: Game, x: number, y: number): Character[] {
  const events: Character[] = [];
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) events.push(event);
  return events.filter(isPresent);
}

function beginRide(game: Game, which: number): void {
  const { hero, system, travel } = game.state;
  travel.vehicle = which;
  travel.preboardMoveSpeed = hero.moveSpeed;
  system.beforeVehicleMusic = system.currentMusic;
  playMusic(game, systemMusic(game, `${NAMES[which - 1]}Music`));
}

function takeHelm({ state: { hero, travel } }: Game, vehicle: Character): void {
  travel.aboard = true;
  hero.facing = LEFT;
  hero.moveSpeed = vehicle.moveSpeed;
}

function endRide(game: Game, vehicle: Character): void {
  const { hero, system, travel } = game.state;
  moor(vehicle);
  travel.vehicle = Vehicle.none;
  travel.aboard = hero.flying = false;
  hero.moveSpeed = travel.preboardMoveSpeed;
  playMusic(game, system.beforeVehicleMusic);
}

/** The step between shore and deck, which neither the water nor the vessel may stop. */
function crossGangway(game: Game): void {
  const { hero } = game.state;
  hero.through = true;
  tryStep(game, hero, hero.direction);
  hero.through = hero.moveRouteThrough;
}

/** How one kind of vehicle is got on and off. Both return whether the request was accepted. */
interface Craft {
  board(game: Game, vehicle: Character, which: number): boolean;
  leave(game: Game, vehicle: Character): boolean;
}

const VESSEL: Craft = {
  board(game, _vessel, which) {
    const { hero, travel } = game.state;
    const [x, y] = [aheadX(game, hero.x, hero.direction), aheadY(game, hero.y, hero.direction)];
    const side = sidesToward(x - hero.x, y - hero.y);
    if (!isParkedAt(game, which, x, y) || !isWalkable(game, hero.x, hero.y, side, hero)) return false;
    crossGangway(game);
    beginRide(game, which);
    travel.boarding = true;
    return true;
  },
  leave(game, vessel) {
    const { hero, travel } = game.state;
    const [x, y] = [aheadX(game, hero.x, hero.direction), aheadY(game, hero.y, hero.direction)];
    const isTaken = eventsPresentAt(game, x, y).some(({ layer }) => layer === Layer.same);
    if (isTaken || !isWalkable(game, x, y, sidesToward(hero.x - x, hero.y - y))) return false;
    endRide(game, vessel);
    travel.unboarding = true;
    crossGangway(game);
    return true;
  },
};

const AIRCRAFT: Craft = {
  board(game, airship, which) {
    const { hero, travel } = game.state;
    if (!isParkedAt(game, which, hero.x, hero.y) || !isStill(hero) || !isStill(airship)) return false;
    beginRide(game, which);
    takeHelm(game, airship);
    if (!airship.flying) travel.remainingAscent = TILE_UNITS;
    hero.flying = airship.flying = true;
    return true;
  },
  leave(game, airship) {
    const { hero, travel } = game.state;
    if (isAirshipClimbing(game)) return false;
    hero.facing = airship.facing = LEFT;
    if (airship.flying) travel.remainingDescent = TILE_UNITS;
    return true;
  },
};

function craftOf(which: number): Craft {
  return which === Vehicle.airship ? AIRCRAFT : VESSEL;
}

const BOARDING_ORDER = [Vehicle.airship, Vehicle.ship, Vehicle.boat];

/** Returns whether the hero has begun to get on or off. */
export function boardOrAlight(game: Game): boolean {
  const { hero, travel, vehicles } = game.state;
  if (isDiagonal(hero.direction)) hero.direction = hero.facing;
  if (!travel.aboard) return BOARDING_ORDER.some((which) => craftOf(which).board(game, vehicles[which - 1], which));
  const vehicle = riddenVehicle(game);
  return vehicle !== undefined && craftOf(travel.vehicle).leave(game, vehicle);
}

/** Ends a ride on the spot, for a party that is about to be somewhere else. */
export function abandonVehicle(game: Game): void {
  const { travel } = game.state;
  const vehicle = riddenVehicle(game);
  if (!vehicle || !travel.aboard) return;
  endRide(game, vehicle);
  vehicle.flying = false;
  travel.remainingAscent = travel.remainingDescent = 0;
  travel.unboarding = true;
}

function isLandingPlace(game: Game, { x, y }: Character): boolean {
  const grid = gridOf(game);
  if (!isInside(grid, x, y) || !terrainAt(game, x, y)?.airshipLand) return false;
  const hasVessel = isParkedAt(game, Vehicle.boat, x, y) || isParkedAt(game, Vehicle.ship, x, y);
  const isFirm =
    isLowerTileOpen(game, grid, x, y, TileFlag.anySide) && (upperFlagsAt(game, grid, x, y) & TileFlag.anySide) !== 0;
  return isFirm && !hasVessel && eventsPresentAt(game, x, y).length === 0;
}

/** The airship finds out only at the bottom whether it can land, and otherwise goes up again. */
function touchDown(game: Game): void {
  const { hero, travel, vehicles } = game.state;
  const airship = vehicles[Vehicle.airship - 1];
  airship.flying = !isLandingPlace(game, airship);
  if (airship.flying) {
    travel.remainingAscent = TILE_UNITS;
  } else {
    hero.facing = DOWN;
    endRide(game, airship);
  }
}

/** One tick of the airship's way up or down. */
export function changeAltitude(game: Game): void {
  const { travel } = game.state;
  const phase = travel.remainingAscent > 0 ? 'remainingAscent' : 'remainingDescent';
  travel[phase] -= CLIMB_UNITS_PER_TICK;
  if (phase === 'remainingDescent' && travel[phase] <= 0) touchDown(game);
}

/** A ridden vehicle has no turn of its own: it copies the hero. */
function shadow(vehicle: Character, hero: Character): void {
  vehicle.mapId = hero.mapId;
  vehicle.x = hero.x;
  vehicle.y = hero.y;
  vehicle.remainingStep = hero.remainingStep;
  vehicle.direction = hero.direction;
  vehicle.facing = hero.facing;
  vehicle.processed = true;
  releaseRoute(vehicle);
  animateVehicle(vehicle);
}

export function keepVehicleWithHero(game: Game): void {
  const { hero, travel } = game.state;
  const vehicle = riddenVehicle(game);
  if (isStill(hero)) {
    if (vehicle && travel.boarding) takeHelm(game, vehicle);
    travel.boarding = travel.unboarding = false;
  }
  if (vehicle && travel.aboard) shadow(vehicle, hero);
}

export function moveVehicle(game: Game, vehicle: Character): void {
  if (!takeTurn(vehicle)) return;
  if (isStill(vehicle)) followForcedRoute(game, vehicle);
  advanceMotion(game, vehicle);
  animateVehicle(vehicle);
}
