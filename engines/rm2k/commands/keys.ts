import { KeyInput, type ParamsOf } from '../../../formats/commands';
import {
  ARROW_BUTTONS,
  COMPUTED_OPERAND,
  DIGIT_BUTTONS,
  implement,
  keyCode,
  Op,
  OPERATOR_BUTTONS,
  type Behaviour,
} from '../script';
import type { Game } from '../state/game';
import { Button, type ButtonName } from '../state/input';
import { setVariable } from '../state/memory';
import { isMessageActive } from '../state/message';
import type { Rules } from '../state/rules';

type Parameters = ParamsOf<typeof KeyInput>;

function ticked<Name extends ButtonName>(boxes: Record<Name, boolean>, ...names: Name[]): number {
  return names.reduce((buttons, name) => (boxes[name] ? buttons | Button[name] : buttons), 0);
}

/** A command written by a later editor loses the keys that the game's own edition does not know. */
function acceptedButtons(parameters: Parameters, rules: Rules): number {
  const { more, arrows } = parameters;
  let buttons = ticked(parameters, 'confirm', 'cancel');
  if ('shift' in more && rules.keyInputNamesDirections) buttons |= ticked(more, 'shift', 'down', 'left', 'right', 'up');
  else if (arrows) buttons |= ARROW_BUTTONS;
  if ('numbers' in more && rules.keyInputHasNumbers) {
    buttons |= (more.numbers ? DIGIT_BUTTONS : 0) | (more.operators ? OPERATOR_BUTTONS : 0);
  }
  return buttons;
}

export const keyCommands: Behaviour[] = [
  implement(KeyInput, (parameters, { rules }) => {
    const { variable: variableId, more } = parameters;
    const buttons = acceptedButtons(parameters, rules);
    if (!parameters.wait) {
      return {
        op: Op.set,
        mode: COMPUTED_OPERAND,
        id: variableId,
        call: ({ state }: Game) => keyCode(state.input.held & buttons),
      };
    }
    const timeVariableId = 'timed' in more && more.timed && rules.keyInputHasNumbers ? more.timeVariable : 0;
    return (game, thread) => {
      setVariable(game, variableId, 0);
      if (isMessageActive(game.state.message)) return 'retry';
      thread.keyWait = { buttons, variableId, timeVariableId, ticks: 0 };
      // A press that was already there must not end the wait, and nothing else sees it on this tick either.
      game.state.input.pressed = 0;
      return 'next';
    };
  }),
];
