import { playSystemSound } from '../state/audio';
import type { Game } from '../state/game';
import { Button, isRepeated } from '../state/input';
import { clamp } from '../state/numbers';
import { advanceCursorBlink } from './list';

/** A number from 1 to `most`, chosen with the arrows. */
export interface Quantity {
  value: number;
  most: number;
  cursorBlink: number;
}

/** The first arrow that would change the number wins. */
const STEPS = [
  [Button.right, 1],
  [Button.left, -1],
  [Button.up, 10],
  [Button.down, -10],
] as const;

export function createQuantity(): Quantity {
  return { value: 1, most: 1, cursorBlink: 0 };
}

export function updateQuantity(game: Game, quantity: Quantity): void {
  quantity.cursorBlink = advanceCursorBlink(quantity.cursorBlink);
  for (const [button, step] of STEPS) {
    const value = clamp(quantity.value + step, 1, quantity.most);
    if (!isRepeated(game, button) || value === quantity.value) continue;
    quantity.value = value;
    playSystemSound(game, 'cursorSe');
    return;
  }
}
