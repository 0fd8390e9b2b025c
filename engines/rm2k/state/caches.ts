import type { Game } from './game';

export interface Cache<T> {
  /** The cached value, built on first use. */
  (game: Game): T;
  drop(game: Game): void;
}

let slotCount = 0;

/** Declares derived data that a module keeps per game. `build` must not change the state. */
export function defineCache<T extends object>(build: (game: Game) => T): Cache<T> {
  const slot = slotCount++;
  const cache = (game: Game): T => (game.caches[slot] as T | undefined) ?? (game.caches[slot] = build(game));
  cache.drop = (game: Game): void => {
    game.caches[slot] = undefined;
  };
  return cache;
}

export function dropCaches(game: Game): void {
  game.caches = Array.from({ length: slotCount });
}
