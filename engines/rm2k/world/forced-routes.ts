import type { MoveRoute } from '../../../formats/lcf';
import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { restAfterStep } from './stepping';

/** Longer than any rest, so that a forced route starts at once. Saves hold this very number. */
const FULLY_RESTED = 0xffff;

export function forceRoute(character: Character, route: MoveRoute, frequency: number): void {
  const ownFrequency = character.moveRouteOverwrite ? character.ownFrequency : character.moveFrequency;
  character.ownFrequency = ownFrequency;
  character.moveFrequency = frequency;
  if (frequency !== ownFrequency) character.maxStopCount = restAfterStep(character);
  character.stopCount = FULLY_RESTED;
  character.pause = false;

  character.moveRoute = route;
  character.moveRouteIndex = 0;
  character.moveRouteFinished = false;
  character.moveRouteOverwrite = true;
  if (route.moveCommands.length === 0) releaseRoute(character);
}

export function releaseRoute(character: Character): void {
  character.moveRouteFinished = false;
  if (!character.moveRouteOverwrite) return;
  character.moveRouteOverwrite = false;
  character.moveFrequency = character.ownFrequency;
  character.maxStopCount = restAfterStep(character);
}

export function finishForcedLap(character: Character, { repeat }: MoveRoute): void {
  if (repeat) character.moveRouteFinished = true;
  else releaseRoute(character);
}

/** A forced route whose last entry is a step or jump ends its lap on arrival, without waiting out the rest. */
export function finishLapOnArrival(character: Character): void {
  const route = character.moveRouteOverwrite ? character.moveRoute : null;
  if (!route || character.moveRouteIndex < route.moveCommands.length) return;
  character.moveRouteIndex = 0;
  finishForcedLap(character, route);
}

function someoneOnMap({ state }: Game, test: (character: Character) => boolean): boolean {
  if (test(state.hero)) return true;
  for (const vehicle of state.vehicles) if (vehicle.mapId === state.map.id && test(vehicle)) return true;
  return state.map.events.some(test);
}

function isUnderWay(character: Character): boolean {
  return character.moveRouteOverwrite && !character.moveRouteFinished;
}

/** A repeating route counts until it has been round once. */
export function isAnyRouteUnderWay(game: Game): boolean {
  return someoneOnMap(game, isUnderWay);
}

export function releaseAllRoutes({ state }: Game): void {
  releaseRoute(state.hero);
  for (const vehicle of state.vehicles) if (vehicle.mapId === state.map.id) releaseRoute(vehicle);
  for (const event of state.map.events) releaseRoute(event);
}
