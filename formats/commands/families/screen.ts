import { choice, flag, int, numbered, optional } from '../field';
import { layout } from '../layout';
import { DIRECTIONS, flashColor, tone } from '../operands';

/** Each number is a way out and the matching way in. Any other number is no transition at all. */
export const TRANSITIONS = {
  fade: 0,
  blocks: 1,
  blocksDown: 2,
  blocksUp: 3,
  blinds: 4,
  verticalStripes: 5,
  horizontalStripes: 6,
  borderToCenter: 7,
  centerToBorder: 8,
  scrollUp: 9,
  scrollDown: 10,
  scrollLeft: 11,
  scrollRight: 12,
  splitVertically: 13,
  splitHorizontally: 14,
  splitInFour: 15,
  zoom: 16,
  mosaic: 17,
  wave: 18,
  cut: 19,
  none: 20,
} as const;

/** Stands for the transition that the system uses for teleports. */
export const TELEPORT_TRANSITION = -1;

const transition = numbered(0, { asTeleport: TELEPORT_TRANSITION, ...TRANSITIONS });
export const EraseScreen = layout(11010, 'eraseScreen', { transition });
export const ShowScreen = layout(11020, 'showScreen', { transition });

export const TintScreen = layout(11030, 'tintScreen', { ...tone(0), tenths: int(4), wait: flag(5) });

const REPEAT_MODES = ['once', 'begin', 'end'] as const;

export const FlashScreen = layout(11040, 'flashScreen', {
  ...flashColor(0),
  tenths: int(4),
  wait: flag(5),
  /** 2003 only. */
  mode: optional(6, choice(6, REPEAT_MODES)),
});

export const ShakeScreen = layout(11050, 'shakeScreen', {
  strength: int(0, { default: 3 }),
  speed: int(1, { default: 3 }),
  tenths: int(2),
  wait: flag(3),
  /** 2003 only. */
  mode: optional(4, choice(4, REPEAT_MODES)),
});

export const PanScreen = layout(11060, 'panScreen', {
  operation: choice(0, ['lock', 'unlock', 'pan', 'reset']),
  direction: numbered(1, DIRECTIONS),
  tiles: int(2, { default: 1 }),
  /** From 1 to 6. */
  speed: int(3, { default: 4 }),
  wait: flag(4),
});

export const SetWeather = layout(11070, 'setWeather', {
  /** Fog and sandstorm are 2003 only. */
  weather: numbered(0, { none: 0, rain: 1, snow: 2, fog: 3, sandstorm: 4 }),
  strength: numbered(1, { weak: 0, medium: 1, strong: 2 }, { default: 1 }),
});
