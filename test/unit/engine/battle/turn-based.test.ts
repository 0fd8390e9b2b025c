import { describe, expect, test } from 'vitest';
import { cmd } from '../../../../formats/commands';
import { EnemyActionBasic, EnemyActionConditionType, type EnemyAction } from '../../../../formats/lcf';
import { addItem, hasState, itemCount } from '../../../../engines/rm2k/rules';
import { addState } from '../../../../engines/rm2k/rules/health';
import { getSwitch } from '../../../../engines/rm2k/state/memory';
import { Arena, page, type Setup } from './arena';
import { ANN, Item, OGRE, pattern, Skill, SLIME, State } from './database';

const basic = EnemyActionBasic.values;

/** Ann alone, knowing one skill, at the options of a battle against an ogre. */
function duel(skillId: number, actions?: Partial<EnemyAction>[], setup: Setup = {}): Arena {
  const arena = new Arena({
    troop: [OGRE],
    ...setup,
    edit(database) {
      database.system.party = [ANN];
      if (actions) database.enemies[OGRE - 1].actions = actions.map(pattern);
      setup.edit?.(database);
    },
  });
  arena.ann.skills = [skillId];
  return arena.fight().untilMenu('options');
}

const toCommands = (arena: Arena) => arena.press('confirm').untilMenu('command');
const attack = (arena: Arena) => toCommands(arena).press('confirm', 'confirm').untilMenu('options');
const cast = (arena: Arena) => toCommands(arena).press('down', 'confirm', 'confirm', 'confirm').untilMenu('options');
const defend = (arena: Arena) => toCommands(arena).press('down', 'down', 'confirm').untilMenu('options');

describe('pace', () => {
  test('one enemy is named for 73 ticks, or 33 with the button held', () => {
    const ticksToOptions = (held?: 'shift') => new Arena().fight().hold(held).untilMenu('options').battle.ticks;
    expect([ticksToOptions(), ticksToOptions('shift')]).toEqual([73, 33]);
  });

  test('holding cancel freezes the text', () => {
    const arena = new Arena().fight().ticks(10).hold('cancel').ticks(300);
    expect([arena.menu, arena.told]).toEqual([undefined, ['Slime appears']]);
  });
});

test('a blow is told line by line, and victory brings its rewards', () => {
  const arena = new Arena({ troop: [SLIME] }).fight();
  expect(arena.finish()).toBe('victory');
  expect(arena.told).toEqual([
    'Slime appears',
    'Ann attacks',
    expect.stringMatching(/^Slime \d\d damage$/),
    'Slime dies',
  ]);
  expect(arena.dialogue[0]).toMatch(/Victory\s+40 EXP.*Ann Level 2!\s+Bo Level 2!/s);
  expect(arena.state.party).toMatchObject({ gold: 12, itemIds: [Item.potion], victories: 1, turns: 1 });
});

test('a blow does half the attack, give or take a fifth', () => {
  const damages = Array.from(
    { length: 25 },
    (_, seed) => 500 - attack(duel(Skill.fire, undefined, { seed })).enemies[0].currentHp,
  );
  expect(Math.min(...damages)).toBeGreaterThanOrEqual(24);
  expect(Math.max(...damages)).toBeLessThanOrEqual(36);
  expect(new Set(damages).size).toBeGreaterThan(5);
});

test('a blow meant for the dead goes to the next in line', () => {
  const arena = new Arena({
    troop: [SLIME, OGRE],
    edit: ({ actors }) => (actors[1].initialEquipment.weaponId = Item.sword),
  });
  toCommands(arena.fight().untilMenu('options')).press('confirm', 'confirm', 'confirm', 'confirm').untilMenu('options');
  expect(arena.enemies[0].currentHp).toBe(0);
  expect(arena.enemies[1].currentHp).toBeLessThan(500);
});

describe('skills', () => {
  test('cost points, and do more to the weak', () => {
    const arena = cast(duel(Skill.fire, undefined, { edit: ({ enemies }) => (enemies[1].attributeRanks = [2, 1]) }));
    expect([arena.enemies[0].currentHp, arena.ann.currentSp]).toEqual([440, 15]);
    expect(arena.told.slice(1)).toEqual(['Ann casts fire', 'Ogre 60 damage']);
  });

  test('drain, heal and boost within their limits', () => {
    const drained = duel(Skill.drain);
    drained.ann.currentHp = 50;
    expect([cast(drained).ann.currentHp, drained.enemies[0].currentHp]).toEqual([60, 490]);
    const healed = duel(Skill.heal);
    healed.ann.currentHp = 90;
    expect(cast(healed).told.at(-1)).toBe('Ann HP 10 recovered');
    expect(cast(duel(Skill.rage)).ann.combat.boosts.attack).toBe(60);
  });

  test('put to sleep, which costs turns until it wears off or a blow ends it', () => {
    const arena = cast(duel(Skill.lull, [{ basic: basic.defense }]));
    defend(defend(arena));
    expect(arena.told.slice(1)).toEqual(['Ogre sleeps', 'Ann defends', 'Ann defends', 'Ogre wakes']);
    expect(hasState(attack(cast(arena)).enemies[0], State.sleep)).toBe(false);
  });

  test('are refused without the weapon that they need', () => {
    const arena = duel(Skill.slash);
    arena.ann.equipped[0] = 0;
    expect(toCommands(arena).press('down', 'confirm', 'confirm').menu).toBe('skills');
  });
});

test('an item is used on the ally who is picked', () => {
  const arena = new Arena({ troop: [OGRE] });
  addItem(arena.game, Item.feather, 1);
  addState(arena.game, arena.bo, State.death);
  toCommands(arena.fight().untilMenu('options'))
    .press('up', 'confirm', 'confirm', 'down', 'confirm')
    .untilMenu('options');
  expect([arena.bo.currentHp, itemCount(arena.game, Item.feather)]).toEqual([40, 0]);
});

test('cancelling takes back the last order, and then returns to the options', () => {
  const arena = toCommands(new Arena({ troop: [OGRE] }).fight().untilMenu('options')).press('confirm', 'confirm');
  expect(arena.battle.queue).toEqual([ANN]);
  expect([arena.press('cancel').battle.queue, arena.menu]).toEqual([[], 'command']);
  expect(arena.press('cancel').ticks(10).menu).toBe('options');
});

describe('enemies', () => {
  const fire = { kind: 1, skillId: Skill.fire };

  test('do half as much to one who defends', () => {
    expect([attack(duel(Skill.fire, [fire])).ann.currentHp, defend(duel(Skill.fire, [fire])).ann.currentHp]).toEqual([
      70, 85,
    ]);
  });

  test('take the best rated action whose condition holds, and set its switch', () => {
    const onSecondTurn = { conditionType: EnemyActionConditionType.values.turn, conditionParam2: 2 };
    const arena = duel(Skill.fire, [
      { basic: basic.nothing, rating: 10 },
      { ...fire, ...onSecondTurn, rating: 50, switchOn: true, switchOnId: 4 },
    ]);
    const rounds = [1, 2, 3].map(() => [defend(arena).ann.currentHp, getSwitch(arena.game, 4)]);
    expect(rounds.flat()).toEqual([100, false, 85, true, 85, true]);
  });

  test('transform, and blow themselves up', () => {
    expect(defend(duel(Skill.fire, [{ kind: 2, enemyId: SLIME }])).enemies[0].enemyId).toBe(SLIME);
    const arena = duel(Skill.fire, [{ basic: basic.autodestruction }]);
    expect(arena.finish()).toBe('victory');
    expect(arena.ann.currentHp).toBeLessThanOrEqual(60);
  });

  test('win in the end', () => {
    const arena = duel(Skill.fire, [fire]);
    expect([arena.finish(), arena.dialogue, arena.state.party.defeats]).toEqual(['defeat', ['Defeat'], 1]);
  });
});

test('poison bites on its own turn and outlasts the battle, which weakness does not', () => {
  const arena = new Arena({ edit: ({ enemies }) => (enemies[0].maxHp = 1) });
  for (const id of [State.poison, State.weak]) addState(arena.game, arena.ann, id);
  arena.fight().finish();
  expect([arena.ann.currentHp, hasState(arena.ann, State.poison), hasState(arena.ann, State.weak)]).toEqual([
    93,
    true,
    false,
  ]);
});

test('auto battle heals the wounded with a healer who cannot do much else', () => {
  const arena = duel(Skill.heal, undefined, { edit: ({ skills }) => (skills[Skill.heal - 1].power = 99) });
  let heals = 0;
  arena.press('down');
  for (let round = 0; round < 20; round++) {
    Object.assign(arena.ann, { currentHp: 1, currentSp: 20 });
    arena.enemies[0].currentHp = 500;
    heals += Number(arena.press('confirm').untilMenu('options').ann.currentHp > 1);
  }
  expect(heals).toBeGreaterThan(5);
});

test('the quick get away, the slow lose their round, and some battles allow no try', () => {
  const flee = (arena: Arena) => arena.press('up', 'confirm');
  expect(flee(duel(Skill.fire)).finish()).toBe('escape');
  const slow = flee(duel(Skill.fire, undefined, { edit: ({ enemies }) => (enemies[1].agility = 900) })).untilMenu(
    'options',
  );
  expect([slow.told.at(-1), slow.state.party.turns]).toEqual(['Cornered', 1]);
  expect(flee(duel(Skill.fire, undefined, { request: { canEscape: false } })).ticks(5).menu).toBe('options');
});

test('a page runs once in each turn for which its conditions hold', () => {
  const pages = [
    page({ turn: true }, { turnA: 2, turnB: 1 }, cmd.setVariable({ target: 1, operation: 'add', value: 1 })),
    page({ enemyHp: true }, { enemyHpMax: 85 }, cmd.setVariable({ target: 2, operation: 'add', value: 1 })),
  ];
  const arena = duel(Skill.fire, undefined, { pages });
  const counts = [1, 2, 3, 4].map(() => [cast(arena).variable(1), arena.variable(2)]);
  expect(counts).toEqual([
    [1, 0],
    [1, 0],
    [2, 1],
    [2, 2],
  ]);
});
