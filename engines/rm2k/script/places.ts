import { phrase, translate, type Phrase, type Wording } from '../../../locale/phrase';
import { defineCache } from '../state/caches';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { Source, type CallFrame, type Thread } from '../state/thread';
import { mapInfo } from '../world';

/** A broken parallel event would otherwise report a new value on every tick. */
const MOST_WARNINGS = 200;

function named(kind: 'map' | 'event' | 'commonEvent' | 'troop', id: number, name: string | undefined): Phrase {
  const place = phrase(`place.${kind}`, { id });
  return name ? phrase('place.named', { place, name }) : place;
}

/** Where a script is written, as the editor shows it. */
function scriptPlace(game: Game, { sourceMap, sourceId, sourcePage, eventId }: CallFrame): Phrase {
  const { database, maps } = game.content;
  switch (sourceMap) {
    case Source.commonEvent:
      return named('commonEvent', sourceId, row(database.commonevents, sourceId)?.name);
    case Source.troop:
      return phrase('place.page', {
        place: named('troop', sourceId, row(database.troops, sourceId)?.name),
        page: sourcePage,
      });
    case Source.save:
      return eventId
        ? phrase('place.savedEvent', { map: game.state.map.id, event: eventId })
        : phrase('place.savedScript');
    default: {
      const event = maps.get(sourceMap)?.events.find(({ id }) => id === sourceId);
      const map = named('map', sourceMap, mapInfo(game, sourceMap)?.name);
      return phrase('place.page', { place: [map, named('event', sourceId, event?.name)], page: sourcePage });
    }
  }
}

/** The line that a running thread is on. */
export function linePlace(game: Game, thread: Thread): Phrase {
  const frame = thread.frames[thread.depth - 1];
  return phrase('place.line', { place: scriptPlace(game, frame), line: frame.pc + 1 });
}

export function describeScript(game: Game, frame: CallFrame): string {
  return translate(scriptPlace(game, frame), 'en');
}

const warnedPlaces = defineCache((): Set<string> => new Set());

/** Reports a fault that play survives, once for each line. */
export function warn(game: Game, thread: Thread, cause: Wording): void {
  const warned = warnedPlaces(game);
  const { sourceMap, sourceId, sourcePage, pc } = thread.frames[thread.depth - 1];
  const key = `${sourceMap} ${sourceId} ${sourcePage} ${pc}`;
  if (warned.has(key) || warned.size >= MOST_WARNINGS) return;
  warned.add(key);
  const wording = phrase('script.fault', { place: linePlace(game, thread), cause });
  game.out.push({ kind: 'warning', text: translate(wording, 'en'), wording });
}
