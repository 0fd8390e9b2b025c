import { addGold, addItem, itemById } from '../../rules';
import { TICKS_PER_SECOND, type Game } from '../../state/game';
import { popScene } from '../../state/stage';
import { setSceneResult } from '../../state/thread';
import {
  accepts,
  advanceCursorBlink,
  cancels,
  confirms,
  createList,
  createQuantity,
  entryCount,
  resizeList,
  updateList,
  updateQuantity,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { drawShop } from './draw';
import {
  idsOnOffer,
  isGreeting,
  mostTradable,
  SHOP_CHOICES,
  unitPrice,
  type ShopRequest,
  type ShopScene,
} from './record';

const THANKS_TICKS = TICKS_PER_SECOND;
const LIST_ROWS = 7;
/** The handlers of the shop command, in order. */
const Outcome = { traded: 0, left: 1 } as const;

export function createShopScene(game: Game, request: ShopRequest): ShopScene {
  const goods = request.goods.filter((itemId) => itemById(game, itemId));
  return {
    ...request,
    goods,
    phase: request.buys && request.sells ? 'greeting' : 'item',
    trade: request.buys ? 'buy' : 'sell',
    itemId: 0,
    hasTraded: false,
    thanksTicksLeft: 0,
    ticks: 0,
    choices: createList(SHOP_CHOICES.length),
    lists: {
      buy: createList(entryCount(goods), { rows: LIST_ROWS }),
      sell: createList(entryCount(game.state.party.itemIds), { rows: LIST_ROWS, columns: 2 }),
    },
    quantity: createQuantity(),
  };
}

function leave(game: Game, scene: ShopScene): void {
  setSceneResult(game.state, scene.reply, scene.hasTraded ? Outcome.traded : Outcome.left);
  popScene(game);
}

function chooseTrade(game: Game, scene: ShopScene): void {
  if (cancels(game)) return leave(game, scene);
  if (!confirms(game)) return;
  accepts(game);
  const choice = SHOP_CHOICES[scene.choices.index];
  if (choice === 'leave') return leave(game, scene);
  scene.trade = choice;
  scene.phase = 'item';
}

function chooseItem(game: Game, scene: ShopScene): void {
  if (cancels(game)) {
    if (scene.buys && scene.sells) scene.phase = 'regreeting';
    else leave(game, scene);
  } else if (confirms(game)) {
    const itemId = idsOnOffer(game, scene)[scene.lists[scene.trade].index] ?? 0;
    const most = mostTradable(game, scene.trade, itemId);
    if (!accepts(game, most > 0)) return;
    Object.assign(scene.quantity, { value: 1, most });
    scene.itemId = itemId;
    scene.phase = 'quantity';
  }
}

function chooseQuantity(game: Game, scene: ShopScene): void {
  const item = itemById(game, scene.itemId);
  updateQuantity(game, scene.quantity);
  if (cancels(game)) {
    scene.phase = 'item';
  } else if (confirms(game) && item) {
    accepts(game);
    const gained = scene.trade === 'buy' ? scene.quantity.value : -scene.quantity.value;
    addGold(game, -gained * unitPrice(scene.trade, item));
    addItem(game, scene.itemId, gained);
    resizeList(scene.lists.sell, entryCount(game.state.party.itemIds));
    scene.hasTraded = true;
    scene.thanksTicksLeft = THANKS_TICKS;
    scene.phase = 'thanks';
  }
}

export const shopScene: SceneBehaviour<ShopScene> = {
  kind: 'shop',
  name: 'shop',
  update(game, scene) {
    const { phase, trade, lists, choices } = scene;
    scene.ticks++;
    updateList(game, lists.buy, phase === 'item' && trade === 'buy');
    updateList(game, lists.sell, phase === 'item' && trade === 'sell');
    if (isGreeting(scene)) {
      updateList(game, choices);
      return chooseTrade(game, scene);
    }
    // The shopkeeper's window never loses the focus, so its cursor pulses on unseen.
    choices.cursorBlink = advanceCursorBlink(choices.cursorBlink);
    if (phase === 'item') chooseItem(game, scene);
    else if (phase === 'quantity') chooseQuantity(game, scene);
    else if (--scene.thanksTicksLeft === 0) scene.phase = 'item';
  },
  draw: drawShop,
};
