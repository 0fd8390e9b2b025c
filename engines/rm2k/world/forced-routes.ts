import type { MoveRoute } from '../../../formats/lcf';
import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { restAfterStep } from './stepping';

/** A stop count above any rest, so that a new route starts at once. */
const WELL_RESTED = 0xffff;

export function forceRoute(character: Character, route: MoveRoute, frequency: number): void {
  if (!character.moveRouteOverwrite) character.ownFrequency = character.moveFrequency;
  character.moveRoute = route;
  character.moveRouteOverwrite = true;
  character.moveRouteFinished = character.pause = false;
  character.moveRouteIndex = 0;
  character.moveFrequency = frequency;
  character.stopCount = WELL_RESTED;
  if (frequency !== character.ownFrequency) character.maxStopCount = restAfterStep(character);
  if (route.moveCommands.length === 0) releaseRoute(character);
}

export function releaseRoute(character: Character): void {
  if (character.moveRouteOverwrite) {
    character.moveFrequency = character.ownFrequency;
    character.maxStopCount = restAfterStep(character);
  }
  character.moveRouteOverwrite = character.moveRouteFinished = false;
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
  const vehiclesHere = state.vehicles.filter(({ mapId }) => mapId === state.map.id);
  for (const character of [state.hero, ...vehiclesHere, ...state.map.events]) releaseRoute(character);
}
