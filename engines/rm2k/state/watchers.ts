import type { EventPageCondition } from '../../../formats/lcf';
import { defineCache } from './caches';
import type { Game } from './game';
import { compares, COMPARISON_MASKS } from './numbers';
import type { Rules } from './rules';
import { mapDataOf } from './current-map';

type Cells = Uint8Array | Int32Array;

/** One comparison that pages make, and the indices of their events. */
interface Watch {
  mask: number;
  value: number;
  events: number[];
}

/** What the pages of the current map ask of the switches, or of the variables. */
export interface WatchList {
  byId: (Watch[] | undefined)[];
  /** The watched ids, rising, and room for their values before a write to a range. */
  ids: Int32Array;
  before: Int32Array;
}

/** One question that pages ask about an item, an actor or a timer, and the indices of their events. */
export interface PartyWatch {
  kind: 'item' | 'actor' | 'timer' | 'timer2';
  /** The id, or the seconds. */
  value: number;
  /** At the last refresh; null before the first. */
  held: boolean | null;
  events: number[];
}

/** Which events of the current map must look at their pages again when something changes. */
export interface Watchers {
  switches: WatchList;
  variables: WatchList;
  /** By id: 1 if a write has to be reported. Read them through `writeFlagsOf`. */
  switchFlags: Uint8Array;
  variableFlags: Uint8Array;
  /** Nothing reports which item, member or timer changed, so every refresh asks each of these again. */
  party: PartyWatch[];
  /** The first `markedCount` are the events to check; `isMarked` keeps them from being listed twice. */
  marked: Int32Array;
  markedCount: number;
  isMarked: Uint8Array;
}

const MASK_BY_OPERATOR: readonly number[] = Object.values(COMPARISON_MASKS);
const ANY_OUTCOME = 7;
const DENSE_IDS = 100_000;

/** How a page compares its variable. */
export function maskOfPage(rules: Rules, { compareOperator }: EventPageCondition): number {
  return rules.pagesCompareVariables ? (MASK_BY_OPERATOR[compareOperator] ?? ANY_OUTCOME) : COMPARISON_MASKS['>='];
}

function watchParty(watches: Map<string, PartyWatch>, condition: EventPageCondition, eventIndex: number): void {
  const { flags, itemId, actorId, timerSec, timer2Sec } = condition;
  const add = (kind: PartyWatch['kind'], value: number): void => {
    const found = watches.get(`${kind} ${value}`) ?? { kind, value, held: null, events: [] };
    found.events.push(eventIndex);
    watches.set(`${kind} ${value}`, found);
  };
  if (flags.item) add('item', itemId);
  if (flags.actor) add('actor', actorId);
  if (flags.timer) add('timer', timerSec);
  if (flags.timer2) add('timer2', timer2Sec);
}

/** Watches by id, and then by their comparison, so that pages which ask the same share one. */
type Draft = Map<number, Map<number, Watch>>;

function watch(draft: Draft, id: number, mask: number, value: number, eventIndex: number): void {
  if (id < 1) return;
  const watches = draft.get(id) ?? new Map<number, Watch>();
  const key = value * (ANY_OUTCOME + 1) + mask;
  const found = watches.get(key) ?? { mask, value, events: [] };
  if (found.events.at(-1) !== eventIndex) found.events.push(eventIndex);
  draft.set(id, watches.set(key, found));
}

function listOf(draft: Draft): WatchList {
  const ids = Int32Array.from(draft.keys()).sort();
  // Sized at once, as V8 turns an array that is given a far index into a hash table.
  const byId: WatchList['byId'] = new Array(Math.min(ids.at(-1) ?? 0, DENSE_IDS) + 1);
  for (const [id, watches] of draft) byId[id] = [...watches.values()];
  return { byId, ids, before: new Int32Array(ids.length) };
}

function flagsFor(game: Game, { ids }: WatchList, cells: Cells): Uint8Array {
  const flags = new Uint8Array(cells.length).fill(game.wiring.probe?.wrote ? 1 : 0);
  // There is no id 0, so a write to it takes the slow way, which ignores it.
  for (const id of [0, ...ids]) flags[id] = 1;
  return flags;
}

export const watchersOf = defineCache((game: Game): Watchers => {
  const { rules } = game.content;
  const events = mapDataOf(game)?.events ?? [];
  const bySwitch: Draft = new Map();
  const byVariable: Draft = new Map();
  const party = new Map<string, PartyWatch>();
  events.forEach(({ pages }, index) => {
    for (const { condition } of pages) {
      const { flags, switchAId, switchBId, variableId, variableValue } = condition;
      if (flags.switchA) watch(bySwitch, switchAId, COMPARISON_MASKS['!='], 0, index);
      if (flags.switchB) watch(bySwitch, switchBId, COMPARISON_MASKS['!='], 0, index);
      if (flags.variable) watch(byVariable, variableId, maskOfPage(rules, condition), variableValue, index);
      watchParty(party, condition, index);
    }
  });
  const [switches, variables] = [listOf(bySwitch), listOf(byVariable)];
  return {
    switches,
    variables,
    switchFlags: flagsFor(game, switches, game.state.switches),
    variableFlags: flagsFor(game, variables, game.state.variables),
    party: [...party.values()],
    // Which events were marked is lost with the cache, so all of them are.
    marked: Int32Array.from(events.keys()),
    markedCount: events.length,
    isMarked: new Uint8Array(events.length).fill(1),
  };
});

function fitFlags(game: Game, watchers: Watchers): void {
  watchers.switchFlags = flagsFor(game, watchers.switches, game.state.switches);
  watchers.variableFlags = flagsFor(game, watchers.variables, game.state.variables);
}

/** The watchers, with a flag for every stored switch and variable. */
export function writeFlagsOf(game: Game): Watchers {
  const watchers = watchersOf(game);
  const { switches, variables } = game.state;
  const { switchFlags, variableFlags } = watchers;
  if (switchFlags.length !== switches.length || variableFlags.length !== variables.length) fitFlags(game, watchers);
  return watchers;
}

export function markEvents(watchers: Watchers, indices: readonly number[]): void {
  const { isMarked, marked } = watchers;
  for (let at = 0; at < indices.length; at++) {
    const index = indices[at];
    if (isMarked[index]) continue;
    isMarked[index] = 1;
    marked[watchers.markedCount++] = index;
  }
}

/** Puts the marked events in map order. */
export function sortMarked({ marked, markedCount, isMarked }: Watchers): void {
  if (markedCount * markedCount > isMarked.length * 4) {
    let place = 0;
    for (let index = 0; place < markedCount; index++) if (isMarked[index]) marked[place++] = index;
    return;
  }
  // A few, and mostly in order: a call of `sort` would cost more than the whole refresh.
  for (let at = 1; at < markedCount; at++) {
    const index = marked[at];
    let place = at;
    for (; place > 0 && marked[place - 1] > index; place--) marked[place] = marked[place - 1];
    marked[place] = index;
  }
}

/** Asks for a refresh if an id is watched, and marks the events for which its new value changes a comparison. */
export function reportChange(game: Game, list: WatchList, id: number, before: number, after: number): void {
  const watches = list.byId[id];
  if (!watches) return;
  game.state.map.needsRefresh = true;
  if (before === after) return;
  for (let at = 0; at < watches.length; at++) {
    const { mask, value, events } = watches[at];
    if (compares(before, mask, value) !== compares(after, mask, value)) markEvents(watchersOf(game), events);
  }
}

function firstFrom(ids: Int32Array, from: number): number {
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = (low + high) >> 1;
    if (ids[middle] >= from) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Keeps the watched values of a range that is about to be written. False if there are none. */
export function noteWatched({ ids, before }: WatchList, cells: Cells, from: number, to: number): boolean {
  const first = firstFrom(ids, from);
  let at = first;
  for (; at < ids.length && ids[at] <= to; at++) before[at] = cells[ids[at]];
  return at > first;
}

/** Reports what has changed since `noteWatched`. */
export function reportWatched(game: Game, list: WatchList, cells: Cells, from: number, to: number): void {
  const { ids, before } = list;
  game.state.map.needsRefresh = true;
  for (let at = firstFrom(ids, from); at < ids.length && ids[at] <= to; at++) {
    if (before[at] !== cells[ids[at]]) reportChange(game, list, ids[at], before[at], cells[ids[at]]);
  }
}
