import type { Game } from './game';
import { HIGHEST_MEMORY_ID } from './memory';

/** In UTF-16 units. A string that doubles in a loop is cut here, instead of using up all memory. */
export const LONGEST_STRING = 1 << 24;

export function getString({ state: { strings } }: Game, id: number): string {
  return id > 0 && id < strings.length ? strings[id] : '';
}

export function setString({ state: { strings } }: Game, id: number, text: string): void {
  if (id < 1 || id > HIGHEST_MEMORY_ID || (text === '' && id >= strings.length)) return;
  while (strings.length < id) strings.push('');
  strings[id] = text.length > LONGEST_STRING ? text.slice(0, LONGEST_STRING) : text;
}
