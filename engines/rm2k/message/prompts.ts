import { CANCEL_OPTION } from '../../../formats/commands';
import { addGold } from '../rules';
import { playSystemSound } from '../state/audio';
import { answersMessage, isSkippingMessages } from '../state/devices';
import type { Game } from '../state/game';
import { Button, isPressed, isRepeated } from '../state/input';
import { setVariable } from '../state/memory';
import type { Choices, MessageState, NumberEntry } from '../state/message';
import { wrap } from '../state/numbers';
import { setSceneResult, type SceneResult } from '../state/thread';
import { canAfford } from './page';

export const InnOption = { stay: 0, leave: 1 } as const;

/** Pays, and suspends the tick for the night. */
export function stayAtInn(game: Game, reply: SceneResult, price: number): void {
  setSceneResult(game.state, reply, InnOption.stay);
  addGold(game, -price);
  game.state.interlude = { kind: 'inn' };
}

function moveChoiceCursor(game: Game, message: MessageState, { count }: Choices): void {
  const nudge = (button: number, by: number): void => {
    if (!isRepeated(game, button)) return;
    playSystemSound(game, 'cursorSe');
    message.choiceIndex = wrap(message.choiceIndex + by, count);
  };
  nudge(Button.down, 1);
  nudge(Button.up, -1);
}

function editNumber(game: Game, entry: NumberEntry): void {
  const { digits } = entry;
  const change = Number(isRepeated(game, Button.up)) - Number(isRepeated(game, Button.down));
  let shift = Number(isRepeated(game, Button.right)) - Number(isRepeated(game, Button.left));
  digits[entry.cursor] = wrap(digits[entry.cursor] + change, 10);
  for (let digit = 0; digit <= 9; digit++) {
    if (!isPressed(game, Button['0'] << digit)) continue;
    digits[entry.cursor] = digit;
    shift = 1;
  }
  entry.cursor = wrap(entry.cursor + shift, digits.length);
  if (change !== 0 || shift !== 0) playSystemSound(game, 'cursorSe');
}

/** The arrows work even while the window is still opening or pausing. */
export function handlePromptArrows(game: Game, message: MessageState): void {
  if (message.waitsFor === 'choice' && message.choices) moveChoiceCursor(game, message, message.choices);
  if (message.waitsFor === 'number' && message.numberEntry) editNumber(game, message.numberEntry);
}

function takeChoice(game: Game, { choiceIndex }: MessageState, { cancelOption, innPrice, reply }: Choices): boolean {
  const cancels = answersMessage(game, Button.cancel);
  if (cancels ? cancelOption < 0 : !answersMessage(game, Button.confirm)) return false;
  // Options after the fourth are numbered past the cancel branch.
  const option = cancels ? cancelOption : choiceIndex + Number(choiceIndex >= CANCEL_OPTION);
  const stays = innPrice !== null && option === InnOption.stay;
  if (stays && !canAfford(game)) {
    playSystemSound(game, 'buzzerSe');
    return false;
  }
  playSystemSound(game, cancels ? 'cancelSe' : 'decisionSe');
  if (stays) stayAtInn(game, reply, innPrice);
  else setSceneResult(game.state, reply, option);
  return true;
}

function takeNumber(game: Game, { variableId, digits }: NumberEntry): boolean {
  if (!isPressed(game, Button.confirm)) return false;
  playSystemSound(game, 'decisionSe');
  setVariable(game, variableId, Number(digits.join('')));
  return true;
}

/** Whether the player has just given what the window was waiting for. */
export function takeAnswer(game: Game, message: MessageState): boolean {
  if (message.waitsFor === 'choice' && message.choices) return takeChoice(game, message, message.choices);
  if (message.waitsFor === 'number' && message.numberEntry) return takeNumber(game, message.numberEntry);
  return answersMessage(game, Button.confirm | Button.cancel) || isSkippingMessages(game);
}
