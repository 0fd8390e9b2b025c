import { defineCache } from '../state/caches';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { currentMap } from '../world';

/** The map's events in order of id, sorted out so that choosing a turn never scans them all. */
interface Roster {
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

function noteWaiting(roster: Roster): Roster {
  if (roster.waiting.length > 0) roster.waiting.length = 0;
  for (const event of roster.all) if (event.waitingExecution) roster.waiting.push(event);
  return roster;
}

const roster = defineCache((game: Game): Roster => {
  const source = game.state.map.events;
  const { events } = currentMap(game);
  const all = source.toSorted((a, b) => a.id - b.id);
  const parallel = all.filter(({ index }) => events[index].pages.some(({ trigger }) => trigger === Trigger.parallel));
  return noteWaiting({ source, all, parallel, lastServed: 0, waiting: [] });
});

export function rosterOf(game: Game): Roster {
  if (roster(game).source !== game.state.map.events) roster.drop(game);
  return roster(game);
}

export function callRoll(game: Game): void {
  noteWaiting(rosterOf(game));
}
