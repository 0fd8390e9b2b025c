import { defineCache } from '../state/caches';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { currentMap } from '../world';

/** The map's events in order of id, sorted out so that choosing a turn never scans them all. */
interface EventLists {
  /** The list in the state that this was made from. */
  source: Character[];
  all: Character[];
  /** Those with a parallel page. */
  parallel: Character[];
  /** The place in `parallel` of the last turn, which spares searching for the next. */
  lastServed: number;
  /** Those that were in line for the foreground when the tick began. */
  waiting: Character[];
}

function findWaiting(lists: EventLists): EventLists {
  if (lists.waiting.length > 0) lists.waiting.length = 0;
  for (const event of lists.all) if (event.waitingExecution) lists.waiting.push(event);
  return lists;
}

const cachedLists = defineCache((game: Game): EventLists => {
  const source = game.state.map.events;
  const { events } = currentMap(game);
  const all = source.toSorted((a, b) => a.id - b.id);
  const parallel = all.filter(({ index }) => events[index].pages.some(({ trigger }) => trigger === Trigger.parallel));
  return findWaiting({ source, all, parallel, lastServed: 0, waiting: [] });
});

export function eventListsOf(game: Game): EventLists {
  if (cachedLists(game).source !== game.state.map.events) cachedLists.drop(game);
  return cachedLists(game);
}

export function refreshWaiting(game: Game): void {
  findWaiting(eventListsOf(game));
}
