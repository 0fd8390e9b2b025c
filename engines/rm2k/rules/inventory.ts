import { type Item, ItemType } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { itemById } from './tables';

export const MAX_GOLD = 999_999;
export const MAX_ITEM_COUNT = 99;

export function addGold(game: Game, amount: number): void {
  const { party } = game.state;
  party.gold = clamp(party.gold + amount, 0, MAX_GOLD);
}

/** How many the party carries, not counting those that are worn. */
export function itemCount(game: Game, itemId: number): number {
  const { itemIds, itemCounts } = game.state.party;
  const pile = itemIds.indexOf(itemId);
  return pile < 0 ? 0 : itemCounts[pile];
}

/** How many of the party's equipment slots hold this id. */
export function equippedCount(game: Game, itemId: number): number {
  const { actors, party } = game.state;
  let count = 0;
  for (const actorId of party.party) {
    for (const id of actors[actorId - 1].equipped) if (id === itemId) count++;
  }
  return count;
}

/** Gives items or, with a negative amount, takes them. An id that names no item is ignored. */
export function addItem(game: Game, itemId: number, amount: number): void {
  if (!itemById(game, itemId)) return;
  const { itemIds, itemCounts, itemUsage } = game.state.party;
  const count = clamp(itemCount(game, itemId) + amount, 0, MAX_ITEM_COUNT);
  const pile = itemIds.indexOf(itemId);
  if (pile < 0) {
    if (count === 0) return;
    const place = itemIds.filter((id) => id < itemId).length;
    itemIds.splice(place, 0, itemId);
    itemCounts.splice(place, 0, count);
    itemUsage.splice(place, 0, 0);
  } else if (count === 0) {
    for (const column of [itemIds, itemCounts, itemUsage]) column.splice(pile, 1);
  } else {
    itemCounts[pile] = count;
    // The one that was partly used goes first.
    if (amount < 0) itemUsage[pile] = 0;
  }
}

/** Spends one use of an item. Equipment, and items with no number of uses, last for ever. */
export function spendUse(game: Game, item: Item): void {
  const { itemIds, itemUsage } = game.state.party;
  const pile = itemIds.indexOf(item.id);
  if (pile < 0 || item.uses === 0 || item.type < ItemType.values.medicine) return;
  if (++itemUsage[pile] >= item.uses) addItem(game, item.id, -1);
}
