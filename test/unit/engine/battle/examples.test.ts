import { describe, expect, test } from 'vitest';
import * as lcf from '../../../../formats/lcf';
import type { Effect } from '../../../../engines/rm2k/battle/action/hit';
import { skillHit } from '../../../../engines/rm2k/battle/action/skill-hits';
import { advancePostures, Pose, strikePose } from '../../../../engines/rm2k/battle/gauge/postures';
import { figureOf } from '../../../../engines/rm2k/rules/battle-display';
import { changeClass } from '../../../../engines/rm2k/rules/classes';
import { gainExp, setLevel } from '../../../../engines/rm2k/rules/experience';
import { addState } from '../../../../engines/rm2k/rules/health';
import { markState } from '../../../../engines/rm2k/rules/status';
import { keyboardFor } from '../../../../engines/rm2k/scenes/name/pages';
import { chance } from '../../../../engines/rm2k/state/dice';
import { Button, pollInput } from '../../../../engines/rm2k/state/input';
import { createList, updateList } from '../../../../engines/rm2k/widgets';
import { rgba } from '../../../../playback/display/colour';
import { Shader } from '../../../../playback/raster/shade';
import { Arena } from './arena';
import { ANN, State, ticked } from './database';

describe('a skill of power 30 on an actor with 50 of 80 HP', () => {
  const hp = (amount: number, drains = false): Effect => ({ kind: 'hp', amount, drains });
  const state = (stateId: number, change: 'inflict' | 'already' | 'cure'): Effect => ({
    kind: 'state',
    stateId,
    change,
  });
  const helps = { scope: lcf.SkillScope.values.ally };
  const { death, poison, weak } = State;

  test.each<[string, Partial<lcf.Skill>, number, number, Effect[]]>([
    ['harms', { affectHp: true }, 0, 1, [hp(-30)]],
    ['tells of no harm', { affectHp: true, power: 0 }, 0, 1, [hp(0)]],
    [
      'does no more than kill',
      { affectHp: true, affectSp: true, power: 60, stateEffects: ticked(weak) },
      0,
      1,
      [hp(-60)],
    ],
    ['drains what there is', { affectHp: true, absorbDamage: true, power: 60 }, 0, 1, [hp(-50, true)]],
    ['misses as a whole', { affectHp: true, hit: 0, stateEffects: ticked(weak) }, 0, 1, []],
    [
      'rolls twice for a new state',
      { stateEffects: ticked(poison, weak) },
      poison,
      2,
      [state(poison, 'already'), state(weak, 'inflict')],
    ],
    ['cures what is there', { ...helps, stateEffects: ticked(poison, weak) }, weak, 1, [state(weak, 'cure')]],
    ['revives by percent', { ...helps, stateEffects: ticked(death) }, death, 1, [hp(24), state(death, 'cure')]],
  ])('%s', (_name, values, stateId, draws, effects) => {
    const [arena, twin] = [new Arena().fight(), new Arena().fight()];
    const { game, ann, bo } = arena;
    bo.currentHp = 50;
    addState(game, bo, stateId);
    const hit = skillHit(game, ann, bo, lcf.create(lcf.Skill, { power: 30, variance: 0, magicalRate: 0, ...values }));
    expect([hit.landed, hit.effects]).toEqual([effects.length > 0, effects]);
    for (let draw = 0; draw < draws; draw++) chance(twin.game, 50);
    expect(game.state.dice).toEqual(twin.state.dice);
  });
});

test.each([
  [59, [0, 4, 1]],
  [60, [0, 0, 1]],
  [40, [0, 4, 0]],
])('a state of priority %i beside one of 50 leaves %j', (priority, status) => {
  const { game, ann } = new Arena({ edit: ({ states }) => (states[State.sleep - 1].priority = priority) });
  ann.status = [0, 4];
  expect([markState(game, ann, State.sleep), ann.status]).toEqual([status[2] === 1, status]);
});

test('a level that does not fit the experience catches up only on a gain', () => {
  const { game, ann } = new Arena();
  ann.exp = 100;
  expect([0, -1, 1].map((amount) => (gainExp(game, ann, amount), ann.level))).toEqual([1, 1, 3]);
  expect([2, 4].map((level) => (setLevel(game, ann, level), ann.exp))).toEqual([30, 172]);
});

test.each([
  ['keep', 10],
  ['halve', -10],
  ['level1', -20],
  ['currentLevel', 0],
] as const)('from attack 40 to a class with 10 at first and 30 now, %s leaves a modifier of %i', (stats, modifier) => {
  const { game, ann } = new Arena({ engine: 2003 });
  changeClass(game, ann, { classId: 1, level: 11, skills: 'keep', stats });
  expect(ann.attackMod).toBe(modifier);
});

test('a held pose settles on its 30th tick, and then runs on to its fourth frame', () => {
  const { game, ann } = new Arena({ engine: 2003 }).fight();
  const { posture } = figureOf(game, ANN);
  strikePose(game, ann, Pose.skill, 'hold');
  const seen = Array.from({ length: 50 }, () => (advancePostures(game), `${posture.ticks} ${posture.settled}`));
  expect([seen[28], seen[29], seen[49]]).toEqual(['29 false', '29 true', '39 true']);
});

test('the arrows of a list stand still as scrolling starts, and catch up as it ends', () => {
  const { game } = new Arena();
  const list = createList(9, { rows: 4 }, 3);
  const blinks = [Button.down, 0, 0, 0, 0, 0].map((buttons) => {
    pollInput(game.state.input, buttons);
    updateList(game, list);
    return list.arrowBlink;
  });
  expect(blinks).toEqual([0, 1, 2, 3, 5, 6]);
});

test('the Cyrillic page has the Russian alphabet in both cases', () => {
  const alphabet = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  expect(keyboardFor(1251).pages[0].keys.flat().join('')).toMatch(
    new RegExp(`^${alphabet.toUpperCase()}.*${alphabet}`),
  );
});

test.each([
  [rgba(0, 64, 192, 128), 0, [0, 50, 154]],
  [rgba(128, 128, 128, 0), 0, [124, 124, 124]],
  [rgba(128, 128, 128, 255), 0, [255, 52, 0]],
  [rgba(90, 100, 160, 40), rgba(248, 0, 0, 128), [176, 45, 70]],
])('tone %# changes the colour 200, 100, 50 exactly', (levels, flash, [red, green, blue]) => {
  const shader = new Shader();
  shader.use(levels ^ 0x80808080, flash);
  expect(shader.shade(rgba(200, 100, 50))).toBe(rgba(red, green, blue, 0));
});
