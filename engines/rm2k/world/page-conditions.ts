import type { EventPage, EventPageCondition } from '../../../formats/lcf';
import { equippedCount, itemCount } from '../rules';
import { defineCache } from '../state/caches';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { compares } from '../state/numbers';
import { markEvents, maskOfPage, type PartyWatch, type Watchers } from '../state/watchers';
import { currentMap } from './grid';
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

// A page's row: which conditions it has, then its two switches, and its variable with a mask and a value.
const HAS_SWITCH_A = 1;
const HAS_SWITCH_B = 2;
const HAS_VARIABLE = 4;
const HAS_OTHERS = 8;
const ROW = 6;

function rowOf({ content }: Game, condition: EventPageCondition): number[] {
  const { flags, switchAId, switchBId, variableId, variableValue } = condition;
  const has =
    (flags.switchA ? HAS_SWITCH_A : 0) |
    (flags.switchB ? HAS_SWITCH_B : 0) |
    (flags.variable ? HAS_VARIABLE : 0) |
    (flags.item || flags.actor || flags.timer || flags.timer2 ? HAS_OTHERS : 0);
  return [has, switchAId, switchBId, variableId, maskOfPage(content.rules, condition), variableValue];
}

/** The conditions of all the map's pages, side by side: following each page's records is mostly waiting for memory. */
export const conditionsOf = defineCache((game: Game) => {
  const { events } = currentMap(game);
  let next = 0;
  return {
    starts: Int32Array.from(events, ({ pages }) => (next += pages.length * ROW) - pages.length * ROW),
    counts: Int32Array.from(events, ({ pages }) => pages.length),
    rows: Int32Array.from(events.flatMap(({ pages }) => pages.flatMap(({ condition }) => rowOf(game, condition)))),
  };
});

/** `choosePage` for an event of the current map, by its index. */
export function duePage(game: Game, index: number, pages: readonly EventPage[]): number {
  const { starts, counts, rows } = conditionsOf(game);
  for (let page = counts[index]; page > 0; page--) {
    const at = starts[index] + (page - 1) * ROW;
    const has = rows[at];
    if (has & HAS_SWITCH_A && !getSwitch(game, rows[at + 1])) continue;
    if (has & HAS_SWITCH_B && !getSwitch(game, rows[at + 2])) continue;
    if (has & HAS_VARIABLE && !compares(getVariable(game, rows[at + 3]), rows[at + 4], rows[at + 5])) continue;
    if (!(has & HAS_OTHERS) || holds(game, pages[page - 1].condition)) return page;
  }
  return 0;
}
