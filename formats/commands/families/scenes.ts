import { asset, choice, flag, group, ids, int, numbered, optional, variant, writtenId } from '../field';
import { layout } from '../layout';
import { idAmount } from '../operands';

export const StartBattle = layout(10710, 'startBattle', {
  troop: idAmount(0, 1, 'troop'),
  /** With `terrain`, the terrain is `setup.terrain`. */
  background: variant(2, { map: {}, image: { file: asset('Backdrop') }, terrain: {} }),
  onEscape: choice(3, ['forbid', 'exitEvent', 'branch'], 'branch'),
  onDefeat: choice(4, ['gameOver', 'branch'], 'branch'),
  firstStrike: flag(5),
  /** 2003 only. The formation counts only with an `image` background. */
  setup: optional(
    6,
    group({
      condition: numbered(6, { none: 0, initiative: 1, back: 2, surround: 3, pincers: 4 }),
      formation: numbered(7, { terrain: 0, loose: 1, tight: 2 }),
      terrain: int(8),
    }),
  ),
});
export const OnVictory = layout(20710, 'onVictory');
export const OnEscape = layout(20711, 'onEscape');
export const OnDefeat = layout(20712, 'onDefeat');
export const EndBattle = layout(20713, 'endBattle');

export const OpenShop = layout(10720, 'openShop', {
  trade: choice(0, ['buyAndSell', 'buy', 'sell']),
  /** Which of the three sets of shopkeeper's terms, from zero. */
  wording: int(1),
  hasBranches: flag(2),
  items: ids(4, 'item'),
});
export const OnTrade = layout(20720, 'onTrade');
export const OnNoTrade = layout(20721, 'onNoTrade');
export const EndShop = layout(20722, 'endShop');

export const ShowInn = layout(10730, 'showInn', {
  /** Which of the two sets of innkeeper's terms, from zero. */
  wording: int(0),
  price: int(1),
  hasBranches: flag(2),
});
export const OnStay = layout(20730, 'onStay');
export const OnNoStay = layout(20731, 'onNoStay');
export const EndInn = layout(20732, 'endInn');

export const EnterName = layout(10740, 'enterName', {
  actor: writtenId(0, 'actor'),
  /** The page of letters shown first, from zero. */
  keyboard: int(1),
  startWithName: flag(2),
});

export const OpenSaveMenu = layout(11910, 'openSaveMenu');
export const OpenMainMenu = layout(11950, 'openMainMenu');
export const GameOver = layout(12420, 'gameOver');
export const ReturnToTitle = layout(12510, 'returnToTitle');

// English 2003 only.
export const OpenLoadMenu = layout(5001, 'openLoadMenu');
export const ExitGame = layout(5002, 'exitGame');
export const ToggleAtbMode = layout(5003, 'toggleAtbMode');
export const ToggleFullscreen = layout(5004, 'toggleFullscreen');
export const OpenVideoOptions = layout(5005, 'openVideoOptions');
