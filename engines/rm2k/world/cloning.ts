// Events that scripts add to the map or take off it. The changes last until the party leaves.
import { CharacterId, type Character } from '../state/character';
import { sourceEvent } from '../state/current-map';
import type { Game } from '../state/game';
import type { EventSource } from '../state/map';
import { createEvent, forgetEvents } from './pages';

function sourcesOf({ state: { map } }: Game): EventSource[] {
  return (map.eventSources ??= map.events.map(({ id }) => ({ id, mapId: map.id, eventId: id })));
}

/** A new list, since others know by that that it has changed. */
function setEvents({ state: { map } }: Game, events: Character[]): void {
  map.events = events;
  events.forEach((event, index) => (event.index = index));
}

export function destroyEvent(game: Game, id: number): void {
  const { map, cursor, foreground } = game.state;
  const place = map.events.findIndex((event) => event.id === id);
  if (place < 0) return;
  sourcesOf(game).splice(place, 1);
  setEvents(game, map.events.toSpliced(place, 1));
  forgetEvents(game);
  for (const frame of foreground.frames) if (frame.eventId === id) frame.eventId = 0;
  if (cursor.phase === 'mapEvents' && place <= cursor.index)
    cursor.index = place === cursor.index ? ~place : cursor.index - 1;
}

/** The source's map must be in the content. An event that has the new id is replaced. */
export function cloneEvent(game: Game, wanted: EventSource, x: number, y: number): void {
  const { map, cursor } = game.state;
  const standing = wanted.mapId === map.id ? map.eventSources?.find(({ id }) => id === wanted.eventId) : undefined;
  const { mapId, eventId } = standing ?? wanted;
  const data = sourceEvent(game, { mapId, eventId });
  const id = wanted.id > 0 ? wanted.id : map.events.reduce((highest, event) => Math.max(highest, event.id), 0) + 1;
  // Higher ids name the hero and the vehicles.
  if (!data || id >= CharacterId.hero) return;
  destroyEvent(game, id);
  const place = map.events.findLastIndex((event) => event.id < id) + 1;
  sourcesOf(game).splice(place, 0, { id, mapId, eventId });
  forgetEvents(game);
  setEvents(game, map.events.toSpliced(place, 0, createEvent(game, { ...data, id, x, y }, place)));
  if (cursor.phase !== 'mapEvents') return;
  if (cursor.index < 0 ? place <= ~cursor.index : place <= cursor.index) cursor.index += cursor.index < 0 ? -1 : 1;
}
