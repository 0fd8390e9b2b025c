import { decodeMove, MoveCode } from '../../../formats/commands';
import type { MoveRoute } from '../../../formats/lcf';
import { isStill, type Character } from '../state/character';
import type { Game } from '../state/game';
import { STEP_X, STEP_Y } from './directions';
import { releaseRoute } from './forced-routes';
import { aimOf, applyRouteEffect, isStepMove, isTurnMove } from './route-moves';
import { isResting, restAfterStep, restAfterTurn, tryJump, tryStep } from './stepping';

/** A character has two places to keep: in its page's route, and in the one an event forced on it. */
function placeIn(character: Character, forced: boolean): number {
  return forced ? character.moveRouteIndex : character.originalMoveRouteIndex;
}

function setPlace(character: Character, forced: boolean, index: number): void {
  if (forced) character.moveRouteIndex = index;
  else character.originalMoveRouteIndex = index;
}

/** Adds up the entries as far as End Jump and leaps. Without an End Jump the rest of the route is skipped. */
function leap(game: Game, character: Character, { moveCommands }: MoveRoute, forced: boolean): boolean {
  let dx = 0;
  let dy = 0;
  for (let index = placeIn(character, forced) + 1; index < moveCommands.length; index++) {
    const code = moveCommands[index].commandId;
    setPlace(character, forced, index);
    if (code === MoveCode.endJump) {
      if (!tryJump(game, character, dx, dy)) return false;
      character.maxStopCount = restAfterStep(character);
      break;
    }
    if (!isStepMove(code) && !isTurnMove(code)) continue;
    character.direction = aimOf(game, character, code, character.direction);
    if (!isStepMove(code)) continue;
    dx += STEP_X[character.direction];
    dy += STEP_Y[character.direction];
  }
  return true;
}

/** Carries out the entry at the character's place. False if the route must not go on to the next. */
function perform(game: Game, character: Character, route: MoveRoute, forced: boolean): boolean {
  const place = placeIn(character, forced);
  const entry = route.moveCommands[place];
  const code = entry.commandId;
  const { direction, facing } = character;

  if (isTurnMove(code)) {
    character.facing = character.direction = aimOf(game, character, code, facing);
    character.maxStopCount = restAfterTurn(character);
    character.stopCount = 0;
    return true;
  }
  if (!isStepMove(code) && code !== MoveCode.beginJump) {
    // A switch can turn the event's page, which rewinds its route. Stepping ahead first makes that visible.
    setPlace(character, forced, place + 1);
    applyRouteEffect(game, character, decodeMove(entry));
    if (placeIn(character, forced) === 0) return false;
    setPlace(character, forced, place);
    return true;
  }

  const jumps = code === MoveCode.beginJump;
  if (
    !(jumps ? leap(game, character, route, forced) : tryStep(game, character, aimOf(game, character, code, direction)))
  ) {
    if (!route.skippable) {
      if (jumps) setPlace(character, forced, place);
      return false;
    }
    character.direction = direction;
    character.facing = facing;
  }
  if (code === MoveCode.forward) character.facing = facing;
  if (!jumps) character.maxStopCount = restAfterStep(character);
  return true;
}

/** Goes through a route until the character moves, rests or is blocked, or has been all the way round. */
export function followRoute(game: Game, character: Character, route: MoveRoute, forced: boolean): void {
  const { length } = route.moveCommands;
  const start = placeIn(character, forced);
  // A jump that skips over the starting place would otherwise circle for ever.
  for (let left = length + 1; length > 0 && left > 0 && isStill(character) && !isResting(character); left--) {
    if (placeIn(character, forced) >= length) {
      if (forced) character.moveRouteFinished = true;
      if (!route.repeat) return forced ? releaseRoute(character) : undefined;
      setPlace(character, forced, 0);
      if (start === 0) return;
    }
    if (!perform(game, character, route, forced)) return;
    const next = placeIn(character, forced) + 1;
    setPlace(character, forced, next);
    if (next === start) return;
  }
}

export function followForcedRoute(game: Game, character: Character): void {
  if (character.moveRouteOverwrite && character.moveRoute) followRoute(game, character, character.moveRoute, true);
}
