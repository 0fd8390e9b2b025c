import { describe, expect, test } from 'vitest';
import { AttackMovement, BattlerAnimationItemSkill, create } from '../../../../formats/lcf';
import { plainDamage } from '../../../../engines/rm2k/battle/action/formulas';
import { actorSpot } from '../../../../engines/rm2k/battle/gauge/placement';
import { addState } from '../../../../engines/rm2k/rules/health';
import { figureOf } from '../../../../engines/rm2k/rules/battle-display';
import { BACK_ROW, FRONT_ROW } from '../../../../engines/rm2k/state/actor';
import { FULL_GAUGE } from '../../../../engines/rm2k/state/battler';
import { Arena, type Setup } from './arena';
import { ANN, BO, Item, OGRE, pattern, Skill, SLIME, State } from './database';

const sideView = (setup: Setup = {}) => new Arena({ engine: 2003, troop: [OGRE], ...setup });
const gauges = ({ ann, bo, enemies }: Arena) => [ann, bo, enemies[0]].map(({ combat }) => combat.gauge / FULL_GAUGE);
const castFire = (arena: Arena) => arena.fight().untilMenu('command').press('down', 'confirm', 'confirm', 'confirm');

describe('gauges', () => {
  test.each([
    ['none', false, [0.5, 0.5, 0.5]],
    ['none', true, [1, 1, 0]],
    ['initiative', false, [1, 1, 0]],
    ['back', true, [0, 0, 1]],
  ] as const)('start by the condition %s (first strike: %s)', (condition, firstStrike, expected) => {
    expect(gauges(sideView({ request: { condition, firstStrike } }).fight())).toEqual(expected);
  });

  test('fill by agility, and faster in the English release', () => {
    const ticksToCommands = (english: boolean) => sideView({ english }).fight().untilMenu('command').battle.ticks;
    expect([ticksToCommands(false), ticksToCommands(true)]).toEqual([84, 70]);
  });

  test('stand still under a menu in wait mode only', () => {
    const filledWhileChoosing = (atbMode: number) => {
      const arena = sideView().fight().untilMenu('command');
      arena.state.system.atbMode = atbMode;
      const before = arena.bo.combat.gauge;
      return arena.ticks(10).bo.combat.gauge > before;
    };
    expect([filledWhileChoosing(0), filledWhileChoosing(1)]).toEqual([true, false]);
  });
});

test.each([0, 1, 2])('layout %i can be played to victory with one button', (battleType) => {
  const arena = sideView({
    troop: [SLIME, SLIME],
    edit: ({ battlecommands }) => (battlecommands.battleType = battleType),
  });
  expect([arena.fight().finish(), arena.state.party.gold, arena.ann.level]).toEqual(['victory', 24, 2]);
});

test('auto battle needs no buttons, and cancel brings the options back', () => {
  const arena = sideView({ edit: ({ battlecommands }) => (battlecommands.battleType = 1) }).fight();
  arena.untilMenu('options').press('down', 'confirm').ticks(600).untilMenu('party');
  expect(arena.enemies[0].currentHp).toBeLessThan(450);
  expect(arena.press('cancel').ticks(9).menu).toBe('options');
});

describe('rows', () => {
  test.each([
    ['none', FRONT_ROW, 37, 25],
    ['none', BACK_ROW, 30, 18],
    ['back', FRONT_ROW, 22, 18],
    ['pincers', BACK_ROW, 30, 25],
    ['surround', FRONT_ROW, 27, 18],
  ] as const)('with condition %s, row %i deals %i and takes %i', (condition, row, dealt, taken) => {
    const arena = sideView({
      troop: [OGRE, OGRE],
      request: { condition },
      edit: ({ battlecommands }) => (battlecommands.placement = 1),
    });
    arena.ann.row = row;
    const { game, ann, enemies } = arena.fight();
    expect([
      plainDamage(game, ann, enemies[0], 'both', true),
      plainDamage(game, enemies[0], ann, 'both', false),
    ]).toEqual([dealt, taken]);
  });

  test('are changed by the last command, but someone must stay in front', () => {
    const arena = sideView().fight().untilMenu('command');
    const x = () => actorSpot(arena.game, arena.ann, figureOf(arena.game, ANN)).x;
    const before = x();
    arena.press('up', 'confirm').untilMenu('command').press('up', 'confirm');
    expect([arena.ann.row, arena.bo.row, x() - before]).toEqual([BACK_ROW, FRONT_ROW, 24]);
  });
});

test('two weapons strike one after the other', () => {
  const arena = sideView({ edit: ({ system }) => (system.party = [BO]) });
  arena.bo.equipped = [Item.sword, Item.sword, 0, 0, 0];
  arena.fight().untilMenu('command').press('confirm', 'confirm');
  const hps = new Set(Array.from({ length: 100 }, () => arena.ticks(1).enemies[0].currentHp));
  expect(hps.size).toBe(3);
});

test('an actor steps up, throws, and is back in place afterwards', () => {
  const style = create(BattlerAnimationItemSkill, { id: ANN, movement: AttackMovement.values.jump, ranged: true });
  const arena = sideView({ edit: ({ items }) => (items[Item.sword - 1].animationData = [style]) });
  arena.fight().untilMenu('command').press('confirm', 'confirm');
  const figure = figureOf(arena.game, ANN);
  arena.until(() => arena.enemies[0].currentHp < 500);
  expect(figure.approach).toMatchObject({ progress: 25, returning: true });
  expect(arena.battle.popups).toMatchObject([{ over: -1, text: String(500 - arena.enemies[0].currentHp) }]);
  arena.ticks(14);
  expect([figure.approach, figure.weapon]).toEqual([null, null]);
});

test('a reflected skill comes back to its caster', () => {
  const arena = castFire(sideView());
  addState(arena.game, arena.enemies[0], State.mirror);
  arena.untilMenu('command');
  expect([arena.ann.currentHp, arena.enemies[0].currentHp]).toEqual([70, 500]);
});

test('a negative attribute rate heals, twice over', () => {
  const arena = castFire(sideView({ edit: ({ enemies }) => (enemies[1].attributeRanks = [2, 4]) }));
  arena.enemies[0].currentHp = 100;
  expect(arena.untilMenu('command').enemies[0].currentHp).toBe(160);
});

test('the confused strike their own side without being asked', () => {
  const arena = sideView({ edit: ({ system }) => (system.party = [ANN]) });
  addState(arena.game, arena.ann, State.confusion);
  arena.fight().ticks(200);
  expect(arena.ann.currentHp).toBeLessThan(100);
  expect(arena.enemies[0].currentHp).toBe(500);
});

test('the escape command takes a turn, and enemies can win', () => {
  expect(sideView().fight().untilMenu('command').press('up', 'up', 'confirm').finish()).toBe('escape');
  const doomed = sideView({
    edit({ enemies, skills }) {
      enemies[1].actions = [pattern({ kind: 1, skillId: Skill.drain })];
      skills[Skill.drain - 1].power = 999;
      enemies[1].agility = 900;
    },
  });
  expect([doomed.fight().finish(), doomed.dialogue]).toEqual(['defeat', ['Defeat']]);
});
