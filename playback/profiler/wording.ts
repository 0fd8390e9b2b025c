import type { ScriptPlace, StopReason, TriggerName } from './report';

export const TRIGGER_WORDS: Record<TriggerName, string> = {
  action: 'action key',
  playerTouch: 'player touch',
  eventTouch: 'event touch',
  autorun: 'autorun',
  parallel: 'parallel',
  call: 'called',
  battle: 'battle',
};

export const STOP_WORDS: Record<StopReason, string> = {
  ended: 'reached its end',
  budget: 'used up the step budget',
  wait: 'waits',
  message: 'waits for a message',
  key: 'waits for a key',
  movement: 'waits for movement',
  vehicle: 'waits for a vehicle',
  scene: 'opens a scene',
  interlude: 'suspends the tick',
  yielded: 'gave way',
};

const KIND_WORDS = { map: 'Event', common: 'Common event', troop: 'Troop', saved: 'Saved script of event' };

export function placeKey({ kind, mapId, id, page }: ScriptPlace): string {
  return `${kind}:${mapId}:${id}:${page}`;
}

/** `Event 3 "Miller"`. */
export function eventName({ kind, id, name }: ScriptPlace): string {
  return `${KIND_WORDS[kind]} ${id}${name ? ` "${name}"` : ''}`;
}

/** `Map 2 "Mill"`, or nothing for a script that is on no map. */
export function mapName(place: ScriptPlace): string {
  return place.kind === 'map' ? `Map ${place.mapId}${place.mapName ? ` "${place.mapName}"` : ''}` : '';
}

/** `Event 3 "Miller", page 1`. */
export function scriptName(place: ScriptPlace): string {
  return place.page > 0 ? `${eventName(place)}, page ${place.page}` : eventName(place);
}

/** `Map 2 "Mill", Event 3 "Miller", page 1`. */
export function placeName(place: ScriptPlace): string {
  return place.kind === 'map' ? `${mapName(place)}, ${scriptName(place)}` : scriptName(place);
}

/** Milliseconds, to about three figures. */
export function formatMs(ms: number): string {
  return ms.toFixed(ms >= 10 ? 1 : ms >= 1 ? 2 : 3);
}

/** A count per tick: whole unless it is small. */
export function formatRate(count: number): string {
  if (count > 0 && count < 0.01) return '<0.01';
  return count.toLocaleString('en', { maximumFractionDigits: count >= 10 ? 0 : count >= 1 ? 1 : 2 });
}
