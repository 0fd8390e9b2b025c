import { DEFAULT_KEYS, type GameKeys, type PlayerAction } from '../../../playback/protocol/actions';
import type { GameSettings } from '../../../playback/settings';

/** The keys that both engines read, until the player chooses others. */
export const ENGINE_DEFAULT_KEYS: GameKeys = {
  up: ['ArrowUp', 'Numpad8'],
  down: ['ArrowDown', 'Numpad2'],
  left: ['ArrowLeft', 'Numpad4'],
  right: ['ArrowRight', 'Numpad6'],
  cancel: ['Escape', 'KeyX', 'Numpad0'],
};

/** Koma's actions that mean something for a guest. */
export const SHELL_ACTIONS: readonly PlayerAction[] = [
  ...(['menu', 'help', 'pause', 'fastForward', 'toggleFastForward', 'screenshot'] as const),
  ...(['backlog', 'fullScreen', 'profiler', 'devTools', 'debugger'] as const),
  ...(['quickSave', 'quickLoad', 'rewind', 'toTitle'] as const),
];

/** The only keys that a guest may pass on to the shell. */
export function shellKeysOf(keys: GameSettings['keys']): Set<string> {
  return new Set(SHELL_ACTIONS.flatMap((action) => keys[action] ?? DEFAULT_KEYS[action]));
}
