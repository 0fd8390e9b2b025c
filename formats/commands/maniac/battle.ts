import { choice, flag, numbered, writtenId } from '../field';
import { maniacLayout, number } from './operands';

const TARGETS = ['actor', 'member', 'party', 'enemy', 'troop'] as const;

export const SetBattleHook = maniacLayout(3009, 'setBattleHook', {
  hook: numbered(0, { gauge: 0, popup: 1, action: 2, state: 3, stat: 4 }),
  /** 0 takes the hook away. */
  commonEvent: number(1, 2, { refers: 'commonEvent', default: 0 }),
  /** The first of six. */
  variable: writtenId(3, 'variable'),
});

export const ChangeGauge = maniacLayout(3010, 'changeGauge', {
  target: choice(0, TARGETS),
  /** An actor's id, or a place in the party or troop from 0. */
  id: number(1, 2),
  operation: choice(3, ['set', 'add', 'subtract']),
  amount: number(5, 6),
  percent: flag(4),
});

export const ChangeBattleOptions = maniacLayout(3011, 'changeBattleOptions', {
  row: flag(0, { inverted: true, default: true }),
  fight: flag(1, { bit: 0, inverted: true, default: true }),
  auto: flag(1, { bit: 1, inverted: true, default: true }),
  escape: flag(1, { bit: 2, inverted: true, default: true }),
  win: flag(1, { bit: 3 }),
  lose: flag(1, { bit: 4 }),
});

export const GetBattleInfo = maniacLayout(3012, 'getBattleInfo', {
  target: choice(0, TARGETS),
  id: number(2, 3),
  /** For a whole side, the first three are its members, those alive, and those who can act. */
  what: numbered(1, { boosts: 0, states: 1, attributes: 2, other: 3 }),
  into: writtenId(4, 'variable'),
});
