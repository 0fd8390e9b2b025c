import { folded } from '../../../../playback/debugger/target';
import type {
  DebugCommand,
  DebugStatus,
  DebugTarget,
  MemoryCell,
  MemoryKind,
  Refusal,
  StringCell,
} from '../../../../playback/debugger/target';
import type { Debugger } from './debugger';
import { callStacks, listing, runningThreads, scriptsAtHand, threadIdOf } from './scripts';
import type { Game } from '../../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID } from '../../state/memory';
import { getString } from '../../state/strings';

/** The debugger as the panels see it. Nothing returned shares an object that the game goes on to change. */
export function debugTargetOf(debug: Debugger, loadMap?: (id: number) => Promise<void>): DebugTarget {
  const { game, edit } = debug;
  let seen = { stop: debug.stop, map: game.content.maps.get(game.state.map.id) };
  let stopId = 0;
  let scriptsRevision = 0;
  debug.onChange(() => scriptsRevision++);

  function status(): DebugStatus {
    const { stop } = debug;
    const { updates, map, hero, options } = game.state;
    const now = { stop, map: game.content.maps.get(map.id) };
    if (now.stop !== seen.stop) stopId++;
    if (now.map !== seen.map) scriptsRevision++;
    seen = now;
    return {
      tick: updates,
      stop: stop && { id: stopId, cause: stop.cause, threadId: stop.thread && threadIdOf(stop.thread) },
      stacks: callStacks(game),
      lineBreakpoints: [...debug.lineBreakpoints],
      writeBreakpoints: [...debug.writeBreakpoints],
      party: { mapId: map.id, x: hero.x, y: hero.y, walksThroughWalls: options.walkThroughWalls },
      scriptsRevision,
    };
  }

  function run(command: DebugCommand): Refusal | null | void {
    switch (command.type) {
      case 'toggleLineBreakpoint':
        return debug.toggleLineBreakpoint(command.place, command.line);
      case 'toggleWriteBreakpoint':
        return debug.toggleWriteBreakpoint(command.kind, command.id);
      case 'write':
        return edit.write(command.kind, command.id, command.value);
      case 'writeString':
        return edit.writeString(command.id, command.text);
      case 'teleport':
        return edit.teleport(command);
      case 'startAt':
        return edit.startAt(command) ?? debug.resume();
      case 'battleTest':
        return edit.battleTest(command.troopId) ?? debug.resume();
      case 'walkThroughWalls':
        return edit.walkThroughWalls(command.on);
      case 'abort': {
        const thread = runningThreads(game).find((each) => threadIdOf(each) === command.threadId);
        return thread && edit.abort(thread, command.erase);
      }
      default:
        return debug[command.type]();
    }
  }

  return {
    onChange: (listener) => debug.onChange(() => listener({ stopped: debug.paused })),
    async send(command) {
      const id = 'mapId' in command ? command.mapId : 0;
      // Its size is needed, and a map that cannot be read is no place to go to.
      if (loadMap && !game.content.maps.has(id) && edit.destinations.some((map) => map.id === id)) {
        await loadMap(id).catch(() => undefined);
        if (!game.content.maps.has(id)) return { kind: 'unreadableMap', id };
      }
      return run(command) ?? null;
    },
    status: async () => status(),
    scripts: async () => scriptsAtHand(game),
    listing: async (place) => listing(game, place),
    async searchMemory(kind, query, limit) {
      const cells = searchMemory(game, kind, query);
      return { cells: cells.slice(0, limit), total: cells.length };
    },
    async searchStrings(query, limit) {
      if (!game.content.rules.patches.maniac) return null;
      const cells = searchStrings(game, query);
      return { cells: cells.slice(0, limit), total: cells.length };
    },
    maps: async () => edit.destinations,
    troops: async () => game.content.database.troops.map(({ id, name }) => ({ id, name })),
  };
}

/** `wantedId` is 0 unless the query is an id. */
function readQuery(query: string): { wanted: string; wantedId: number } {
  const wanted = folded(query.trim());
  return { wanted, wantedId: /^\d+$/.test(wanted) && Number(wanted) <= HIGHEST_MEMORY_ID ? Number(wanted) : 0 };
}

/** Switches or variables by part of their name, or by id. No query gives those that are named or set. */
function searchMemory(game: Game, kind: MemoryKind, query: string): MemoryCell[] {
  const { database } = game.content;
  const names = kind === 'switch' ? database.switches : database.variables;
  const stored = kind === 'switch' ? game.state.switches : game.state.variables;
  const cellOf = (id: number): MemoryCell => ({
    kind,
    id,
    name: names[id - 1]?.name ?? '',
    value: kind === 'switch' ? Number(getSwitch(game, id)) : getVariable(game, id),
  });
  const { wanted, wantedId } = readQuery(query);
  const found = wantedId ? [cellOf(wantedId)] : [];
  for (let id = 1; id <= Math.max(names.length, stored.length - 1); id++) {
    const name = names[id - 1]?.name ?? '';
    const matches = wanted === '' ? name !== '' || Boolean(stored[id]) : name !== '' && folded(name).includes(wanted);
    if (matches && id !== wantedId) found.push(cellOf(id));
  }
  return found;
}

function searchStrings(game: Game, query: string): StringCell[] {
  const names = game.content.database.strings;
  const cellOf = (id: number): StringCell => ({ id, name: names[id - 1]?.name ?? '', text: getString(game, id) });
  const { wanted, wantedId } = readQuery(query);
  const found = wantedId ? [cellOf(wantedId)] : [];
  for (let id = 1; id <= Math.max(names.length, game.state.strings.length - 1); id++) {
    const cell = cellOf(id);
    const matches = [cell.name, cell.text].some((text) => text !== '' && (!wanted || folded(text).includes(wanted)));
    if (matches && id !== wantedId) found.push(cell);
  }
  return found;
}
