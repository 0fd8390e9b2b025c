import { describe, expect, test } from 'vitest';
import { ITEM, play } from './harness';
import { addState } from '../../../../engines/rm2k/rules/health';
import { BACK_ROW, FRONT_ROW } from '../../../../engines/rm2k/state/actor';

const Command = { items: 0, skills: 1, equipment: 2, save: 3, status: 4, row: 5, order: 6, wait: 7, quit: 8 };

describe('the commands', () => {
  test('2000 has five, whatever its database lists', () => {
    expect(play().press('cancel').texts().slice(0, 6)).toEqual([
      'commandItem',
      'commandSkill',
      'menuEquipment',
      'menuSave',
      'menuQuit',
      'gold',
    ]);
  });

  test('2003 has those of its database, in that order, and then Quit', () => {
    const menu = play({ engine: 2003, system: { menuCommands: [5, 99, 1] } }).press('cancel');
    expect(menu.texts().slice(0, 4)).toEqual(['status', 'commandItem', 'menuQuit', 'gold']);
  });

  test('what cannot be done buzzes', () => {
    const forbidden = play();
    forbidden.game.state.system.saveAllowed = false;
    const refused = [
      forbidden.command(Command.save),
      play({ party: [] }).command(Command.items),
      play({ engine: 2003, party: [1] }).command(Command.order),
    ];
    expect(refused.map((menu) => [menu.top(), menu.lastSound()])).toEqual(Array(3).fill(['menu', 'buzzer']));
  });

  test('someone who cannot act cannot open their skills', () => {
    const menu = play();
    addState(menu.game, menu.actor(1), 1);
    expect(menu.command(Command.skills).press('confirm').lastSound()).toBe('buzzer');
    expect(menu.press('down confirm').top()).toBe('skills');
  });

  test('cancel steps back from the party to the commands, then to the map', () => {
    const menu = play().command(Command.skills);
    expect([menu.press('cancel').scene(), menu.press('cancel').scene()]).toEqual(['menu', 'map']);
  });

  test('Wait switches the gauges and its own label', () => {
    const menu = play({ engine: 2003 }).command(Command.wait);
    expect([menu.game.state.system.atbMode, menu.texts()[Command.wait]]).toEqual([1, 'waitOn']);
  });

  test('Row leaves someone in front', () => {
    const menu = play({ engine: 2003, party: [1, 2] })
      .command(Command.row)
      .press('confirm confirm down confirm');
    expect([menu.actor(1).row, menu.actor(2).row]).toEqual([BACK_ROW, FRONT_ROW]);
    expect(menu.press('confirm confirm').actor(1).row).toBe(FRONT_ROW);
  });
});

describe('order', () => {
  const order = () => play({ engine: 2003 }).command(Command.order);

  test('members are picked once each, can be taken back, and move only on Confirm', () => {
    const menu = order().press('down confirm cancel down confirm confirm down confirm down confirm');
    expect(menu.game.state.party.party).toEqual([1, 2, 3]);
    expect(menu.press('confirm').game.state.party.party).toEqual([3, 1, 2]);
    expect(menu.top()).toBe('menu');
  });

  test('Redo starts again', () => {
    const menu = order().press('up confirm up confirm up confirm down confirm');
    expect(menu.texts()).toEqual(['Ann', 'Bo', 'Cy']);
    expect(menu.press('cancel').game.state.party.party).toEqual([1, 2, 3]);
  });
});

describe('equipment', () => {
  const items = { [ITEM.potion]: 1, [ITEM.sword]: 1, [ITEM.greatsword]: 1, [ITEM.buckler]: 1, [ITEM.ring]: 1 };
  const equipment = () => play({ items }).command(Command.equipment).press('confirm');

  test('a slot offers what fits it, and shows what the stats would become', () => {
    const texts = equipment().press('confirm right').texts();
    expect(texts.join(' ')).toContain('attack 10 > 22 defense 10 > 10');
    expect(texts.filter((text) => ['Potion', 'Sword', 'Greatsword', 'Buckler'].includes(text))).toEqual([
      'Sword',
      'Greatsword',
    ]);
  });

  test('a two-handed weapon takes off the shield, and the blank entry takes off the weapon', () => {
    const menu = equipment().press('down confirm confirm up confirm right confirm');
    expect(menu.actor(1).equipped).toEqual([ITEM.greatsword, 0, 0, 0, 0]);
    expect(menu.press('confirm right confirm').actor(1).equipped).toEqual([0, 0, 0, 0, 0]);
    expect(menu.game.state.party.itemIds).toEqual(Object.keys(items).map(Number));
  });

  test('a cursed item stays on', () => {
    const menu = equipment().press('up confirm confirm confirm');
    expect([menu.actor(1).equipped[4], menu.lastSound()]).toEqual([ITEM.ring, 'buzzer']);
  });

  test('left turns to the last member and keeps the slot', () => {
    const menu = equipment().press('down left confirm confirm');
    expect(menu.actor(3).equipped[1]).toBe(ITEM.buckler);
    expect(menu.press('cancel').top()).toBe('menu');
  });
});

test('status shows one member after another, in the words of the game', () => {
  const status = (codePage: number) => play({ engine: 2003, codePage }).command(Command.status).press('confirm');
  expect(status(1252).press('right').texts()).toEqual(expect.arrayContaining(['Bo', 'Front', 'normalStatus', '100']));
  expect(status(932).texts()).toEqual(expect.arrayContaining(['Ann', '前衛']));
});

test('ending the game starts on No, and Yes goes to the title', () => {
  const question = () => play({ engine: 2003 }).command(Command.quit);
  expect([question().press('confirm').top(), question().press('up confirm').top()]).toEqual(['menu', 'title']);
});
