import type { EventPage, EventPageCondition } from '../../../formats/lcf';
import { equippedCount, itemCount } from '../rules';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { compares } from '../state/numbers';
import { maskOfPage } from '../state/watchers';
import { timerSeconds } from './timers';

export function partyOwns(game: Game, itemId: number): boolean {
  return itemCount(game, itemId) > 0 || equippedCount(game, itemId) > 0;
}

function holds(game: Game, condition: EventPageCondition): boolean {
  const { flags } = condition;
  const { rules } = game.content;
  if (flags.switchA && !getSwitch(game, condition.switchAId)) return false;
  if (flags.switchB && !getSwitch(game, condition.switchBId)) return false;
  if (flags.variable) {
    const value = getVariable(game, condition.variableId);
    if (!compares(value, maskOfPage(rules, condition), condition.variableValue)) return false;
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
