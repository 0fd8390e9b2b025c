import { asset, choice, flag, id, int, optional, variant } from '../field';
import { layout } from '../layout';
import { amount, COMPARISONS, removeUnlessZero } from '../operands';

// These run in a troop's pages. An `enemy` is a member of the troop, counted from zero.

export const ChangeEnemyHp = layout(13110, 'changeEnemyHp', {
  enemy: int(0),
  operation: removeUnlessZero(1),
  amount: variant(
    2,
    { constant: { value: int(3) }, variable: { id: id(3, 'variable') }, percent: { value: int(3) } },
    { plain: 'constant' },
  ),
  canKill: flag(4),
});

export const ChangeEnemySp = layout(13120, 'changeEnemySp', {
  enemy: int(0),
  operation: removeUnlessZero(1),
  amount: amount(2, 3),
});

export const ChangeEnemyState = layout(13130, 'changeEnemyState', {
  enemy: int(0),
  operation: removeUnlessZero(1),
  state: id(2, 'state'),
});

export const RevealEnemy = layout(13150, 'revealEnemy', { enemy: int(0) });
export const ChangeBattleBackground = layout(13210, 'changeBattleBackground', { file: asset('Backdrop') });

export const ShowBattleAnimation = layout(13260, 'showBattleAnimation', {
  animation: id(0, 'animation'),
  /** Negative for the whole side. Enemies count from zero, allies from one. */
  target: int(1),
  wait: flag(2),
  /** 2003 only. */
  onAllies: optional(3, flag(3)),
});

export const BattleIf = layout(13310, 'battleIf', {
  condition: variant(0, {
    switch: { id: id(1, 'switch'), is: choice(2, ['on', 'off'], 'off') },
    variable: { id: id(1, 'variable'), is: choice(4, COMPARISONS), value: amount(2, 3) },
    actorCanAct: { id: id(1, 'actor') },
    enemyCanAct: { enemy: int(1) },
    /** 2003 only. */
    enemyIsTarget: { enemy: int(1) },
    /** 2003 only. */
    actorUsesCommand: { id: id(1, 'actor'), command: id(2, 'battleCommand') },
  }),
  hasElse: flag(5),
});
export const BattleElse = layout(23310, 'battleElse');
export const BattleEndIf = layout(23311, 'battleEndIf');

export const AbortBattle = layout(13410, 'abortBattle');

// 2003 only.
export const CallCommonEvent = layout(1005, 'callCommonEvent', { commonEvent: id(0, 'commonEvent') });

export const ForceFlee = layout(1006, 'forceFlee', {
  who: variant(0, { party: {}, allEnemies: {}, enemy: { index: int(1) } }),
  evenIfSurrounded: flag(2),
});

export const EnableCombo = layout(1007, 'enableCombo', {
  actor: id(0, 'actor'),
  command: id(1, 'battleCommand'),
  times: int(2, { default: 2 }),
});
