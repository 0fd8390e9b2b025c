import * as Command from '../../../formats/commands';
import { textCodec, type CodePage } from '../../../formats/text';
import {
  linePlace,
  implement,
  NOTHING,
  onMap,
  warn,
  type Behaviour,
  type CommandResult,
  type CommandContext,
} from '../script';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';
import { isForeground, type Thread } from '../state/thread';
import { boardOrAlight, faceOwnDirection, forceRoute, placeCharacter, placeHero } from '../world';
import { releaseAllRoutes, riddenVehicle } from '../world';
import { afterMessages, characterFor, coordinate, simpleHandler, known } from './operands';

const DIRECTIONS = { keep: -1, up: 0, right: 1, down: 2, left: 3 } as const;
const FALLBACK_FREQUENCY = 6;

function directionOf(facing: keyof typeof DIRECTIONS | undefined, { rules }: CommandContext): number {
  return DIRECTIONS[(rules.teleportSetsFacing && facing) || 'keep'];
}

/** The party leaves when the tick ends. A parallel script runs on until then. */
function teleport(game: Game, thread: Thread, mapId: number, x: number, y: number, direction: number): CommandResult {
  if (mapId < 1) {
    warn(game, thread, `there is no map ${mapId} to teleport to`);
    return 'next';
  }
  const cause = isForeground(thread) ? 'foreground' : 'parallel';
  game.state.travel.teleport = { mapId, x, y, direction, cause, askedBy: linePlace(game, thread) };
  return cause === 'foreground' ? 'yield' : 'next';
}

/** Takes the party along with what it is riding. Unlike a teleport, this shows no transition. */
function bringParty(game: Game, thread: Thread, mapId: number, x: number, y: number): void {
  const { state } = game;
  if (mapId === state.map.id) {
    placeHero(game, mapId, x, y);
    if (!riddenVehicle(game)) state.hero.jumping = false;
  } else if (mapId < 1) {
    warn(game, thread, `there is no map ${mapId} to move the party to`);
  } else if (thread.kind === 'mapParallel') {
    // This script goes away with its map, so the tick could not go on from it.
    teleport(game, thread, mapId, x, y, DIRECTIONS.keep);
  } else {
    state.interlude = { kind: 'vehicleTeleport', mapId, x, y };
  }
}

function placeVehicle(game: Game, thread: Thread, which: number, mapId: number, x: number, y: number): void {
  const vehicle = which < 0 ? undefined : game.state.vehicles[which];
  if (vehicle) placeCharacter(game, vehicle, mapId, x, y);
  if (vehicle === riddenVehicle(game) && thread.kind !== 'battle') bringParty(game, thread, mapId, x, y);
}

const moveEvent: Behaviour = {
  code: Command.MoveEvent.code,
  compile(command, { content }) {
    // File names inside a route are packed as bytes of the game's code page.
    const parameters = Command.MoveEvent.decode(command, textCodec(content.codePage as CodePage));
    const route = { moveCommands: [...parameters.moves], repeat: parameters.repeat, skippable: parameters.skippable };
    const frequency =
      parameters.frequency >= 1 && parameters.frequency <= 8 ? parameters.frequency : FALLBACK_FREQUENCY;
    return simpleHandler((game, thread) => {
      const character = characterFor(game, thread, parameters.character);
      if (character) forceRoute(character === riddenVehicle(game) ? game.state.hero : character, route, frequency);
    });
  },
};

export const movementCommands: Behaviour[] = [
  moveEvent,
  implement(Command.HaltMovement, () => onMap(simpleHandler(releaseAllRoutes))),
  implement(Command.BoardOrLeaveVehicle, () => onMap(simpleHandler(boardOrAlight))),
  implement(Command.WaitForMovement, () =>
    onMap(
      simpleHandler((_game, thread) => {
        thread.waitsForMovement = true;
      }),
    ),
  ),

  implement(Command.Teleport, ({ map, x, y, facing }, context) =>
    onMap(afterMessages((game, thread) => teleport(game, thread, map, x, y, directionOf(facing, context)))),
  ),

  implement(Command.RecallLocation, ({ mapVariable, xVariable, yVariable }) =>
    onMap(
      afterMessages((game, thread) => {
        const [mapId, x, y] = [mapVariable, xVariable, yVariable].map((id) => getVariable(game, id));
        return teleport(game, thread, mapId, x, y, DIRECTIONS.keep);
      }),
    ),
  ),

  implement(Command.PlaceVehicle, ({ vehicle, at }) => {
    if (at.kind === 'unknown' || vehicle < -1 || vehicle > 2) return NOTHING;
    return simpleHandler((game, thread) => {
      const [mapId, x, y] = [at.map, at.x, at.y].map((number) => coordinate(game, at.kind, number));
      placeVehicle(game, thread, vehicle, mapId, x, y);
    });
  }),

  implement(Command.PlaceEvent, ({ character: id, at, facing }, context) => {
    const { kind, x, y } = known(at);
    const direction = at.kind === 'constant' ? directionOf(facing, context) : DIRECTIONS.keep;
    return simpleHandler((game, thread) => {
      const character = characterFor(game, thread, id);
      if (!character) return;
      const [toX, toY] = [coordinate(game, kind, x), coordinate(game, kind, y)];
      if (character.role === 'hero' && game.state.map.id !== 0) placeHero(game, character.mapId, toX, toY);
      else placeCharacter(game, character, character.mapId, toX, toY);
      if (direction === DIRECTIONS.keep) return;
      character.direction = direction;
      faceOwnDirection(character);
    });
  }),

  implement(Command.SwapEvents, ({ first, second }) =>
    simpleHandler((game, thread) => {
      const [one, other] = [characterFor(game, thread, first), characterFor(game, thread, second)];
      if (!one || !other) return;
      const { x, y } = one;
      placeCharacter(game, one, one.mapId, other.x, other.y);
      placeCharacter(game, other, other.mapId, x, y);
    }),
  ),

  implement(Command.SetHeroVisible, ({ visible }) =>
    simpleHandler(({ state: { hero } }) => {
      hero.spriteHidden = !visible;
      hero.through = hero.moveRouteThrough;
    }),
  ),
];
