import { asset, flag, int, numbered, text, writtenId } from '../field';
import { layout } from '../layout';

/** The first line of a message; each further line is a `MessageLine`. */
export const ShowMessage = layout(10110, 'showMessage', { text: text() });
export const MessageLine = layout(20110, 'messageLine', { text: text() });

export const MessageOptions = layout(10120, 'messageOptions', {
  transparent: flag(0),
  position: numbered(1, { top: 0, middle: 1, bottom: 2 }, { default: 2 }),
  avoidHero: flag(2, { default: true }),
  eventsContinue: flag(3),
});

export const ChangeFace = layout(10130, 'changeFace', {
  file: asset('FaceSet'),
  index: int(0),
  onRight: flag(1),
  flipped: flag(2),
});

/** The option `index` of the branch that the cancel key takes when `cancel` is 5. */
export const CANCEL_OPTION = 4;

export const ShowChoices = layout(10140, 'showChoices', {
  /** The editor's summary, "Yes/No"; what is shown comes from each `ChoiceOption`. */
  summary: text(),
  /** 0 ignores the cancel key, 1 to 4 pick that option, 5 takes the cancel branch. */
  cancel: numbered(0, { ignore: 0, branch: CANCEL_OPTION + 1 }),
});
export const ChoiceOption = layout(20140, 'choiceOption', { text: text(), index: int(0) });
export const EndChoices = layout(20141, 'endChoices');

export const InputNumber = layout(10150, 'inputNumber', {
  digits: int(0, { default: 1 }),
  variable: writtenId(1, 'variable'),
});
