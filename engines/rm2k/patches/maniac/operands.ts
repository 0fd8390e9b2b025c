import type { NumberOperand, TextOperand } from '../../../../formats/commands/maniac/operands';
import type { Game } from '../../state/game';
import { getSwitch, getVariable } from '../../state/memory';
import { getString } from '../../state/strings';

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

export function textOf(game: Game, operand: TextOperand): string {
  if (operand.kind === 'text') return operand.text;
  return getString(game, operand.kind === 'string' ? operand.id : getVariable(game, operand.id));
}
