import { defineCache } from '../state/caches';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { Source, type CallFrame, type Thread } from '../state/thread';
import { mapInfo } from '../world';

/** A broken parallel event would otherwise report a new value on every tick. */
const MOST_WARNINGS = 200;

function named(kind: string, id: number, name: string | undefined): string {
  return name ? `${kind} ${id} "${name}"` : `${kind} ${id}`;
}

/** Where a script is written, as the editor shows it. */
export function describeScript(game: Game, { sourceMap, sourceId, sourcePage, eventId }: CallFrame): string {
  const { database, maps } = game.content;
  switch (sourceMap) {
    case Source.commonEvent:
      return named('common event', sourceId, row(database.commonevents, sourceId)?.name);
    case Source.troop:
      return `${named('troop', sourceId, row(database.troops, sourceId)?.name)}, page ${sourcePage}`;
    case Source.save:
      return eventId ? `map ${game.state.map.id}, event ${eventId} as saved` : 'a script resumed from a save';
    default: {
      const event = maps.get(sourceMap)?.events.find(({ id }) => id === sourceId);
      const map = named('map', sourceMap, mapInfo(game, sourceMap)?.name);
      return `${map}, ${named('event', sourceId, event?.name)}, page ${sourcePage}`;
    }
  }
}

/** The line that a running thread is on. */
export function describePlace(game: Game, thread: Thread): string {
  const frame = thread.frames[thread.depth - 1];
  return `${describeScript(game, frame)}, line ${frame.pc + 1}`;
}

const warnedPlaces = defineCache((): Set<string> => new Set());

/** Reports a fault that play survives, once for each line. */
export function warn(game: Game, thread: Thread, cause: string): void {
  const warned = warnedPlaces(game);
  const { sourceMap, sourceId, sourcePage, pc } = thread.frames[thread.depth - 1];
  const key = `${sourceMap} ${sourceId} ${sourcePage} ${pc}`;
  if (warned.has(key) || warned.size >= MOST_WARNINGS) return;
  warned.add(key);
  game.out.push({ kind: 'warning', text: `In ${describePlace(game, thread)}: ${cause}.` });
}
