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
