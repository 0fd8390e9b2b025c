import * as Command from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import {
  COMPUTED_OPERAND,
  implement,
  Op,
  warn,
  type Behaviour,
  type Instruction,
  type CommandHandler,
} from '../script';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { SUBSTITUTABLE_TILES } from '../state/map';
import { getVariable, setVariable } from '../state/memory';
import type { Thread } from '../state/thread';
import { lastEventIdAt, mapInfo, setChipset, terrainIdAt } from '../world';
import { coordinate, simpleHandler, known } from './operands';

/** These also work from a battle, on the map behind it. A battle test has none. */
function withMap(action: (game: Game, thread: Thread) => void): CommandHandler {
  return simpleHandler((game, thread) => {
    if (game.state.map.id !== 0) action(game, thread);
  });
}

/** Stores what is at a place. Without a map, the variable keeps its value. */
function storing(
  { at, variable: id }: Command.ParamsOf<typeof Command.StoreEventId>,
  what: 'terrain' | 'event',
): Instruction {
  const { kind, x, y } = known(at);
  const call = (game: Game): number => {
    if (game.state.map.id === 0) return getVariable(game, id);
    const column = coordinate(game, kind, x);
    const line = coordinate(game, kind, y);
    return what === 'terrain' ? terrainIdAt(game, column, line) : lastEventIdAt(game, column, line);
  };
  return { op: Op.set, id, mode: COMPUTED_OPERAND, call };
}

export const mapCommands: Behaviour[] = [
  implement(Command.StoreTerrainId, (parameters) => storing(parameters, 'terrain')),
  implement(Command.StoreEventId, (parameters) => storing(parameters, 'event')),

  implement(Command.MemorizeLocation, ({ mapVariable, xVariable, yVariable }) =>
    simpleHandler((game) => {
      const { mapId, x, y } = game.state.hero;
      setVariable(game, mapVariable, mapId);
      setVariable(game, xVariable, x);
      setVariable(game, yVariable, y);
    }),
  ),

  implement(Command.ChangeChipset, ({ chipset }, { content }) =>
    withMap((game, thread) => {
      if (chipset !== 0 && !row(content.database.chipsets, chipset))
        warn(game, thread, phrase('script.noChipset', { id: chipset }));
      else if (chipset !== game.state.map.chipsetId) setChipset(game, chipset);
    }),
  ),

  implement(Command.ChangePanorama, ({ file: name, loopX, loopY, scrollX, scrollY, speedX, speedY }) => {
    const panorama = { name, loopsX: loopX, loopsY: loopY, speedX: scrollX ? speedX : 0, speedY: scrollY ? speedY : 0 };
    return withMap(({ state: { map } }) => {
      // RPG_RT: no file brings back the map's own panorama, rather than none.
      map.changedPanorama = name === '' ? null : panorama;
    });
  }),

  implement(Command.ChangeEncounterSteps, ({ steps }) =>
    withMap((game) => {
      const { map } = game.state;
      map.encounterSteps = steps >= 0 ? steps : (mapInfo(game, map.id)?.encounterSteps ?? 0);
    }),
  ),

  implement(Command.ReplaceTile, ({ layer, from, to }) =>
    withMap(({ state: { map } }) => {
      if (to < 0 || to >= SUBSTITUTABLE_TILES) return;
      const tiles = layer === 'upper' ? map.upperTiles : map.lowerTiles;
      for (let tile = 0; tile < tiles.length; tile++) if (tiles[tile] === from) tiles[tile] = to;
    }),
  ),
];
