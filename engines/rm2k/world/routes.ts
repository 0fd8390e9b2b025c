import { decodeMove, MoveCode } from '../../../formats/commands';
import type { MoveCommand, MoveRoute } from '../../../formats/lcf';
import { isStill, type Character } from '../state/character';
import type { Game } from '../state/game';
import { STEP_X, STEP_Y } from './directions';
import { finishForcedLap } from './forced-routes';
import { aimOf, applyRouteEffect, isStepMove, isTurnMove } from './route-moves';
import { isResting, restAfterStep, restAfterTurn, tryJump, tryStep } from './stepping';

/**
 * Where a character's place in one of its two routes is stored. Scripts that run in the middle of an entry can
 * rewind it, so it is always read afresh.
 */
interface Track {
  place(character: Character): number;
  seek(character: Character, place: number): void;
  /** What running out of entries means, besides starting again if the route repeats. */
  finishLap(character: Character, route: MoveRoute): void;
}

const FORCED_TRACK: Track = {
  place: (character) => character.moveRouteIndex,
  seek: (character, place) => void (character.moveRouteIndex = place),
  finishLap: finishForcedLap,
};

const PAGE_TRACK: Track = {
  place: (character) => character.originalMoveRouteIndex,
  seek: (character, place) => void (character.originalMoveRouteIndex = place),
  finishLap: () => {},
};

/** Carries out the entry at the track's place and moves the place on. Returns whether the route may go on this tick. */
type Performer = (game: Game, character: Character, route: MoveRoute, track: Track) => boolean;

function point(character: Character, direction: number, facing: number): void {
  character.direction = direction;
  character.facing = facing;
}

const performTurn: Performer = (game, character, { moveCommands }, track) => {
  const place = track.place(character);
  const aim = aimOf(game, character, moveCommands[place].commandId, character.facing);
  point(character, aim, aim);
  character.maxStopCount = restAfterTurn(character);
  character.stopCount = 0;
  track.seek(character, place + 1);
  return true;
};

const performStep: Performer = (game, character, { moveCommands, skippable }, track) => {
  const { direction, facing } = character;
  const code = moveCommands[track.place(character)].commandId;
  const began = tryStep(game, character, aimOf(game, character, code, direction));
  if (!began && !skippable) return false;
  if (!began) point(character, direction, facing);
  else if (code === MoveCode.forward) character.facing = facing;
  character.maxStopCount = restAfterStep(character);
  track.seek(character, track.place(character) + 1);
  return true;
};

/** The index of the End Jump that closes a jump, or the number of entries if none does. */
function jumpEnd(entries: readonly MoveCommand[], begin: number): number {
  let end = begin + 1;
  while (end < entries.length && entries[end].commandId !== MoveCode.endJump) end++;
  return end;
}

/** Adds up the steps inside a jump. They and the turns among them steer the character's direction as they go. */
function jumpOffset(game: Game, character: Character, inside: readonly MoveCommand[]): { dx: number; dy: number } {
  const offset = { dx: 0, dy: 0 };
  for (const { commandId: code } of inside) {
    const tiles = isStepMove(code) ? 1 : 0;
    if (tiles > 0 || isTurnMove(code)) character.direction = aimOf(game, character, code, character.direction);
    offset.dx += tiles * STEP_X[character.direction];
    offset.dy += tiles * STEP_Y[character.direction];
  }
  return offset;
}

const performJump: Performer = (game, character, { moveCommands, skippable }, track) => {
  const { direction, facing } = character;
  const begin = track.place(character);
  const end = jumpEnd(moveCommands, begin);
  const { dx, dy } = jumpOffset(game, character, moveCommands.slice(begin + 1, end));
  track.seek(character, end);
  if (end === moveCommands.length) return true;

  const began = tryJump(game, character, dx, dy);
  const isDone = began || skippable;
  if (began) character.maxStopCount = restAfterStep(character);
  else if (skippable) point(character, direction, facing);
  track.seek(character, isDone ? track.place(character) + 1 : begin);
  return isDone;
};

const performEffect: Performer = (game, character, { moveCommands }, track) => {
  const place = track.place(character);
  track.seek(character, place + 1);
  applyRouteEffect(game, character, decodeMove(moveCommands[place]));
  // A switch can turn the event to a page with other moves, which rewinds the place.
  return track.place(character) > place;
};

function performerOf(code: number): Performer {
  if (isStepMove(code)) return performStep;
  if (isTurnMove(code)) return performTurn;
  return code === MoveCode.beginJump ? performJump : performEffect;
}

function isFree(character: Character): boolean {
  return isStill(character) && !isResting(character);
}

/** Entries take no time of their own, so a tick goes on until the character is busy or has been round once. */
function follow(game: Game, character: Character, route: MoveRoute, track: Track): void {
  const { moveCommands: entries, repeat } = route;
  const lapStart = track.place(character);
  // Counted too, because a lap that starts inside a jump hops over its own start.
  for (let left = entries.length + 1; left > 0 && isFree(character); left--) {
    if (track.place(character) >= entries.length) {
      track.finishLap(character, route);
      if (repeat) track.seek(character, 0);
      if (!repeat || lapStart === 0) return;
    }
    const perform = performerOf(entries[track.place(character)].commandId);
    if (!perform(game, character, route, track) || track.place(character) === lapStart) return;
  }
}

export function followPageRoute(game: Game, event: Character, route: MoveRoute): void {
  if (route.moveCommands.length > 0) follow(game, event, route, PAGE_TRACK);
}

export function followForcedRoute(game: Game, character: Character): void {
  const route = character.moveRouteOverwrite ? character.moveRoute : null;
  if (route && route.moveCommands.length > 0) follow(game, character, route, FORCED_TRACK);
}
