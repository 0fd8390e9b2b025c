import { describe, expect, test } from 'vitest';
import { ITEM, play, SWITCH, type Setup } from './harness';
import { itemCount } from '../../../../engines/rm2k/rules';
import { getSwitch } from '../../../../engines/rm2k/state/memory';

function wounded(setup?: Setup) {
  const player = play(setup);
  for (const id of [1, 2, 3]) player.actor(id).currentHp = 40;
  return player;
}
const hitPoints = ({ game }: ReturnType<typeof play>) => game.state.actors.map(({ currentHp }) => currentHp);
const placeOf = ({ game: { state } }: ReturnType<typeof play>) => [state.map.id, state.hero.x, state.hero.y];
const TARGETS = [
  { mapId: 1, x: 1, y: 1, switchId: 0 },
  { mapId: 2, x: 7, y: 8, switchId: SWITCH.arrived },
];

describe('items', () => {
  test('are listed with their counts, under the description of the one chosen', () => {
    expect(
      play({ items: { [ITEM.potion]: 12, [ITEM.relic]: 1 } })
        .command(0)
        .texts(),
    ).toEqual(['Heals', 'Potion', ': 12', 'Relic', ':  1']);
  });

  test('a medicine is used again and again on whoever is chosen, until it runs out', () => {
    const menu = wounded({ items: { [ITEM.potion]: 2 } })
      .command(0)
      .press('confirm down confirm*2');
    expect([hitPoints(menu), menu.lastSound()]).toEqual([[40, 90, 40], 'item']);
    expect([hitPoints(menu.press('confirm')), menu.lastSound()]).toEqual([[40, 90, 40], 'buzzer']);
    expect(menu.press('cancel').texts()).toEqual(['']);
  });

  test('one that would do nothing is not spent', () => {
    const menu = play({ items: { [ITEM.potion]: 1 } })
      .command(0)
      .press('confirm confirm');
    expect([itemCount(menu.game, ITEM.potion), menu.lastSound()]).toEqual([1, 'buzzer']);
  });

  test('one for the whole party offers no choice', () => {
    expect(
      hitPoints(
        wounded({ items: { [ITEM.feast]: 1 } })
          .command(0)
          .press('confirm down confirm'),
      ),
    ).toEqual([50, 50, 50]);
  });

  test('a switch item closes the menu', () => {
    const menu = play({ items: { [ITEM.whistle]: 1 } })
      .command(0)
      .press('confirm');
    expect([menu.scene(), getSwitch(menu.game, SWITCH.whistled), itemCount(menu.game, ITEM.whistle)]).toEqual([
      'map',
      true,
      0,
    ]);
  });

  test.each([{}, { [ITEM.relic]: 1 }, { [ITEM.map]: 1 }])('with %o there is nothing to use', (items) => {
    const menu = play({ items }).command(0).press('confirm');
    expect([menu.top(), menu.lastSound()]).toEqual(['items', 'buzzer']);
  });

  test('a teleport item is spent only once a place is chosen', () => {
    const menu = play({ items: { [ITEM.map]: 1 } });
    menu.game.state.teleportTargets = TARGETS;
    expect(itemCount(menu.command(0).press('confirm cancel').game, ITEM.map)).toBe(1);
    expect([placeOf(menu.press('confirm confirm')), itemCount(menu.game, ITEM.map)]).toEqual([[1, 1, 1], 0]);
  });
});

describe('skills', () => {
  const skillsOfBo = (player = wounded()) => player.command(1).press('down confirm');

  test('cost their user skill points, for as long as there are enough', () => {
    const menu = skillsOfBo().press('confirm confirm up confirm*2');
    expect([hitPoints(menu), menu.actor(2).currentSp, menu.lastSound()]).toEqual([[70, 40, 70], 4, 'buzzer']);
  });

  test('one for the user alone cannot be pointed at another', () => {
    expect(hitPoints(skillsOfBo().press('right confirm down confirm'))).toEqual([40, 70, 40]);
  });

  test('attacks, and escapes with nowhere to go, buzz', () => {
    for (const path of ['down down right', 'down'])
      expect(skillsOfBo().press(`${path} confirm`).lastSound()).toBe('buzzer');
  });

  test('a switch skill closes the menu', () => {
    const menu = skillsOfBo().press('down down confirm');
    expect([menu.scene(), getSwitch(menu.game, SWITCH.signalled), menu.actor(2).currentSp]).toEqual(['map', true, 19]);
  });

  test('escape goes straight to its place', () => {
    const player = play();
    player.game.state.escapeTarget = TARGETS[1];
    skillsOfBo(player).press('down confirm');
    expect([player.scene(), placeOf(player), player.actor(2).currentSp]).toEqual(['map', [2, 7, 8], 17]);
  });

  test('teleport asks where, by the names of the maps, and turns on the switch of that place', () => {
    const player = play();
    player.game.state.teleportTargets = TARGETS;
    expect(skillsOfBo(player).press('down right confirm').texts()).toEqual(['Home', 'Harbour']);
    player.press('right confirm');
    expect([placeOf(player), getSwitch(player.game, SWITCH.arrived), player.actor(2).currentSp]).toEqual([
      [2, 7, 8],
      true,
      16,
    ]);
  });
});
