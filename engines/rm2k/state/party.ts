/** The party and what it carries, shaped like the save file's inventory record. */
export interface PartyState {
  /** Actor ids, leader first. */
  party: number[];
  /** Ascending; `itemCounts` and `itemUsage` run alongside it. */
  itemIds: number[];
  itemCounts: number[];
  /** Uses spent of the item on top of each pile. */
  itemUsage: number[];
  gold: number;
  battles: number;
  defeats: number;
  escapes: number;
  victories: number;
  /** Turns of the current battle, or of the last one. */
  turns: number;
  steps: number;
}

export function partyOf(party: number[]): PartyState {
  const record = { battles: 0, defeats: 0, escapes: 0, victories: 0, turns: 0, steps: 0 };
  return { party, itemIds: [], itemCounts: [], itemUsage: [], gold: 0, ...record };
}
