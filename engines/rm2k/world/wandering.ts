import type { EventPage } from '../../../formats/lcf';
import { DOWN, isStill, RIGHT, TILE_PIXELS, type Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { directionToHero, turned } from './directions';
import { MoveType, restFor } from './move-types';
import { screenX, screenY } from './positions';
import { followRoute } from './routes';
import { tryStep } from './stepping';

/** Ticks of being blocked after which a pacing event turns round, and after which any event keeps its new heading. */
const TICKS_TO_TURN_BACK = 20;
const TICKS_TO_GIVE_UP = 60;
const SIGHT_MARGIN = 2 * TILE_PIXELS;

/** A random walker's ten chances, as quarter turns; the two that are left out are for dawdling. */
const RANDOM_TURNS = [0, 0, 0, 3, 3, 1, 1, 2];

function blockedFor(event: Character): number {
  return event.stopCount - event.maxStopCount;
}

function pace(game: Game, event: Character, axis: number): void {
  const heading = event.direction === turned(axis, 2) ? event.direction : axis;
  if (!tryStep(game, event, heading) && blockedFor(event) >= TICKS_TO_TURN_BACK)
    tryStep(game, event, turned(heading, 2));
}

function seesHero(game: Game, event: Character): boolean {
  const { width, height } = game.content.screen;
  const x = screenX(game, event);
  const y = screenY(game, event);
  return x >= -SIGHT_MARGIN && y >= -SIGHT_MARGIN && x <= width + SIGHT_MARGIN && y <= height + SIGHT_MARGIN;
}

function chase(game: Game, event: Character, flees: boolean): void {
  const rolled = seesHero(game, event) ? roll(game, 0, 9) : 1;
  if (rolled === 0) tryStep(game, event, event.direction);
  else if (rolled === 1) tryStep(game, event, roll(game, 0, 3));
  else tryStep(game, event, turned(directionToHero(game, event), flees ? 2 : 0));
}

/** The move that a rested event makes of its own accord. */
export function wander(game: Game, event: Character, { moveType, moveRoute }: EventPage): void {
  const before = event.direction;
  switch (moveType) {
    case MoveType.route:
      return followRoute(game, event, moveRoute, false);
    case MoveType.random: {
      const rolled = roll(game, 0, 9);
      if (rolled >= RANDOM_TURNS.length) {
        event.stopCount = roll(game, 0, event.maxStopCount);
        return;
      }
      tryStep(game, event, RANDOM_TURNS[rolled] === 0 ? before : turned(before, RANDOM_TURNS[rolled]));
      break;
    }
    case MoveType.vertical:
    case MoveType.horizontal:
      pace(game, event, moveType === MoveType.vertical ? DOWN : RIGHT);
      break;
    case MoveType.toward:
    case MoveType.away:
      chase(game, event, moveType === MoveType.away);
      break;
    default:
      return;
  }
  if (isStill(event)) {
    if (event.waitingExecution || blockedFor(event) >= TICKS_TO_GIVE_UP) {
      event.stopCount = 0;
    } else {
      event.direction = before;
      if (!event.lockFacing) event.facing = before & 3;
    }
  }
  event.maxStopCount = restFor(game, event, moveType);
}
