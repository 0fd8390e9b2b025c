import { fillSystemBackground } from '../../draw';
import { canUseItem, itemById } from '../../rules';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import {
  box,
  cancels,
  confirms,
  createList,
  drawHelp,
  drawItemList,
  entryCount,
  HELP_BOX,
  resizeList,
  updateList,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { beginUse } from './begin-use';
import type { MenuUse } from './use';

export interface ItemsScene {
  kind: 'items';
  list: List;
}

const LIST_BOX = box(0, 32, 320, 208);

export function createItemsScene(game: Game): ItemsScene {
  return { kind: 'items', list: createList(entryCount(game.state.party.itemIds), { rows: 12, columns: 2 }) };
}

function useAt(game: Game, index: number): MenuUse {
  return { kind: 'item', id: game.state.party.itemIds[index] ?? 0 };
}

function isUsable(game: Game, itemId: number): boolean {
  const item = itemById(game, itemId);
  return item !== undefined && canUseItem(game, item);
}

export const itemsScene: SceneBehaviour<ItemsScene> = {
  kind: 'items',
  name: 'menu',
  resume: (game, { list }) => resizeList(list, entryCount(game.state.party.itemIds)),
  update(game, { list }) {
    updateList(game, list);
    const use = useAt(game, list.index);
    if (cancels(game)) popScene(game);
    else if (confirms(game)) beginUse(game, use, isUsable(game, use.id));
  },
  draw(paint, game, { list }) {
    fillSystemBackground(paint);
    drawHelp(paint, HELP_BOX, itemById(game, useAt(game, list.shownIndex).id)?.description ?? '');
    drawItemList(paint, LIST_BOX, list, game.state.party.itemIds, (itemId) => isUsable(game, itemId));
  },
};
