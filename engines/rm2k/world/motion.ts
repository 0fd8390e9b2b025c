import { AnimationType, CharacterId, isStill, type Character } from '../state/character';
import type { Game } from '../state/game';
import { isRunning } from '../state/thread';
import { turned } from './directions';
import { releaseRoute } from './forced-routes';
import { fadedFlash } from './screen';

// By speed, from 1 to 6; the first entry is padding.
const JUMP_UNITS_PER_TICK = [8, 8, 12, 16, 24, 32, 64];
const TICKS_PER_WALK_FRAME = [12, 12, 10, 8, 6, 5, 4];
const TICKS_PER_IDLE_FRAME = [16, 16, 12, 10, 8, 7, 6];
const TICKS_PER_SPIN = [24, 24, 16, 12, 8, 6, 4];

const STANDING_FRAME = 1;

/** Events hold still during a foreground script, unless the message options say otherwise. */
export function mayEventsMove({ state }: Game): boolean {
  return !isRunning(state.foreground) || state.system.messageContinueEvents;
}

/** Marks a character's one turn of the tick as taken; false if it has had it, or is erased. */
export function takeTurn(character: Character): boolean {
  if (!character.active || character.processed) return false;
  character.processed = true;
  return true;
}

function finishStep(character: Character): void {
  character.remainingStep = 0;
  character.jumping = false;
  const route = character.moveRouteOverwrite ? character.moveRoute : null;
  if (!route || character.moveRouteIndex < route.moveCommands.length) return;
  // RPG_RT: a route that ends with a move is over on arrival, without the usual rest.
  character.moveRouteFinished = true;
  character.moveRouteIndex = 0;
  if (!route.repeat) releaseRoute(character);
}

/** One tick of a step, jump or rest. Returns how far it went, in 1/16 pixel for a jump of one tile. */
export function advanceMotion(game: Game, character: Character): number {
  if (character.flashCurrentLevel > 0) {
    character.flashCurrentLevel = fadedFlash(character.flashCurrentLevel, character.flashTimeLeft);
    character.flashTimeLeft = Math.max(0, character.flashTimeLeft - 1);
  }
  if (isStill(character)) {
    const restCounts = character.moveRouteOverwrite || (!character.pause && mayEventsMove(game));
    if (restCounts || character.stopCount === 0) character.stopCount++;
    return 0;
  }
  const distance = character.jumping ? JUMP_UNITS_PER_TICK[character.moveSpeed] : 2 << character.moveSpeed;
  character.remainingStep -= distance;
  character.stopCount = 0;
  if (character.remainingStep <= 0) finishStep(character);
  return distance;
}

export function standUpright(character: Character): void {
  character.animCount = 0;
  if (character.animationType !== AnimationType.fixedGraphic) character.animFrame = STANDING_FRAME;
}

function nextFrame(character: Character): void {
  character.animFrame = (character.animFrame + 1) & 3;
  character.animCount = 0;
}

export function animateWalker(character: Character): void {
  const { animationType: type, moveSpeed } = character;
  if (type === AnimationType.spinning) {
    if (++character.animCount < TICKS_PER_SPIN[moveSpeed]) return;
    character.facing = turned(character.facing, 1);
    character.animCount = 0;
    return;
  }
  if (character.animPaused || character.jumping) return standUpright(character);
  if (type === AnimationType.fixedGraphic || type === AnimationType.frozenStep) return;

  const walks = character.stopCount === 0;
  const stepsOnTheSpot = type === AnimationType.stepping || type === AnimationType.fixedStepping;
  const footRaised = (character.animFrame & 1) === 0;
  const walkTicks = TICKS_PER_WALK_FRAME[moveSpeed];
  // Someone standing counts up to just short of the next frame, so their first step shows at once.
  if (walks || stepsOnTheSpot || footRaised || character.animCount < walkTicks - 1) character.animCount++;
  if (character.animCount >= (walks ? walkTicks : TICKS_PER_IDLE_FRAME[moveSpeed])) nextFrame(character);
}

export function animateVehicle(vehicle: Character): void {
  if (vehicle.jumping || (vehicle.id === CharacterId.airship && !vehicle.flying)) standUpright(vehicle);
  else if (++vehicle.animCount >= (vehicle.stopCount === 0 ? 12 : 16)) nextFrame(vehicle);
}
