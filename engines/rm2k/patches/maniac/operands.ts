import type { NumberOperand, TextOperand } from '../../../../formats/commands/maniac/operands';
import type { Game } from '../../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID } from '../../state/memory';
import { getString } from '../../state/strings';

type Target =
  | { kind: 'single' | 'indirect'; id: number }
  | { kind: 'range' | 'indirectRange'; from: number; to: number }
  | { kind: 'unknown' };

export function numberOf(game: Game, operand: NumberOperand): number {
  switch (operand.kind) {
    case 'constant':
      return operand.value;
    case 'variable':
      return getVariable(game, operand.id);
    case 'indirect':
      return getVariable(game, getVariable(game, operand.id));
    case 'switch':
      return Number(getSwitch(game, operand.id));
    case 'indirectSwitch':
      return Number(getSwitch(game, getVariable(game, operand.id)));
    case 'unknown':
      return -1;
  }
}

/** By the number of a mode, for commands that are handled slot by slot. */
const MODES = ['constant', 'variable', 'indirect', 'switch', 'indirectSwitch'] as const;

export function numberInMode(game: Game, mode: number, value: number): number {
  return mode < MODES.length ? numberOf(game, { kind: MODES[mode], value, id: value }) : -1;
}

/** The ids that a target names, in rising order, and cut to those that can be written. */
export function idsOf(game: Game, target: Target): [first: number, last: number] {
  const ends = 'id' in target ? [target.id, target.id] : 'from' in target ? [target.from, target.to] : [0, 0];
  const [a, b] = target.kind.startsWith('indirect') ? ends.map((id) => getVariable(game, id)) : ends;
  return [Math.max(1, Math.min(a, b)), Math.min(Math.max(a, b), HIGHEST_MEMORY_ID)];
}

/** As many of `count` ids from `first` on as can be written. */
export function usableCount(first: number, count: number): number {
  return Math.max(0, Math.min(count, HIGHEST_MEMORY_ID + 1 - Math.max(first, 1)));
}

export function textOf(game: Game, operand: TextOperand): string {
  if (operand.kind === 'text') return operand.text;
  return getString(game, operand.kind === 'string' ? operand.id : getVariable(game, operand.id));
}
