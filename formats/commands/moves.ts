import type { MoveCommand } from '../lcf';

/** The steps of a move route, in the order of their `commandId`. */
export const MOVE_NAMES = [
  'up',
  'right',
  'down',
  'left',
  'upRight',
  'downRight',
  'downLeft',
  'upLeft',
  'random',
  'towardHero',
  'awayFromHero',
  'forward',
  'faceUp',
  'faceRight',
  'faceDown',
  'faceLeft',
  'turnRight',
  'turnLeft',
  'turnAround',
  'turnRightOrLeft',
  'faceRandom',
  'faceHero',
  'faceAwayFromHero',
  'wait',
  'beginJump',
  'endJump',
  'lockFacing',
  'unlockFacing',
  'speedUp',
  'speedDown',
  'frequencyUp',
  'frequencyDown',
  'switchOn',
  'switchOff',
  'changeGraphic',
  'playSound',
  'throughOn',
  'throughOff',
  'stopAnimation',
  'startAnimation',
  'moreTransparent',
  'lessTransparent',
] as const;

export type MoveName = (typeof MOVE_NAMES)[number];

/** `commandId` by name. */
export const MoveCode = Object.fromEntries(MOVE_NAMES.map((name, code) => [name, code])) as Record<MoveName, number>;

export type Move =
  | { readonly kind: Exclude<MoveName, 'switchOn' | 'switchOff' | 'changeGraphic' | 'playSound'> | 'unknown' }
  | { readonly kind: 'switchOn' | 'switchOff'; readonly id: number }
  | { readonly kind: 'changeGraphic'; readonly file: string; readonly index: number }
  | {
      readonly kind: 'playSound';
      readonly file: string;
      readonly volume: number;
      readonly tempo: number;
      readonly balance: number;
    };

export function decodeMove({ commandId, parameterString, parameterA, parameterB, parameterC }: MoveCommand): Move {
  const kind = MOVE_NAMES[commandId] as MoveName | undefined;
  switch (kind) {
    case 'switchOn':
    case 'switchOff':
      return { kind, id: parameterA };
    case 'changeGraphic':
      return { kind, file: parameterString, index: parameterA };
    case 'playSound':
      return { kind, file: parameterString, volume: parameterA, tempo: parameterB, balance: parameterC };
    default:
      return { kind: kind ?? 'unknown' };
  }
}

function step(name: MoveName, parameterString = '', parameterA = 0, parameterB = 0, parameterC = 0): MoveCommand {
  return { commandId: MoveCode[name], parameterString, parameterA, parameterB, parameterC };
}

const plainSteps = Object.fromEntries(MOVE_NAMES.map((name) => [name, step(name)])) as Record<MoveName, MoveCommand>;

/** Route steps for tests and samples: `[move.up, move.switchOn(3), move.playSound('Door')]`. */
export const move = {
  ...plainSteps,
  switchOn: (id: number): MoveCommand => step('switchOn', '', id),
  switchOff: (id: number): MoveCommand => step('switchOff', '', id),
  changeGraphic: (file: string, index = 0): MoveCommand => step('changeGraphic', file, index),
  playSound: (file: string, volume = 100, tempo = 100, balance = 50): MoveCommand =>
    step('playSound', file, volume, tempo, balance),
};
