import { describe, expect, test } from 'vitest';
import { create, SaveActor, Terrain } from '../../../../formats/lcf';
import * as rules from '../../../../engines/rm2k/rules';
import { expForLevel, gainExp, setLevel } from '../../../../engines/rm2k/rules/experience';
import { addState, changeHp, removeState } from '../../../../engines/rm2k/rules/health';
import { applyAttributes } from '../../../../engines/rm2k/rules/potency';
import { fillPlaceholders } from '../../../../engines/rm2k/rules/wording';
import { Slot } from '../../../../engines/rm2k/state/actor';
import { getSwitch } from '../../../../engines/rm2k/state/memory';
import { Arena } from './arena';
import { Attribute, Item, Skill, State } from './database';

describe('experience', () => {
  test.each([
    [2000, [0, 30, 84, 172, 307]],
    [2003, [0, 60, 150, 270, 420]],
  ] as const)('follows the curve of %i', (engine, totals) => {
    const { game, ann } = new Arena({ engine });
    expect([1, 2, 3, 4, 5].map((level) => expForLevel(game, ann, level))).toEqual(totals);
  });

  test('levels go up with their skills, and come down without losing them', () => {
    const { game, ann } = new Arena();
    expect(gainExp(game, ann, 100)).toEqual({ level: 3, skillIds: [Skill.raise] });
    gainExp(game, ann, -60);
    expect([ann.level, ann.exp, ann.skills]).toEqual([2, 40, [Skill.fire, Skill.heal, Skill.raise]]);
  });

  test('stops at the last level of the edition', () => {
    const { game, ann } = new Arena();
    setLevel(game, ann, 200);
    expect([ann.level, rules.nextLevelExp(game, ann)]).toEqual([50, undefined]);
  });
});

describe('equipment', () => {
  test('a two-handed weapon sends the shield back to the bag, as the preview said', () => {
    const { game, ann } = new Arena();
    rules.changeEquipment(game, ann, Slot.shield, Item.shield);
    expect(rules.statWith(game, ann, 'defense', Slot.weapon, Item.axe)).toBe(20);
    expect(rules.statOf(game, ann, 'defense')).toBe(30);

    rules.changeEquipment(game, ann, Slot.weapon, Item.axe);

    expect(ann.equipped).toEqual([Item.axe, 0, 0, 0, 0]);
    expect(game.state.party.itemIds).toEqual([Item.sword, Item.shield]);
    expect(rules.statOf(game, ann, 'attack')).toBe(90);
  });

  test('goes by the list of users, where a missing entry means yes', () => {
    const { game, actor, item } = new Arena();
    expect([1, 2, 3].map((id) => rules.canEquip(game, actor(id), item(Item.boots)))).toEqual([true, false, true]);
    expect(rules.canEquip(game, actor(2), item(Item.shield))).toBe(false);
  });

  test('in 2003 can impose a state, which no cure lifts while it is worn', () => {
    const { game, ann } = new Arena({ engine: 2003 });
    rules.changeEquipment(game, ann, Slot.accessory, Item.cursedRing);
    rules.fullHeal(game, ann);
    expect(rules.hasState(ann, State.poison)).toBe(true);
    rules.changeEquipment(game, ann, Slot.accessory, 0);
    expect(rules.hasState(ann, State.poison)).toBe(false);
  });
});

describe('states', () => {
  test('halve a stat, equipment included', () => {
    const { game, ann } = new Arena();
    addState(game, ann, State.weak);
    expect(rules.statOf(game, ann, 'attack')).toBe(30);
  });

  test('death drives out the others, and its cure leaves one hit point', () => {
    const { game, ann } = new Arena();
    addState(game, ann, State.poison);
    changeHp(game, ann, -999, true);
    expect([rules.hasState(ann, State.poison), addState(game, ann, State.weak)]).toEqual([false, false]);
    expect(changeHp(game, ann, 50, true)).toBe(0);
    removeState(game, ann, State.death);
    expect(ann.currentHp).toBe(1);
  });

  test('poison hurts on every fourth step and never kills', () => {
    const { game, ann } = new Arena();
    addState(game, ann, State.poison);
    ann.currentHp = 5;
    const walked = Array.from({ length: 8 }, () => {
      game.state.party.steps++;
      return rules.applyStepStates(game) ? ann.currentHp : null;
    });
    expect(walked).toEqual([null, null, null, 2, null, null, null, 1]);
  });
});

test('harmful ground spares those in the right boots', () => {
  const { game, ann, bo } = new Arena();
  rules.changeEquipment(game, ann, Slot.accessory, Item.boots);
  expect(rules.applyTerrainDamage(game, create(Terrain, { damage: 6 }))).toBe(true);
  expect([ann.currentHp, bo.currentHp]).toEqual([100, 74]);
});

test.each([
  [2000, [0, 1], 600],
  [2000, [2, 4], 100],
  [2003, [2, 4], 100],
  [2003, [3, 3], 25],
] as const)('in %i, attribute ranks %j make 100 into %i', (engine, ranks, expected) => {
  const { game, ann } = new Arena({ engine, edit: ({ actors }) => (actors[0].attributeRanks = [...ranks]) });
  expect(applyAttributes(game, 100, ann, [Attribute.blade, Attribute.fire])).toBe(expected);
});

describe('using things from the menu', () => {
  test('a potion is spent only when it helps, and lasts for its uses', () => {
    const { game, ann, item } = new Arena();
    rules.addItem(game, Item.potion, 1);
    expect(rules.useItem(game, item(Item.potion), ann)).toBe(false);
    ann.currentHp = 10;
    rules.useItem(game, item(Item.potion), ann);
    expect([ann.currentHp, rules.itemCount(game, Item.potion)]).toEqual([40, 1]);
    rules.useItem(game, item(Item.potion), ann);
    expect([ann.currentHp, rules.itemCount(game, Item.potion)]).toEqual([70, 0]);
  });

  test('the dead need a revival, by item or by skill', () => {
    const { game, ann, bo, item, skill } = new Arena();
    changeHp(game, bo, -999, true);
    expect(rules.useItem(game, item(Item.potion), bo)).toBe(false);
    expect(rules.useItem(game, item(Item.feather), ann)).toBe(false);
    expect([rules.useItem(game, item(Item.feather), bo), bo.currentHp]).toEqual([true, 40]);
    changeHp(game, bo, -999, true);
    expect([rules.useSkill(game, skill(Skill.raise), ann, bo), bo.currentHp]).toEqual([true, 40]);
  });

  test('books teach once and seeds add for good', () => {
    const { game, bo, item } = new Arena();
    expect([1, 2].map(() => rules.useItem(game, item(Item.tome), bo))).toEqual([true, false]);
    rules.useItem(game, item(Item.seed), bo);
    expect([bo.skills, rules.statOf(game, bo, 'maxHp'), rules.statOf(game, bo, 'agility')]).toEqual([
      [Skill.lull],
      85,
      52,
    ]);
  });

  test('a skill is paid for when it works, at half price with the right armour', () => {
    const { game, ann, bo, skill } = new Arena();
    expect([rules.useSkill(game, skill(Skill.heal), ann, bo), ann.currentSp]).toEqual([false, 20]);
    rules.changeEquipment(game, ann, Slot.accessory, Item.boots);
    bo.currentHp = 1;
    rules.useSkill(game, skill(Skill.heal), ann, bo);
    expect([bo.currentHp, ann.currentSp]).toEqual([26, 18]);
    rules.useSkill(game, skill(Skill.signal), ann);
    expect(getSwitch(game, 9)).toBe(true);
  });

  test('skills need their occasion, and a voice', () => {
    const { game, ann, skill } = new Arena();
    const usable = () => [Skill.fire, Skill.heal, Skill.warp].map((id) => rules.canUseSkill(game, ann, skill(id)));
    expect(usable()).toEqual([false, true, false]);
    game.state.teleportTargets.push({ mapId: 1, x: 0, y: 0, switchId: 0 });
    expect(usable()).toEqual([false, true, true]);
    addState(game, ann, State.silence);
    expect(usable()).toEqual([false, false, false]);
  });
});

test('an actor comes back from a save as it went in, with what is unchanged left to the database', () => {
  const { game, ann } = new Arena({ engine: 2003 });
  setLevel(game, ann, 7);
  addState(game, ann, State.poison);
  ann.title = 'Knight';
  const saved = create(SaveActor, rules.actorToSave(game, ann), 2003);
  expect([saved.name, saved.title, saved.spriteName]).toEqual(['\x01', 'Knight', '']);
  expect(rules.actorFromSave(game, saved)).toEqual(ann);
});

test('blanks in terms are filled once, and unknown ones are left', () => {
  expect(fillPlaceholders('%S hits %o for %V%% %U', { S: '%O', O: 'Bo', V: 3 })).toBe('%O hits Bo for 3% %U');
});
