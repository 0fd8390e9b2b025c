import type { Item } from '../../../../formats/lcf';
import { drawMoney, drawCursor, drawFace, drawText, fillSystemBackground, TextColour, type Painter } from '../../draw';
import { equippedCount, itemById, itemCount } from '../../rules';
import type { Game } from '../../state/game';
import {
  box,
  colourIf,
  drawHelp,
  drawInside,
  drawItemList,
  drawLabelled,
  drawList,
  drawPanel,
  drawPurse,
  HELP_BOX,
  LINE,
  PADDING,
  TEXT_TOP,
} from '../../widgets';
import { drawParty } from './party';
import { idsOnOffer, isGreeting, mostTradable, unitPrice, type ShopScene } from './record';

const WIDE_BOX = box(0, 32, 320, 128);
const NARROW_BOX = box(0, 32, 184, 128);
const OWNED_BOX = box(184, 80, 136, 48);
const GOLD_BOX = box(184, 128, 136, 32);
const SHOPKEEPER_BOX = box(0, 160, 320, 80);
const Face = { left: 8, right: 248, top: 8, room: 72 } as const;
const Choice = { indent: 12, cursorInset: 4 } as const;
const Count = { y: 32, sign: 132, right: 162, cursorX: 146, cursorWidth: 20 } as const;

const SPEECHES = {
  buy: { item: 'shopBuySelect', quantity: 'shopBuyNumber', thanks: 'shopPurchased' },
  sell: { item: 'shopSellSelect', quantity: 'shopSellNumber', thanks: 'shopSold' },
} as const;

export function drawShop(paint: Painter, game: Game, scene: ShopScene): void {
  const { phase, trade } = scene;
  const list = scene.lists[trade];
  const ids = idsOnOffer(game, scene);
  const item = itemById(game, phase === 'item' ? (ids[list.shownIndex] ?? 0) : scene.itemId);
  const isTradable = (itemId: number): boolean => mostTradable(game, trade, itemId) > 0;
  fillSystemBackground(paint);
  drawHelp(paint, HELP_BOX, phase === 'item' && item ? item.description : '');
  drawShopkeeper(paint, scene);
  if (isGreeting(scene)) return drawPanel(paint, WIDE_BOX);
  if (phase === 'item' && trade === 'sell') return drawItemList(paint, WIDE_BOX, list, ids, isTradable);

  if (phase === 'item') drawGoods(paint, scene, isTradable);
  else if (phase === 'quantity' && item) drawQuantity(paint, scene, item);
  else drawPanel(paint, NARROW_BOX);
  drawParty(paint, item, scene.ticks);
  drawOwned(paint, item);
  drawPurse(paint, GOLD_BOX);
}

function linesOf(game: Game, { phase, trade, wording }: ShopScene): string[] {
  const set = ([1, 2, 3] as const)[wording] ?? 1;
  const terms =
    phase === 'greeting' || phase === 'regreeting'
      ? ([phase === 'greeting' ? 'shopGreeting' : 'shopRegreeting', 'shopBuy', 'shopSell', 'shopLeave'] as const)
      : [SPEECHES[trade][phase]];
  return terms.map((term) => game.content.database.terms[`${term}${set}`]);
}

/** The shopkeeper speaks with the face that messages were last given. */
function drawShopkeeper(paint: Painter, scene: ShopScene): void {
  const { faceName, faceId, faceRight, faceFlip } = paint.game.state.system;
  const faceRoom = faceName === '' ? 0 : Face.room;
  const x = faceRight ? 0 : faceRoom;
  drawPanel(paint, SHOPKEEPER_BOX);
  if (isGreeting(scene)) {
    const { index, cursorBlink } = scene.choices;
    const inset = PADDING + Choice.cursorInset;
    const y = SHOPKEEPER_BOX.y + PADDING + (index + 1) * LINE;
    drawCursor(paint, x + inset, y, SHOPKEEPER_BOX.width - 2 * inset - faceRoom, LINE, cursorBlink);
  }
  drawInside(paint, SHOPKEEPER_BOX, () => {
    drawFace(paint, faceName, faceId, faceRight ? Face.right : Face.left, Face.top, faceFlip);
    linesOf(paint.game, scene).forEach((text, line) => {
      drawText(paint, text, x + (line > 0 ? Choice.indent : 0), line * LINE + TEXT_TOP);
    });
  });
}

function drawGoods(paint: Painter, { goods, lists }: ShopScene, isTradable: (itemId: number) => boolean): void {
  drawList(paint, NARROW_BOX, lists.buy, (index, x, y, width) => {
    const item = itemById(paint.game, goods[index] ?? 0);
    if (!item) return;
    const colour = colourIf(isTradable(goods[index]));
    drawText(paint, item.name, x, y, colour);
    drawText(paint, String(item.price), x + width, y, colour, 'right');
  });
}

function drawQuantity(paint: Painter, { quantity, trade }: ShopScene, item: Item): void {
  drawPanel(paint, NARROW_BOX, (width) => {
    const y = Count.y + TEXT_TOP;
    drawCursor(paint, Count.cursorX, Count.y, Count.cursorWidth, LINE, quantity.cursorBlink);
    drawText(paint, item.name, 0, y);
    drawText(paint, 'x', Count.sign, y);
    drawText(paint, String(quantity.value), Count.right, y, TextColour.normal, 'right');
    drawMoney(paint, quantity.value * unitPrice(trade, item), width, y + 2 * LINE);
  });
}

function drawOwned(paint: Painter, item: Item | undefined): void {
  const { game } = paint;
  const { terms } = game.content.database;
  drawPanel(paint, OWNED_BOX, (width) => {
    drawLabelled(paint, terms.possessedItems, item ? itemCount(game, item.id) : 0, TEXT_TOP, width);
    drawLabelled(paint, terms.equippedItems, item ? equippedCount(game, item.id) : 0, LINE + TEXT_TOP, width);
  });
}
