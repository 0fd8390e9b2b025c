import type { EventPage } from '../../../formats/lcf';
import { DOWN, LEFT, MoveType, RIGHT, TILE_PIXELS, UP, type Character } from '../state/character';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { directionToHero, turned } from './directions';
import { screenX, screenY } from './positions';
import { followPageRoute } from './routes';
import { restFor, tryStep } from './stepping';

/** How far off screen an event still notices the hero. */
const SIGHT_MARGIN = 2 * TILE_PIXELS;
/** Ticks that a blocked event keeps trying before it turns back, if it patrols, and before it takes a new rest. */
const TURN_BACK_TICKS = 20;
const GIVE_UP_TICKS = 60;

/** Where an event wants to go next. Null is to stay a while longer. */
type Heading = (game: Game, event: Character) => number | null;

const straightOn: Heading = (_game, event) => event.direction;
const anywhere: Heading = (game) => roll(game, 0, 3);
const nowhere: Heading = () => null;
const towardHero: Heading = directionToHero;
const awayFromHero: Heading = (game, event) => turned(directionToHero(game, event), 2);

function veering(quarters: number): Heading {
  return (_game, event) => turned(event.direction, quarters);
}

function along(back: number, forth: number): Heading {
  return (_game, event) => (event.direction === back ? back : forth);
}

/** Rolls one die with so many faces for each heading. Replays depend on their order. */
function oneOf(...shares: [faces: number, heading: Heading][]): Heading {
  const die = shares.flatMap(([faces, heading]) => Array<Heading>(faces).fill(heading));
  return (game, event) => die[roll(game, 0, die.length - 1)](game, event);
}

function isInSight(position: number, screenSize: number): boolean {
  return position >= -SIGHT_MARGIN && position <= screenSize + SIGHT_MARGIN;
}

function mindingHero(usual: Heading): Heading {
  const inSight = oneOf([1, straightOn], [1, anywhere], [8, usual]);
  return (game, event) => {
    const { width, height } = game.content.screen;
    const isNear = isInSight(screenX(game, event), width) && isInSight(screenY(game, event), height);
    return (isNear ? inSight : anywhere)(game, event);
  };
}

interface Habit {
  heading: Heading;
  turnsBack: boolean;
}

const HABITS: Record<number, Habit | undefined> = {
  [MoveType.random]: {
    heading: oneOf([3, straightOn], [2, veering(3)], [2, veering(1)], [1, veering(2)], [2, nowhere]),
    turnsBack: false,
  },
  [MoveType.vertical]: { heading: along(UP, DOWN), turnsBack: true },
  [MoveType.horizontal]: { heading: along(LEFT, RIGHT), turnsBack: true },
  [MoveType.toward]: { heading: mindingHero(towardHero), turnsBack: false },
  [MoveType.away]: { heading: mindingHero(awayFromHero), turnsBack: false },
};

function ticksOverdue(event: Character): number {
  return event.stopCount - event.maxStopCount;
}

/** A blocked event looks as if it had not tried, and tries again on the next tick, until it has reason to stop. */
function settleBlocked(event: Character, formerDirection: number): void {
  if (event.waitingExecution || ticksOverdue(event) >= GIVE_UP_TICKS) {
    event.stopCount = 0;
    return;
  }
  event.direction = formerDirection;
  if (!event.lockFacing) event.facing = formerDirection & 3;
}

function wander(game: Game, event: Character, { heading, turnsBack }: Habit, moveType: number): void {
  const { direction } = event;
  const aim = heading(game, event);
  if (aim === null) {
    event.stopCount = roll(game, 0, event.maxStopCount);
    return;
  }
  const began =
    tryStep(game, event, aim) ||
    (turnsBack && ticksOverdue(event) >= TURN_BACK_TICKS && tryStep(game, event, turned(aim, 2)));
  if (!began) settleBlocked(event, direction);
  event.maxStopCount = restFor(game, event, moveType);
}

/** The move that an event's page gives it, once it has rested. */
export function moveByItself(game: Game, event: Character, { moveType, moveRoute }: EventPage): void {
  const habit = HABITS[moveType];
  if (habit) wander(game, event, habit, moveType);
  else if (moveType === MoveType.route) followPageRoute(game, event, moveRoute);
}
