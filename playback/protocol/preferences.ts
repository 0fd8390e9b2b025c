import { z } from 'zod';
import { LOOP_NAMES } from '../pacing/pacer';

/** The buttons of RPG Maker 2000/2003. */
export const GAME_ACTIONS = [
  ...['up', 'down', 'left', 'right', 'confirm', 'cancel', 'shift'],
  ...['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'plus', 'minus', 'multiply', 'divide', 'period'],
] as const;
/** Koma's own keys. `fastForward` and `rewind` are held; the rest are pressed. */
export const PLAYER_ACTIONS = [
  ...['menu', 'help', 'pause', 'fastForward', 'toggleFastForward', 'rewind', 'quickSave', 'quickLoad'],
  ...['screenshot', 'backlog', 'fullScreen', 'toTitle', 'profiler', 'devTools', 'debugger'],
] as const;
export type GameAction = (typeof GAME_ACTIONS)[number];
export type PlayerAction = (typeof PLAYER_ACTIONS)[number];
export type Action = GameAction | PlayerAction;

const action = z.enum([...GAME_ACTIONS, ...PLAYER_ACTIONS]);
const volume = z.number().min(0).max(100);

/** Everything a person can set about playing. Stored settings hold some of these fields; the rest are defaults. */
export const Preferences = z.object({
  /** `auto` is the packaged game's choice, else `one-per-frame` on Mobile Safari, else `adaptive`. */
  loop: z.enum(['auto', ...LOOP_NAMES]),
  scaling: z.enum(['integer', 'sharp', 'smooth']),
  masterVolume: volume,
  musicVolume: volume,
  soundVolume: volume,
  fastForwardSpeed: z.number().int().min(2).max(20),
  pauseWhenUnfocused: z.boolean(),
  /** Whether a game opens where it was left. */
  resume: z.boolean(),
  /** Swaps the pad's confirm and cancel buttons. */
  swapConfirmCancel: z.boolean(),
  touchControls: z.enum(['auto', 'on', 'off']),
  /** `KeyboardEvent.code`s that replace an action's default keys. */
  keys: z.partialRecord(action, z.array(z.string().max(32)).max(8)),
  /** Buttons of the standard gamepad layout that replace an action's default buttons. */
  pad: z.partialRecord(action, z.array(z.number().int().min(0).max(63)).max(8)),
  /** A code page such as `932`, or empty to detect it. Takes effect when the game is opened. */
  encoding: z.string().max(32),
  /** The path of a SoundFont, or empty for the bundled one. */
  soundFont: z.string().max(4096),
});
export type Preferences = z.infer<typeof Preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  loop: 'auto',
  scaling: 'sharp',
  masterVolume: 100,
  musicVolume: 100,
  soundVolume: 100,
  fastForwardSpeed: 4,
  pauseWhenUnfocused: false,
  resume: true,
  swapConfirmCancel: false,
  touchControls: 'auto',
  keys: {},
  pad: {},
  encoding: '',
  soundFont: '',
};
