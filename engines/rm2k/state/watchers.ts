import type { EventPageCondition } from '../../../formats/lcf';
import { defineCache } from './caches';
import type { Game } from './game';

/** Which events of the current map must look at their pages again when something changes. */
export interface Watchers {
  /** By id: the indices of the events whose conditions read it. */
  bySwitch: (number[] | undefined)[];
  byVariable: (number[] | undefined)[];
  /** By id, for the ids in the database: 1 if a write has to be reported. Kept flat for the script runner. */
  switchFlags: Uint8Array;
  variableFlags: Uint8Array;
  /** Events that read items, the party or a timer. Every refresh checks them. */
  always: number[];
  /** The first `markedCount` are the events to check; `isMarked` keeps them from being listed twice. */
  marked: Int32Array;
  markedCount: number;
  isMarked: Uint8Array;
}

function watch(lists: (number[] | undefined)[], flags: Uint8Array, id: number, eventIndex: number): void {
  if (id < 1) return;
  const list = (lists[id] ??= []);
  if (list.at(-1) !== eventIndex) list.push(eventIndex);
  flags[id] = 1;
}

function readsParty({ flags }: EventPageCondition): boolean {
  return flags.item || flags.actor || flags.timer || flags.timer2;
}

export const watchersOf = defineCache((game: Game): Watchers => {
  const { database, maps } = game.content;
  const events = maps.get(game.state.map.id)?.events ?? [];
  const reportsAll = game.wiring.probe?.wrote ? 1 : 0;
  const watchers: Watchers = {
    bySwitch: [],
    byVariable: [],
    switchFlags: new Uint8Array(database.switches.length + 1).fill(reportsAll),
    variableFlags: new Uint8Array(database.variables.length + 1).fill(reportsAll),
    always: [],
    // Which events were marked is lost with the cache, so all of them are.
    marked: Int32Array.from(events.keys()),
    markedCount: events.length,
    isMarked: new Uint8Array(events.length).fill(1),
  };
  events.forEach(({ pages }, index) => {
    for (const { condition } of pages) {
      const { flags, switchAId, switchBId, variableId } = condition;
      if (flags.switchA) watch(watchers.bySwitch, watchers.switchFlags, switchAId, index);
      if (flags.switchB) watch(watchers.bySwitch, watchers.switchFlags, switchBId, index);
      if (flags.variable) watch(watchers.byVariable, watchers.variableFlags, variableId, index);
    }
    if (pages.some(({ condition }) => readsParty(condition))) watchers.always.push(index);
  });
  return watchers;
});

export function markEvents(watchers: Watchers, indices: readonly number[]): void {
  for (const index of indices) {
    if (watchers.isMarked[index]) continue;
    watchers.isMarked[index] = 1;
    watchers.marked[watchers.markedCount++] = index;
  }
}
