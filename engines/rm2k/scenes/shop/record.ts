import type { Item } from '../../../../formats/lcf';
import { itemById, itemCount, maxItemCount } from '../../rules';
import type { Game } from '../../state/game';
import type { SceneRequest } from '../../state/stage';
import type { List, Quantity } from '../../widgets';

export type ShopRequest = Extract<SceneRequest, { kind: 'shop' }>;
export type Trade = 'buy' | 'sell';

export const SHOP_CHOICES = ['buy', 'sell', 'leave'] as const;

export interface ShopScene extends ShopRequest {
  phase: 'greeting' | 'regreeting' | 'item' | 'quantity' | 'thanks';
  trade: Trade;
  /** The item being counted, or that has just changed hands. */
  itemId: number;
  hasTraded: boolean;
  thanksTicksLeft: number;
  ticks: number;
  choices: List;
  lists: Record<Trade, List>;
  quantity: Quantity;
}

export function isGreeting({ phase }: ShopScene): boolean {
  return phase === 'greeting' || phase === 'regreeting';
}

export function idsOnOffer(game: Game, scene: ShopScene): readonly number[] {
  return scene.trade === 'buy' ? scene.goods : game.state.party.itemIds;
}

export function unitPrice(trade: Trade, item: Item): number {
  return trade === 'buy' ? item.price : Math.trunc(item.price / 2);
}

/** How many could change hands: none of what is too expensive, does not fit in the bag, or has no price to sell at. */
export function mostTradable(game: Game, trade: Trade, itemId: number): number {
  const item = itemById(game, itemId);
  if (!item) return 0;
  if (trade === 'sell') return item.price > 0 ? itemCount(game, itemId) : 0;
  const affordable = item.price > 0 ? Math.floor(game.state.party.gold / item.price) : Infinity;
  return Math.min(affordable, maxItemCount(game, item) - itemCount(game, itemId));
}
