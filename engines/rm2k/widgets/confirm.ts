import { playSystemSound } from '../state/audio';
import type { Game } from '../state/game';
import { Button, isPressed } from '../state/input';

/** Whether cancel was pressed; if so its sound has been played. */
export function cancels(game: Game): boolean {
  const pressed = isPressed(game, Button.cancel);
  if (pressed) playSystemSound(game, 'cancelSe');
  return pressed;
}

export function confirms(game: Game): boolean {
  return isPressed(game, Button.confirm);
}

/** Plays the decision sound or the buzzer, and returns `isAllowed`. */
export function accepts(game: Game, isAllowed = true): boolean {
  playSystemSound(game, isAllowed ? 'decisionSe' : 'buzzerSe');
  return isAllowed;
}
