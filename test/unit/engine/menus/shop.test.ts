import { expect, test } from 'vitest';
import { ITEM, play, type Setup } from './harness';
import { itemCount } from '../../../../engines/rm2k/rules';
import { block, cmd } from '../../../../formats/commands';

function shop(setup: Setup = {}, trade: 'buyAndSell' | 'buy' | 'sell' = 'buyAndSell') {
  const items = [ITEM.potion, 999, ITEM.feast, ITEM.relic];
  const opening = block.shop({ trade, wording: 1, items }, { trade: cmd.gameOver(), noTrade: cmd.openMainMenu() });
  return play({ gold: 200, ...setup, opening });
}

test('the keeper speaks in the chosen wording, and greets differently the second time', () => {
  const visit = shop();
  expect(visit.texts()).toEqual(['', 'shopGreeting2', 'shopBuy2', 'shopSell2', 'shopLeave2']);
  expect(visit.press('confirm').texts().join(' ')).toContain('shopBuySelect2 Potion 15 Feast 500 Relic 0');
  expect(visit.press('cancel').texts()).toContain('shopRegreeting2');
});

test('arrows count in ones and tens, up to what the party can pay for', () => {
  const visit = shop().press('confirm confirm up up left confirm');
  expect([itemCount(visit.game, ITEM.potion), visit.game.state.party.gold]).toEqual([12, 20]);
});

test('what is too dear buzzes, and what is free fills the bag and no more', () => {
  const visit = shop({ items: { [ITEM.relic]: 95 } }).press('confirm down confirm');
  expect(visit.lastSound()).toBe('buzzer');
  expect(itemCount(visit.press('down confirm up confirm').game, ITEM.relic)).toBe(99);
  expect(visit.hold(60).press('confirm').lastSound()).toBe('buzzer');
});

test('the thanks last one second, whatever is pressed', () => {
  const visit = shop().press('confirm confirm').hold(1, 'confirm');
  expect(visit.hold(59, 'cancel').texts()).toContain('shopPurchased2');
  expect(visit.hold(1).texts()).toContain('shopBuySelect2');
});

test('selling pays half, rounded down, and things without a price cannot be sold', () => {
  const visit = shop({ items: { [ITEM.potion]: 3, [ITEM.relic]: 1 } }, 'sell')
    .press('confirm up confirm')
    .hold(60);
  expect([visit.game.state.party.gold, visit.game.state.party.itemIds]).toEqual([221, [ITEM.relic]]);
  expect(visit.press('confirm').lastSound()).toBe('buzzer');
});

test('the event goes on in the branch for a trade, or for none', () => {
  expect(shop({}, 'buy').press('confirm confirm').hold(60).press('cancel').hold(2).scene()).toBe('gameover');
  expect(shop({}, 'buy').press('confirm cancel cancel').hold(2).scene()).toBe('menu');
  expect(shop().press('up confirm').hold(2).scene()).toBe('menu');
});
