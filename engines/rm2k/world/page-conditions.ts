import type { EventPage, EventPageCondition } from '../../../formats/lcf';
import { equippedCount, itemCount } from '../rules';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { timerSeconds } from './timers';

/** The outcomes that satisfy each operator, as bits: less, equal, greater. Pages number them in this order. */
export const COMPARISON_MASKS = { '==': 2, '>=': 6, '<=': 3, '>': 4, '<': 1, '!=': 5 } as const;
const MASK_BY_OPERATOR: readonly number[] = Object.values(COMPARISON_MASKS);
const ANY_OUTCOME = 7;

export function compares(left: number, mask: number, right: number): boolean {
  return (mask & (left < right ? 1 : left === right ? 2 : 4)) !== 0;
}

export function partyOwns(game: Game, itemId: number): boolean {
  return itemCount(game, itemId) + equippedCount(game, itemId) > 0;
}

function holds(game: Game, condition: EventPageCondition): boolean {
  const { flags } = condition;
  const { rules } = game.content;
  if (flags.switchA && !getSwitch(game, condition.switchAId)) return false;
  if (flags.switchB && !getSwitch(game, condition.switchBId)) return false;
  if (flags.variable) {
    const mask = rules.pagesCompareVariables ? MASK_BY_OPERATOR[condition.compareOperator] : COMPARISON_MASKS['>='];
    if (!compares(getVariable(game, condition.variableId), mask ?? ANY_OUTCOME, condition.variableValue)) return false;
  }
  if (flags.item && !partyOwns(game, condition.itemId)) return false;
  if (flags.actor && !game.state.party.party.includes(condition.actorId)) return false;
  if (flags.timer && timerSeconds(game, 0) > condition.timerSec) return false;
  return !(flags.timer2 && rules.has2003Commands && timerSeconds(game, 1) > condition.timer2Sec);
}

/** The last page whose conditions hold, counted from 1; 0 for none. */
export function choosePage(game: Game, pages: readonly EventPage[]): number {
  let page = pages.length;
  while (page > 0 && !holds(game, pages[page - 1].condition)) page--;
  return page;
}
