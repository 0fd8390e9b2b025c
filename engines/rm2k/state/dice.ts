import type { Game } from './game';

/** A Mulberry32 generator: one word of state, so snapshots carry it for free. */
export interface Dice {
  word: number;
}

const WORD_FRACTION = 2 ** -32;

export function createDice(seed: number): Dice {
  // Scrambled, so that neighbouring seeds do not start on neighbouring words.
  return { word: Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b) };
}

/** What each roll adds to the word. */
export const WORD_STEP = 0x6d2b79f5;

export function nextWord(word: number): number {
  return (word + WORD_STEP) | 0;
}

/** script/simd.ts has the same sums, four at a time. */
export function fractionOf(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 15), word | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) * WORD_FRACTION;
}

/** In [0, 1). */
export function fraction(game: Game): number {
  const { dice } = game.state;
  return fractionOf((dice.word = nextWord(dice.word)));
}

/** A whole number from `low` to `high`, both included. */
export function roll(game: Game, low: number, high: number): number {
  return low + Math.floor(fraction(game) * (high - low + 1));
}

/** True `times` in `outOf`; a percentage unless told otherwise. */
export function chance(game: Game, times: number, outOf: number = 100): boolean {
  return fraction(game) * outOf < times;
}
