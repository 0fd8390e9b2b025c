import { create, MoveRoute, SaveMapEvent, SavePartyLocation, SaveVehicleLocation } from '../../../formats/lcf';
import type { SaveMapEventBase } from '../../../formats/lcf';
import { AnimationType, TILE_UNITS, Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { clamp } from '../state/numbers';
import { createThread } from '../state/thread';
import { activePage, refreshHeroSprite } from '../world';
import { copyFields } from './fields';
import { isUnderWay, loadThread, saveParallelThread } from './threads';

// prettier-ignore
const CHARACTER = [
  'active', 'mapId', 'direction', 'facing', 'animFrame', 'animCount', 'animationType', 'transparency', 'remainingStep',
  'moveFrequency', 'moveSpeed', 'layer', 'overlapForbidden', 'lockFacing', 'moveRouteOverwrite', 'moveRouteIndex',
  'moveRouteFinished', 'moveRouteThrough', 'through', 'stopCount', 'maxStopCount', 'jumping', 'beginJumpX',
  'beginJumpY', 'pause', 'flying', 'spriteHidden', 'spriteName', 'spriteId', 'processed', 'flashRed', 'flashGreen',
  'flashBlue', 'flashCurrentLevel', 'flashTimeLeft',
] as const;
const EVENT = ['waitingExecution', 'triggeredByDecisionKey', 'originalMoveRouteIndex'] as const;
// prettier-ignore
const TRAVEL = [
  'vehicle', 'boarding', 'aboard', 'unboarding', 'preboardMoveSpeed', 'totalEncounterRate', 'encounterCalling',
  'menuCalling',
] as const;
const PAN = ['panCurrentX', 'panCurrentY', 'panFinishX', 'panFinishY', 'panSpeed'] as const;
const CLIMB = ['remainingAscent', 'remainingDescent'] as const;

function saveCharacter<T extends SaveMapEventBase>(character: Character, saved: T): T {
  copyFields(saved as SaveMapEventBase, character, CHARACTER);
  saved.positionX = character.x;
  saved.positionY = character.y;
  saved.animPaused = Number(character.animPaused);
  saved.moveRoute = character.moveRoute ?? create(MoveRoute);
  return saved;
}

/** A place in a route that is not in it means that the route is over. */
function placeIn(route: MoveRoute | null | undefined, index: number): number {
  const length = route?.moveCommands.length ?? 0;
  return index >= 0 && index <= length ? index : length;
}

function loadCharacter(character: Character, saved: SaveMapEventBase): void {
  copyFields(character, saved, CHARACTER);
  character.x = saved.positionX;
  character.y = saved.positionY;
  character.animPaused = saved.animPaused !== 0;
  character.moveRoute = saved.moveRoute.moveCommands.length > 0 ? saved.moveRoute : null;
  character.moveRouteOverwrite &&= character.moveRoute !== null;
  character.moveRouteIndex = placeIn(character.moveRoute, saved.moveRouteIndex);
  // These index tables or set the length of a step, and save editors write anything into them.
  character.direction &= 7;
  character.facing &= 3;
  character.animFrame &= 3;
  character.moveSpeed = clamp(saved.moveSpeed, 1, 6);
  character.moveFrequency = clamp(saved.moveFrequency, 0, 8);
  character.transparency = clamp(saved.transparency, 0, 7);
  character.remainingStep = Math.min(saved.remainingStep, TILE_UNITS);
}

export function saveHero({ state: { hero, travel, camera } }: Game): SavePartyLocation {
  const saved = saveCharacter(hero, create(SavePartyLocation, { panState: Number(camera.followsHero) }));
  saved.maniacHorizontalPanSpeed = camera.pixelPan?.speedX ?? 0;
  saved.maniacVerticalPanSpeed = camera.pixelPan?.speedY ?? 0;
  return copyFields(copyFields(saved, travel, TRAVEL), camera, PAN);
}

export function loadHero(game: Game, saved: SavePartyLocation): void {
  const { hero, travel, camera } = game.state;
  loadCharacter(hero, saved);
  hero.animationType = AnimationType.walking;
  refreshHeroSprite(game);
  copyFields(travel, saved, TRAVEL);
  travel.vehicle = clamp(saved.vehicle, Vehicle.none, Vehicle.airship);
  travel.preboardMoveSpeed = clamp(saved.preboardMoveSpeed, 1, 6);
  if (travel.vehicle === Vehicle.none) travel.boarding = travel.aboard = false;
  copyFields(camera, saved, PAN);
  camera.followsHero = saved.panState !== 0;
  const [speedX, speedY] = [saved.maniacHorizontalPanSpeed, saved.maniacVerticalPanSpeed].map((speed) =>
    speed > 0 ? speed : 0,
  );
  if (speedX + speedY > 0) camera.pixelPan = { speedX, speedY, exactX: camera.panCurrentX, exactY: camera.panCurrentY };
}

/** `kind` is a `Vehicle`. */
export function saveVehicle({ state: { vehicles, system, travel } }: Game, kind: number): SaveVehicleLocation {
  const { name, id } = system.vehicleSprites[kind - 1];
  const saved = create(SaveVehicleLocation, { vehicle: kind, origSpriteName: name, origSpriteId: id });
  if (kind === Vehicle.airship) copyFields(saved, travel, CLIMB);
  return saveCharacter(vehicles[kind - 1], saved);
}

export function loadVehicle(
  { state: { vehicles, system, travel } }: Game,
  kind: number,
  saved: SaveVehicleLocation,
): void {
  loadCharacter(vehicles[kind - 1], saved);
  vehicles[kind - 1].animationType = AnimationType.walking;
  system.vehicleSprites[kind - 1] = { name: saved.origSpriteName, id: saved.origSpriteId };
  if (kind === Vehicle.airship) copyFields(travel, saved, CLIMB);
}

export function saveEvent(game: Game, event: Character): SaveMapEvent {
  const saved = copyFields(saveCharacter(event, create(SaveMapEvent, { id: event.id })), event, EVENT);
  if (!game.content.rules.eventsKnowTheirMap) saved.mapId = 0;
  if (event.trigger === Trigger.parallel)
    saved.parallelEventExecstate = saveParallelThread(game, event.thread, event.id);
  return saved;
}

/** The event is already on the page that the loaded switches give it. */
export function loadEvent(game: Game, event: Character, saved: SaveMapEvent): void {
  loadCharacter(event, saved);
  copyFields(event, saved, EVENT);
  event.mapId = game.state.map.id;
  event.originalMoveRouteIndex = placeIn(activePage(game, event)?.moveRoute, saved.originalMoveRouteIndex);
  if (event.active && event.trigger === Trigger.parallel && isUnderWay(saved.parallelEventExecstate)) {
    event.thread = loadThread(game, createThread('mapParallel', event.id), saved.parallelEventExecstate);
  }
}
