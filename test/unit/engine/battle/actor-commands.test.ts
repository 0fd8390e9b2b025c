import { expect, test } from 'vitest';
import { cmd } from '../../../../formats/commands';
import { battleCommandsOf, hasState, itemCount, statOf } from '../../../../engines/rm2k/rules';
import { getVariable } from '../../../../engines/rm2k/state/memory';
import { Arena } from './arena';
import { ANN, BO, Command, CY, Item, Skill, State } from './database';

const party = { kind: 'party' } as const;

test('gold stays between nothing and 999,999', () => {
  const arena = new Arena();
  expect(arena.run(cmd.changeGold({ amount: 2_000_000 })).state.party.gold).toBe(999_999);
  expect(arena.run(cmd.changeGold({ operation: 'remove', amount: 999_990 })).state.party.gold).toBe(9);
  expect(arena.run(cmd.changeGold({ operation: 'remove', amount: 10 })).state.party.gold).toBe(0);
});

test('items pile up to 99 in order of id; a negative count or an unknown item does nothing', () => {
  const { state } = new Arena().run(
    cmd.changeItems({ item: Item.potion, amount: 150 }),
    cmd.changeItems({ item: Item.axe, amount: 3 }),
    cmd.changeItems({ item: Item.axe, operation: 'remove', amount: 1 }),
    cmd.changeItems({ item: Item.axe, amount: -1 }),
    cmd.changeItems({ item: 500, amount: 1 }),
  );
  expect(state.party).toMatchObject({ itemIds: [Item.axe, Item.potion], itemCounts: [2, 99] });
});

test('actors join once and leave, and the hero looks like the leader', () => {
  const { state, warnings } = new Arena().run(
    cmd.changeActorSprite({ actor: BO, file: 'Knights', index: 2 }),
    cmd.changeParty({ actor: CY }),
    cmd.changeParty({ actor: CY }),
    cmd.changeParty({ actor: ANN, operation: 'remove' }),
    cmd.changeParty({ actor: 40 }),
  );
  expect(state.party.party).toEqual([BO, CY]);
  expect(state.hero).toMatchObject({ spriteName: 'Knights', spriteId: 2 });
  expect(warnings).toEqual([expect.stringContaining('no actor 40')]);
});

test('experience raises levels, and can say so', () => {
  const { ann, bo, dialogue } = new Arena().run(cmd.changeExp({ actors: party, amount: 84, showMessage: true }));
  expect([ann.level, bo.level]).toEqual([3, 3]);
  expect(dialogue).toEqual([expect.stringMatching(/Ann Level 3!\s+raise learned\s+Bo Level 3!/)]);
});

test('a change of level moves experience along, and caps hit points on the way down', () => {
  const arena = new Arena().run(cmd.changeLevel({ actors: ANN, amount: 3 }), cmd.fullHeal({ actors: ANN }));
  expect(arena.ann).toMatchObject({ level: 4, exp: 172, currentHp: 130 });
  arena.run(cmd.changeLevel({ actors: ANN, operation: 'remove', amount: 2 }));
  expect(arena.ann).toMatchObject({ level: 2, exp: 30, currentHp: 110 });
  expect(arena.dialogue).toEqual([]);
});

test('stats change for the actor that a variable names', () => {
  const actors = { kind: 'variable', id: 1 } as const;
  const { game, bo } = new Arena().run(
    cmd.setVariable({ target: 1, value: BO }),
    cmd.changeStat({ actors, stat: 'attack', amount: 5 }),
    cmd.changeStat({ actors, stat: 'maxHp', operation: 'remove', amount: 500 }),
  );
  expect([statOf(game, bo, 'attack'), statOf(game, bo, 'maxHp'), bo.currentHp]).toEqual([35, 1, 1]);
});

test('skills are learned and forgotten', () => {
  const { ann } = new Arena().run(
    cmd.changeSkills({ actors: ANN, skill: Skill.lull }),
    cmd.changeSkills({ actors: ANN, skill: Skill.fire, operation: 'remove' }),
    cmd.changeSkills({ actors: ANN, skill: 300 }),
  );
  expect(ann.skills).toEqual([Skill.heal, Skill.lull]);
});

test('a second weapon goes in the free hand of one who wields two, and unequipping fills the bag', () => {
  const equip = (item: number) => cmd.changeEquipment({ actors: BO, change: { kind: 'equip', item } });
  const arena = new Arena().run(equip(Item.sword), equip(Item.sword), equip(Item.shield), equip(Item.potion));
  expect(arena.bo.equipped).toEqual([Item.sword, Item.sword, 0, 0, 0]);
  arena.run(cmd.changeEquipment({ actors: party, change: { kind: 'unequip', slot: 'all' } }));
  expect(itemCount(arena.game, Item.sword)).toBe(3);
});

test('losing hit points kills only when allowed to, and the last death ends the game', () => {
  const arena = new Arena().run(
    cmd.changeHp({ actors: party, operation: 'remove', amount: 500 }),
    cmd.changeHp({ actors: BO, operation: 'remove', amount: 1, canKill: true }),
  );
  expect([arena.ann.currentHp, arena.bo.currentHp, arena.scene()]).toEqual([1, 0, 'map']);
  arena.run(cmd.changeHp({ actors: ANN, operation: 'remove', amount: 1, canKill: true })).ticks(100);
  expect(arena.scene()).toBe('gameOver');
});

test('skill points, states and a full heal', () => {
  const arena = new Arena().run(
    cmd.changeSp({ actors: ANN, operation: 'remove', amount: 50 }),
    cmd.changeState({ actors: party, state: State.poison }),
    cmd.changeState({ actors: BO, state: State.poison, operation: 'remove' }),
  );
  const { ann, bo } = arena;
  expect([ann.currentSp, hasState(ann, State.poison), hasState(bo, State.poison)]).toEqual([0, true, false]);
  arena.run(cmd.fullHeal({ actors: party }));
  expect([ann.currentSp, hasState(ann, State.poison)]).toEqual([20, false]);
});

test('a simulated attack is lessened by defence and spirit', () => {
  const storeDamage = { kind: 'variable', id: 2 } as const;
  const attack = cmd.simulatedAttack({ actors: ANN, attack: 50, defensePercent: 100, spiritPercent: 100, storeDamage });
  const { game, ann } = new Arena().run(attack);
  expect([getVariable(game, 2), ann.currentHp]).toEqual([40, 60]);
});

test('names, titles and faces change; no sprite means the first one again', () => {
  const { ann } = new Arena().run(
    cmd.changeActorName({ actor: ANN, name: 'Anna' }),
    cmd.changeActorTitle({ actor: ANN, title: 'Queen' }),
    cmd.changeActorFace({ actor: ANN, file: 'Royals', index: 3 }),
    cmd.changeActorSprite({ actor: ANN, file: 'Ghosts', transparent: true }),
    cmd.changeActorSprite({ actor: ANN, file: '' }),
  );
  expect(ann).toMatchObject({ name: 'Anna', title: 'Queen', faceName: 'Royals', faceId: 3, spriteName: 'People' });
});

test.each([
  ['keep', 120],
  ['halve', 60],
  ['level1', 50],
  ['currentLevel', 70],
] as const)('a new class with stats set to %s gives %i hit points', (stats, maxHp) => {
  const { game, ann } = new Arena({ engine: 2003 }).run(
    cmd.changeLevel({ actors: ANN, amount: 2 }),
    cmd.changeClass({ actors: ANN, class: 1, skills: 'replace', stats }),
  );
  expect(statOf(game, ann, 'maxHp')).toBe(maxHp);
  expect(ann).toMatchObject({ level: 3, skills: [Skill.lull], equipped: [0, 0, 0, 0, 0] });
  expect(battleCommandsOf(game, ann).map(({ id }) => id)).toEqual([Command.skill]);
});

test('battle commands come and go in 2003, and 2000 ignores them and classes', () => {
  const steps = [
    cmd.changeClass({ actors: BO, class: 1 }),
    cmd.changeBattleCommands({ actors: ANN, command: Command.item, operation: 'remove' }),
    cmd.changeBattleCommands({ actors: ANN, command: Command.steal, operation: 'add' }),
  ];
  expect(new Arena({ engine: 2003 }).run(steps).ann.battleCommands).toEqual([1, 2, 3, 5, 6, 0, -1]);
  const { ann, bo } = new Arena().run(steps);
  expect([ann.changedBattleCommands, bo.classId]).toEqual([false, -1]);
});
