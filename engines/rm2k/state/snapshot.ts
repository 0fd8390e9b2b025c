import { dropCaches } from './caches';
import type { Game } from './game';
import type { State } from './state';

function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Int32Array || value instanceof Uint8Array) return value.slice() as T;
  // Spreading first keeps the record's shape; adding keys one by one would make it a slow dictionary.
  const record = { ...value };
  for (const key in record) {
    if (typeof record[key] === 'object') record[key] = copy(record[key]);
  }
  return record;
}

/** A copy of the whole state that shares nothing with it: plain records, arrays and two typed arrays. */
export function snapshot(game: Game): State {
  return copy(game.state);
}

/** The snapshot stays untouched, so it can be restored again. The next step asks for any map it lacks. */
export function restore(game: Game, state: State): void {
  game.state = copy(state);
  dropCaches(game);
}
