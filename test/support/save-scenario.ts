import { createGame, type Game, type GameOptions } from '../../engines/rm2k';
import { block, cmd, script } from '../../formats/commands';
import * as lcf from '../../formats/lcf';
import { loadContent, type GameDescription, type LoadedContent } from '../../engines/rm2k/playback/content';
import { reachUpdate, runTick } from '../../engines/rm2k/playback/plays';
import { lcfGame, smallMap } from './lcf-game';

const { create } = lcf;

export const KEY_VARIABLE = 300;

export const DESCRIPTION: GameDescription = {
  format: 'lcf',
  title: 'Scenario',
  edition: { engine: 2003, updated: true, english: false },
  codePage: 1252,
  scheduler: 'rpg-rt',
  screen: { width: 320, height: 240 },
  patches: {},
  unsupportedPatches: [],
};

const add = (target: number, value: number) =>
  cmd.setVariable({ target, operation: 'add', value: { kind: 'constant', value } });
const call = (id: number) => cmd.callEvent({ target: { kind: 'commonEvent', id } });
const FORWARD = { commandId: 1, parameterString: '', parameterA: 0, parameterB: 0, parameterC: 0 };

function event(id: number, x: number, page: Partial<lcf.EventPage>): lcf.MapEvent {
  return create(lcf.MapEvent, { id, x, y: id + 4, pages: [create(lcf.EventPage, { id: 1, moveType: 0, ...page })] });
}

/**
 * A game that is always in the middle of things. An autorun, inside a branch, has called a common event that waits
 * for a key; variable 1 shows how far it has got. A map parallel and a common parallel count in variables 2 and 3,
 * and event 3 walks a route. The counts are how often the editor has saved the map and the database.
 */
export function scenarioFiles({ mapSaves = 1, databaseSaves = 1 } = {}): Record<
  'database' | 'tree' | 'map',
  Uint8Array
> {
  const counter = (id: number) => script(cmd.wait({ tenths: 1 }), add(id, 1), cmd.wait({ tenths: 2 }), add(id, 100));
  const waitForKey = script(add(1, 1), cmd.keyInput({ variable: KEY_VARIABLE, wait: true, confirm: true }), add(1, 10));
  const commonevents = [
    create(lcf.CommonEvent, { id: 1, eventCommands: waitForKey }),
    create(lcf.CommonEvent, { id: 2, trigger: 4, eventCommands: counter(3) }),
  ];
  const story = script(
    block.if({ kind: 'switch', id: 1, is: 'off' }, [call(1), add(1, 100)], add(1, 5000)),
    cmd.eraseEvent(),
  );
  const events = [
    event(1, 1, { trigger: 3, eventCommands: story }),
    event(2, 1, { trigger: 4, eventCommands: counter(2) }),
    event(3, 1, { moveType: 6, moveFrequency: 8, moveRoute: create(lcf.MoveRoute, { moveCommands: [FORWARD] }) }),
  ];
  const curve = Array(99).fill(30);
  const parameters = { maxhp: curve, maxsp: curve, attack: curve, defense: curve, spirit: curve, agility: curve };
  const files = lcfGame({
    database: {
      commonevents,
      actors: [create(lcf.Actor, { id: 1, name: 'Zoë', faceName: 'Faces', parameters }, 2003)],
    },
    system: { ldbId: 2003, saveCount: databaseSaves },
  });
  const map = lcf.writeMap({ ...smallMap(), events, saveCount: mapSaves }, { codePage: 1252 });
  return { database: files['RPG_RT.ldb'] as Uint8Array, tree: files['RPG_RT.lmt'] as Uint8Array, map };
}

export function loadScenario(files = scenarioFiles()): LoadedContent {
  return loadContent({
    description: DESCRIPTION,
    read: ({ kind }) => (kind === 'asset' ? undefined : { name: kind, bytes: files[kind] }),
  });
}

export function startScenario(loaded: LoadedContent, options: GameOptions = {}): Game {
  const game = createGame(loaded.content, { start: { kind: 'newGame' }, ...options });
  reachUpdate(game, loaded, 0);
  return game;
}

export function runFor(game: Game, loaded: LoadedContent, ticks: number, buttons = 0): Game {
  for (let tick = 0; tick < ticks; tick++) runTick(game, loaded, buttons);
  return game;
}
