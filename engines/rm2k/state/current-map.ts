import { create, MapEvent, type MapData } from '../../../formats/lcf';
import { defineCache } from './caches';
import type { Game } from './game';
import type { EventSource } from './map';

export function sourceEvent({ content }: Game, { mapId, eventId }: Omit<EventSource, 'id'>): MapEvent | undefined {
  return content.maps.get(mapId)?.events.find(({ id }) => id === eventId);
}

export const rearrangedMap = defineCache((game: Game): MapData => {
  const { id, eventSources } = game.state.map;
  const events = (eventSources ?? []).map((source) => ({
    ...(sourceEvent(game, source) ?? create(MapEvent)),
    id: source.id,
  }));
  return { ...(game.content.maps.get(id) as MapData), events };
});

/** The data of the current map, whose events are in the order of `map.events`. Undefined until it is loaded. */
export function mapDataOf(game: Game): MapData | undefined {
  const { id, eventSources } = game.state.map;
  const own = game.content.maps.get(id);
  return own && eventSources ? rearrangedMap(game) : own;
}
