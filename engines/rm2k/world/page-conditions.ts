import type { EventPage, EventPageCondition } from '../../../formats/lcf';
import { equippedCount, itemCount } from '../rules';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { compares } from '../state/numbers';
import { markEvents, maskOfPage, type PartyWatch, type Watchers } from '../state/watchers';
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
  return !(flags.timer2 && rules.hasSecondTimer && timerSeconds(game, 1) > condition.timer2Sec);
}

function partyWatchHolds(game: Game, { kind, value }: PartyWatch): boolean {
  if (kind === 'item') return partyOwns(game, value);
  if (kind === 'actor') return game.state.party.party.includes(value);
  return timerSeconds(game, kind === 'timer' ? 0 : 1) <= value;
}

/** Marks the events whose conditions on items, the party or a timer have changed since the last call. */
export function markPartyWatchers(game: Game, watchers: Watchers): void {
  const { party } = watchers;
  for (let at = 0; at < party.length; at++) {
    const held = partyWatchHolds(game, party[at]);
    if (held !== party[at].held) markEvents(watchers, party[at].events);
    party[at].held = held;
  }
}

/** The last page whose conditions hold, counted from 1; 0 for none. */
export function choosePage(game: Game, pages: readonly EventPage[]): number {
  let page = pages.length;
  while (page > 0 && !holds(game, pages[page - 1].condition)) page--;
  return page;
}
