import { AnimationType, CharacterId, isStill, type Character } from '../state/character';
import type { Game } from '../state/game';
import { isRunning } from '../state/thread';
import { turned } from './directions';
import { finishLapOnArrival } from './forced-routes';
import { fadedFlash } from './screen';

// By speed, from 1 to 6; the first entry is padding.
const JUMP_UNITS_PER_TICK = [8, 8, 12, 16, 24, 32, 64];
const TICKS_PER_WALKING_FRAME = [12, 12, 10, 8, 6, 5, 4];
const TICKS_PER_MARCHING_FRAME = [16, 16, 12, 10, 8, 7, 6];
const TICKS_PER_QUARTER_SPIN = [24, 24, 16, 12, 8, 6, 4];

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

function arrive(character: Character): void {
  character.remainingStep = 0;
  character.jumping = false;
  finishLapOnArrival(character);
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
  if (character.remainingStep <= 0) arrive(character);
  return distance;
}

export function resetWalkFrame(character: Character): void {
  character.animCount = 0;
  if (character.animationType !== AnimationType.fixedGraphic) character.animFrame = STANDING_FRAME;
}

function nextFrame(character: Character): void {
  character.animFrame = (character.animFrame + 1) & 3;
  character.animCount = 0;
}

function spin(character: Character): void {
  if (++character.animCount < TICKS_PER_QUARTER_SPIN[character.moveSpeed]) return;
  character.facing = turned(character.facing, 1);
  character.animCount = 0;
}

/** Counts a tick towards the next frame, unless the count has reached `most`. */
function countFrame(character: Character, ticksPerFrame: number, most: number = Infinity): void {
  if (character.animCount < most) character.animCount++;
  if (character.animCount >= ticksPerFrame) nextFrame(character);
}

/** What a character's feet are doing on this tick. */
type Gait = 'spinning' | 'upright' | 'frozen' | 'walking' | 'marching' | 'standing';

function gaitOf({ animationType: type, animPaused, animFrame, jumping, stopCount }: Character): Gait {
  if (type === AnimationType.spinning) return 'spinning';
  if (animPaused || jumping) return 'upright';
  if (type === AnimationType.fixedGraphic || type === AnimationType.frozenStep) return 'frozen';
  if (stopCount === 0) return 'walking';
  const hasFootRaised = (animFrame & 1) === 0;
  const marches = type === AnimationType.stepping || type === AnimationType.fixedStepping;
  return marches || hasFootRaised ? 'marching' : 'standing';
}

/** Call it once a tick, after `advanceMotion`. */
export function animateWalker(character: Character): void {
  const speed = character.moveSpeed;
  switch (gaitOf(character)) {
    case 'walking':
      return countFrame(character, TICKS_PER_WALKING_FRAME[speed]);
    case 'marching':
      return countFrame(character, TICKS_PER_MARCHING_FRAME[speed]);
    case 'standing':
      // One tick short of a walking frame, so that the first tick of a step lifts a foot.
      return countFrame(character, TICKS_PER_MARCHING_FRAME[speed], TICKS_PER_WALKING_FRAME[speed] - 1);
    case 'spinning':
      return spin(character);
    case 'upright':
      return resetWalkFrame(character);
    case 'frozen':
      return;
  }
}

export function animateVehicle(vehicle: Character): void {
  if (vehicle.jumping || (vehicle.id === CharacterId.airship && !vehicle.flying)) resetWalkFrame(vehicle);
  else if (++vehicle.animCount >= (vehicle.stopCount === 0 ? 12 : 16)) nextFrame(vehicle);
}
