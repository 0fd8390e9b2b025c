import { move, type ParamsOf } from '../../../../formats/commands';
import { FindPath, WaitForRoute } from '../../../../formats/commands/easyrpg';
import type { MoveCommand } from '../../../../formats/lcf';
import { characterFor } from '../../commands/operands';
import { implement, onMap, type Behaviour } from '../../script';
import { isStill } from '../../state/character';
import type { Game } from '../../state/game';
import { getVariable, setVariable } from '../../state/memory';
import { clamp } from '../../state/numbers';
import type { RouteWait } from '../../state/schedule';
import type { Thread } from '../../state/thread';
import { forceRoute } from '../../world';
import { releaseRoute } from '../../world/forced-routes';
import { findPath } from '../../world/path-finding';
import { isResting } from '../../world/stepping';
import { numberOf } from '../maniac/operands';

const USUAL_FREQUENCY = 3;
const MOST_IGNORED = 10_000;

/** The events to treat as absent and the frequency, which share the end of the command. */
function optionsOf(
  game: Game,
  { ignored, more }: ParamsOf<typeof FindPath>,
): { ignoredIds: number[]; frequency: number } {
  const given = numberOf(game, ignored);
  const isListed = ignored.kind === 'constant';
  const length = clamp(isListed ? given : getVariable(game, given), 0, MOST_IGNORED);
  const ignoredIds = isListed
    ? more.slice(0, length)
    : Array.from({ length }, (_, at) => getVariable(game, given + 1 + at));
  const [mode, value = USUAL_FREQUENCY] = more.slice(isListed ? length : 0);
  return { ignoredIds, frequency: clamp(mode === 1 ? getVariable(game, value) : value, 1, 8) };
}

const findPathCommand = implement(FindPath, (parameters) =>
  onMap((game, thread) => {
    const character = characterFor(game, thread, numberOf(game, parameters.character));
    if (!character) return 'next';
    if (!isStill(character) && parameters.waitIfMoving) return 'retry';
    if (!isStill(character) && parameters.skipIfMoving) return 'next';
    releaseRoute(character);
    const { ignoredIds, frequency } = optionsOf(game, parameters);
    const [x, y, mostTiles, mostSteps] = [parameters.x, parameters.y, parameters.mostTiles, parameters.mostSteps].map(
      (operand) => numberOf(game, operand),
    );
    const path = findPath(game, character, { x, y, mostTiles, ignoredIds, diagonals: parameters.diagonals });
    const steps = (mostSteps < 0 ? path : path.slice(0, mostSteps)).map((commandId): MoveCommand => ({
      ...move.up,
      commandId,
    }));
    if (steps.length > 0)
      forceRoute(
        character,
        { moveCommands: [...steps, move.wait], repeat: false, skippable: parameters.skippable },
        frequency,
      );
    return 'next';
  }),
);

/** Takes the thread's wait off the list, along with those of scripts that have been dropped. */
function takeWait({ state }: Game, { kind, ownerId }: Thread): RouteWait | undefined {
  const live = state.routeWaits.filter(({ seenAt }) => state.updates - seenAt <= 1);
  const own = live.find((wait) => wait.kind === kind && wait.ownerId === ownerId);
  state.routeWaits = live.filter((wait) => wait !== own);
  return own;
}

const waitForRoute = implement(WaitForRoute, (parameters) =>
  onMap((game, thread) => {
    const { state } = game;
    const wait = takeWait(game, thread) ?? {
      kind: thread.kind,
      ownerId: thread.ownerId,
      characterId: numberOf(game, parameters.character),
      mostFailures: numberOf(game, parameters.mostFailures),
      resultVariable: numberOf(game, parameters.resultVariable),
      entry: -1,
      failures: 0,
      seenAt: state.updates,
    };
    const character = characterFor(game, thread, wait.characterId);
    if (!character) return 'next';
    // One who is free to take a step, and is still on the same entry a tick later, was blocked.
    const isFree = isStill(character) && !isResting(character);
    const isBlocked = isFree && character.moveRouteIndex === wait.entry;
    wait.failures = isBlocked ? wait.failures + state.updates - wait.seenAt : 0;
    const isDone = !character.moveRouteOverwrite || character.moveRouteFinished;
    if (!isDone && (wait.mostFailures <= 0 || wait.failures < wait.mostFailures)) {
      state.routeWaits.push({ ...wait, entry: isFree ? character.moveRouteIndex : -1, seenAt: state.updates });
      return 'retry';
    }
    if (!isDone) releaseRoute(character);
    setVariable(game, wait.resultVariable, Number(isDone));
    return 'next';
  }),
);

export const routeCommands: Behaviour[] = [findPathCommand, waitForRoute];
