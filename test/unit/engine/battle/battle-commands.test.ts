import { describe, expect, test } from 'vitest';
import { block, cmd, type Steps } from '../../../../formats/commands';
import { hasState } from '../../../../engines/rm2k/rules';
import { Arena, page, type Setup } from './arena';
import { ANN, BO, Command, CY, OGRE, SLIME, State } from './database';

const count = (id: number) => cmd.setVariable({ target: id, operation: 'add', value: 1 });

/** A 2003 battle against two ogres, just after its opening page has run. */
function after(steps: Steps, setup: Setup = {}): Arena {
  const pages = [page({ turn: true }, {}, steps)];
  return new Arena({ engine: 2003, troop: [OGRE, OGRE], pages, ...setup }).fight().ticks(5);
}

test('enemies lose and gain points, by amounts and by a share of what they have', () => {
  const { enemies, warnings } = after([
    cmd.changeEnemyHp({ enemy: 0, operation: 'remove', amount: 100 }),
    cmd.changeEnemyHp({ enemy: 0, operation: 'remove', amount: { kind: 'percent', value: 50 } }),
    cmd.changeEnemyHp({ enemy: 1, operation: 'remove', amount: 900 }),
    cmd.changeEnemySp({ enemy: 1, operation: 'remove', amount: 8 }),
    cmd.changeEnemySp({ enemy: 7, amount: 8 }),
  ]);
  expect(enemies).toMatchObject([{ currentHp: 200 }, { currentHp: 1, currentSp: 42 }]);
  expect(warnings).toEqual([expect.stringMatching(/troop.*no enemy 8/i)]);
});

test('enemies take and lose states', () => {
  const { enemies } = after([
    cmd.changeEnemyState({ enemy: 0, state: State.weak }),
    cmd.changeEnemyState({ enemy: 1, state: State.death }),
    cmd.changeEnemyState({ enemy: 1, state: State.death, operation: 'remove' }),
  ]);
  expect([hasState(enemies[0], State.weak), enemies[1].currentHp]).toEqual([true, 1]);
});

test('a hidden enemy is revealed, and the background changes', () => {
  const { battle } = after([cmd.revealEnemy({ enemy: 1 }), cmd.changeBattleBackground({ file: 'Cave' })], {
    edit: ({ troops }) => (troops[0].members[1].invisible = true),
  });
  expect([battle.enemies[1].combat.hidden, battle.background]).toEqual([false, 'Cave']);
});

test('an animation plays over its targets, and the page can wait for it', () => {
  const arena = after([cmd.showBattleAnimation({ animation: 1, target: 2, onAllies: true, wait: true }), count(1)]);
  expect([arena.battle.animations[0].targets, arena.variable(1)]).toEqual([[BO], 0]);
  expect(arena.ticks(40).variable(1)).toBe(1);
});

test('branches test switches, variables and who can act', () => {
  const arena = after([
    cmd.changeEnemyState({ enemy: 1, state: State.sleep }),
    block.battleIf({ kind: 'switch', id: 1, is: 'off' }, count(1), count(2)),
    block.battleIf({ kind: 'variable', id: 1, is: '>', value: 1 }, count(2), count(1)),
    block.battleIf({ kind: 'actorCanAct', id: ANN }, count(1)),
    block.battleIf({ kind: 'enemyCanAct', enemy: 1 }, count(2), count(1)),
  ]);
  expect([arena.variable(1), arena.variable(2)]).toEqual([4, 0]);
});

test("a page on an actor's command sees the command and its target", () => {
  const steps = [
    block.battleIf({ kind: 'actorUsesCommand', id: ANN, command: Command.attack }, count(1)),
    block.battleIf({ kind: 'enemyIsTarget', enemy: 1 }, count(2)),
    block.battleIf({ kind: 'enemyIsTarget', enemy: 0 }, count(3)),
  ];
  const pages = [page({ commandActor: true }, { commandActorId: ANN, commandId: Command.attack }, steps)];
  const arena = after([], { pages }).untilMenu('command').press('confirm', 'down', 'confirm').ticks(5);
  expect([1, 2, 3].map((id) => arena.variable(id))).toEqual([1, 1, 0]);
});

test('a combo repeats a command', () => {
  const arena = after(cmd.enableCombo({ actor: ANN, command: Command.skill, times: 3 }));
  arena.untilMenu('command').press('down', 'confirm', 'confirm', 'confirm').untilMenu('command');
  expect([arena.enemies[0].currentHp, arena.ann.currentSp]).toEqual([410, 5]);
});

test('a common event is called and returns; calling itself for ever is cut short', () => {
  const call = (commonEvent: number) => cmd.callCommonEvent({ commonEvent });
  const arena = after([call(1), count(1), call(2)], { commonEvents: [count(1), call(2)] });
  expect([arena.variable(1), arena.warnings.length]).toEqual([2, 1]);
});

test.each([2000, 2003] as const)('in %i, aborting ends the battle at once and counts as no result', (engine) => {
  const pages = [page({ turn: true }, {}, [cmd.abortBattle(), count(1)])];
  const arena = new Arena({ engine, pages }).fight();
  expect(arena.finish()).toBe('abort');
  expect([arena.variable(1), arena.state.party.battles, arena.state.party.victories]).toEqual([0, 1, 0]);
});

describe('forced flight', () => {
  test('takes the party away', () => {
    expect(after(cmd.forceFlee({ who: { kind: 'party' } })).finish()).toBe('escape');
  });

  test('takes enemies away, who leave nothing', () => {
    const one = after(cmd.forceFlee({ who: { kind: 'enemy', index: 1 } }));
    expect(one.enemies.map(({ combat }) => combat.hidden)).toEqual([false, true]);
    const all = after(cmd.forceFlee({ who: { kind: 'allEnemies' } }), { troop: [SLIME] });
    expect([all.finish(), all.state.party.gold]).toEqual(['victory', 0]);
  });
});

test('an actor who joins in the middle takes a place in the line', () => {
  const { battle } = after(cmd.changeParty({ actor: CY }));
  expect(battle.figures.find(({ key }) => key === CY)).toMatchObject({ rank: 2, lineLength: 3 });
});

test('Game Over and a timer that runs out both end a battle', () => {
  expect(after(cmd.gameOver()).ticks(100).scene()).toBe('gameOver');
  const timed = after([]);
  Object.assign(timed.state.timers[0], { frames: 70, active: true, battle: true });
  expect(timed.finish()).toBe('abort');
});

test('on the map, battle commands do nothing', () => {
  const arena = new Arena({ engine: 2003 }).run(cmd.changeEnemyHp({ amount: 5 }), cmd.abortBattle(), count(1));
  expect([arena.variable(1), arena.warnings]).toEqual([1, []]);
});
