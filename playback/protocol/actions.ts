/** The buttons of RPG Maker 2000/2003. The digits and signs are 2003's number keys. */
export const GAME_ACTIONS = [
  ...(['up', 'down', 'left', 'right', 'confirm', 'cancel', 'shift'] as const),
  ...(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'plus', 'minus', 'multiply', 'divide', 'period'] as const),
] as const;

/** Koma's own keys. `fastForward` and `rewind` are held; the rest are pressed. */
export const PLAYER_ACTIONS = [
  ...(['menu', 'help', 'pause', 'fastForward', 'toggleFastForward', 'rewind', 'quickSave', 'quickLoad'] as const),
  ...(['screenshot', 'backlog', 'fullScreen', 'toTitle', 'profiler', 'devTools', 'debugger'] as const),
] as const;

export type GameAction = (typeof GAME_ACTIONS)[number];
export type PlayerAction = (typeof PLAYER_ACTIONS)[number];
export type Action = GameAction | PlayerAction;
export type GameKeys = Readonly<Partial<Record<GameAction, readonly string[]>>>;

/** `KeyboardEvent.code`s. The game's keys, F4 and F12 are RPG Maker's own; Koma's avoid those that MV and MZ use. */
export const DEFAULT_KEYS: Readonly<Record<Action, readonly string[]>> = {
  up: ['ArrowUp', 'KeyK', 'KeyW', 'Numpad8'],
  down: ['ArrowDown', 'KeyJ', 'KeyS', 'Numpad2'],
  left: ['ArrowLeft', 'KeyH', 'KeyA', 'Numpad4'],
  right: ['ArrowRight', 'KeyL', 'KeyD', 'Numpad6'],
  confirm: ['Enter', 'Space', 'KeyZ', 'NumpadEnter'],
  cancel: ['Escape', 'KeyX', 'KeyC', 'KeyV', 'KeyB', 'KeyN', 'Numpad0'],
  shift: ['ShiftLeft', 'ShiftRight'],
  0: ['Digit0', 'Numpad0'],
  1: ['Digit1', 'Numpad1'],
  2: ['Digit2', 'Numpad2'],
  3: ['Digit3', 'Numpad3'],
  4: ['Digit4', 'Numpad4'],
  5: ['Digit5', 'Numpad5'],
  6: ['Digit6', 'Numpad6'],
  7: ['Digit7', 'Numpad7'],
  8: ['Digit8', 'Numpad8'],
  9: ['Digit9', 'Numpad9'],
  plus: ['NumpadAdd'],
  minus: ['NumpadSubtract', 'Minus'],
  multiply: ['NumpadMultiply'],
  divide: ['NumpadDivide', 'Slash'],
  period: ['NumpadDecimal', 'Period'],
  menu: ['F10'],
  help: ['F1'],
  pause: ['Pause', 'KeyP'],
  fastForward: ['KeyF'],
  toggleFastForward: ['KeyG'],
  rewind: ['Backspace', 'KeyR'],
  quickSave: ['F6'],
  quickLoad: ['F7'],
  screenshot: ['F11'],
  backlog: ['KeyT'],
  fullScreen: ['F4'],
  toTitle: ['F12'],
  profiler: ['F2'],
  devTools: ['F8'],
  debugger: ['F9'],
};

/** Button numbers of the standard gamepad layout. The left stick also gives the directions. */
export const DEFAULT_PAD: Readonly<Partial<Record<Action, readonly number[]>>> = {
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  confirm: [0],
  cancel: [1, 3],
  shift: [2],
  rewind: [6],
  fastForward: [7],
  backlog: [8],
  menu: [9],
};
