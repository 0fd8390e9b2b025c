import type { Game } from '../../state/game';
import { textOr } from '../../../../formats/lcf';
import { scriptOf } from '../../state/content';

/** What menus say that the database has no term for, or that a game may have left blank. */
const ENGLISH = {
  name: 'Name',
  class: 'Class',
  title: 'Title',
  condition: 'State',
  frontRow: 'Front',
  backRow: 'Back',
  confirm: 'Confirm',
  redo: 'Redo',
  yes: 'Yes',
  no: 'No',
  reallyQuit: 'End the game now?',
  damaged: 'This save is damaged',
  /** Between a stat and what it would become; 12 pixels are kept for it. */
  becomes: '>',
};

const JAPANESE: typeof ENGLISH = {
  name: '名前',
  class: '職業',
  title: '肩書',
  condition: '状態',
  frontRow: '前衛',
  backRow: '後衛',
  confirm: '決定',
  redo: 'やり直し',
  yes: 'はい',
  no: 'いいえ',
  reallyQuit: '終了してよろしいですか？',
  damaged: 'データが壊れています',
  becomes: '→',
};

const SHIFT_JIS = 932;

export function wordsFor(game: Game): typeof ENGLISH {
  const usual = scriptOf(game.content) === SHIFT_JIS ? JAPANESE : ENGLISH;
  const { terms } = game.content.database;
  return {
    ...usual,
    name: textOr(terms.easyrpgName, usual.name),
    class: textOr(terms.easyrpgClass, usual.class),
    title: textOr(terms.easyrpgTitle, usual.title),
    condition: textOr(terms.easyrpgCondition, usual.condition),
    frontRow: textOr(terms.easyrpgFront, usual.frontRow),
    backRow: textOr(terms.easyrpgBack, usual.backRow),
    confirm: textOr(terms.easyrpgConfirm, usual.confirm),
    redo: textOr(terms.easyrpgRedo, usual.redo),
    becomes: textOr(terms.easyrpgEquipmentArrow, usual.becomes),
  };
}
