import { type Item, ItemType } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { itemById } from './tables';

/** A save has one byte for each count. */
const MOST_SAVED_ITEMS = 255;

export function maxItemCount({ content }: Game, item: Item): number {
  return Math.min(MOST_SAVED_ITEMS, item.easyrpgMaxCount < 0 ? content.rules.maxItemCount : item.easyrpgMaxCount);
}

export function addGold(game: Game, amount: number): void {
  const { party } = game.state;
  party.gold = clamp(party.gold + amount, 0, game.content.rules.maxGold);
}

/** Where an item's pile is, or would go, among the rising ids. */
function placeOf(itemIds: readonly number[], itemId: number): number {
  let low = 0;
  for (let high = itemIds.length; low < high;) {
    const middle = (low + high) >> 1;
    if (itemIds[middle] >= itemId) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** How many the party carries, not counting those that are worn. */
export function itemCount(game: Game, itemId: number): number {
  const { itemIds, itemCounts } = game.state.party;
  const pile = placeOf(itemIds, itemId);
  return pile < itemIds.length && itemIds[pile] === itemId ? itemCounts[pile] : 0;
}

/** How many of the party's equipment slots hold this id. */
export function equippedCount(game: Game, itemId: number): number {
  const { actors, party } = game.state;
  let count = 0;
  for (let member = 0; member < party.party.length; member++) {
    const { equipped } = actors[party.party[member] - 1];
    for (let slot = 0; slot < equipped.length; slot++) if (equipped[slot] === itemId) count++;
  }
  return count;
}

/** Gives items or, with a negative amount, takes them. An id that names no item is ignored. */
export function addItem(game: Game, itemId: number, amount: number): void {
  const item = itemById(game, itemId);
  if (!item) return;
  const { itemIds, itemCounts, itemUsage } = game.state.party;
  const pile = placeOf(itemIds, itemId);
  const isHeld = pile < itemIds.length && itemIds[pile] === itemId;
  const count = clamp((isHeld ? itemCounts[pile] : 0) + amount, 0, maxItemCount(game, item));
  if (!isHeld) {
    if (count === 0) return;
    itemIds.splice(pile, 0, itemId);
    itemCounts.splice(pile, 0, count);
    itemUsage.splice(pile, 0, 0);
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
