import { byCount, choice, flag, id, int, optional, variant, writtenId } from '../field';
import { layout } from '../layout';
import { amount, character, target } from '../operands';

export const SetSwitch = layout(10210, 'setSwitch', {
  target: target('switch'),
  to: choice(3, ['on', 'off', 'toggle'], 'toggle'),
});

export const ACTOR_VALUES = [
  'level',
  'exp',
  'hp',
  'sp',
  'maxHp',
  'maxSp',
  'attack',
  'defense',
  'spirit',
  'agility',
  'weapon',
  'shield',
  'armor',
  'helmet',
  'accessory',
] as const;

export const GAME_VALUES = [
  'gold',
  'timer',
  'partySize',
  'saves',
  'battles',
  'victories',
  'defeats',
  'escapes',
  'midiTicks',
  'timer2',
] as const;

export const CHARACTER_VALUES = ['map', 'x', 'y', 'facing', 'screenX', 'screenY'] as const;

export const ENEMY_VALUES = ['hp', 'sp', 'maxHp', 'maxSp', 'attack', 'defense', 'spirit', 'agility'] as const;

/** An unknown `operation` or kind of `value` skips the command; an unknown `stat` reads as zero. */
export const SetVariable = layout(10220, 'setVariable', {
  target: target('variable'),
  operation: choice(3, ['set', 'add', 'subtract', 'multiply', 'divide', 'modulo']),
  value: variant(
    4,
    {
      constant: { value: int(5) },
      variable: { id: id(5, 'variable') },
      /** The variable whose id this variable holds. */
      indirect: { id: id(5, 'variable') },
      /** Both ends included, in either order. */
      random: { min: int(5), max: int(6) },
      item: { id: id(5, 'item'), stat: choice(6, ['held', 'equipped']) },
      actor: { id: id(5, 'actor'), stat: choice(6, ACTOR_VALUES) },
      character: { id: character(5), stat: choice(6, CHARACTER_VALUES) },
      game: { stat: choice(5, GAME_VALUES) },
      /** A member of the troop, counted from zero. */
      enemy: { index: int(5), stat: choice(6, ENEMY_VALUES) },
    },
    { plain: 'constant' },
  ),
});

export const Timer = layout(10230, 'timer', {
  operation: choice(0, ['set', 'start', 'stop']),
  seconds: amount(1, 2),
  visible: flag(3),
  runsInBattle: flag(4),
  /** 2003 only. */
  secondTimer: optional(5, flag(5)),
});

const numberKeys = {
  numbers: flag(5),
  operators: flag(6),
  /** Receives the tenths of a second waited, when `timed`. */
  timeVariable: writtenId(7, 'variable', { default: 0 }),
  timed: flag(8),
};

/** Each edition laid the later parameters out differently, and the original tells them apart by their count. */
export const KeyInput = layout(11610, 'keyInput', {
  variable: writtenId(0, 'variable'),
  wait: flag(1),
  /** All four arrows. Counts when `more` has no arrows of its own, and always in the early editions. */
  arrows: flag(2),
  confirm: flag(3),
  cancel: flag(4),
  more: byCount([0, 6, 10, 11], {
    none: {},
    early2003: numberKeys,
    /** From 2000's version 1.50; 2003 accepts it too. */
    later2000: { shift: flag(5), down: flag(6), left: flag(7), right: flag(8), up: flag(9) },
    later2003: { ...numberKeys, shift: flag(9), down: flag(10), left: flag(11), right: flag(12), up: flag(13) },
  }),
});
