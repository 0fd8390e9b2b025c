import { expect, test } from 'vitest';
import { finishBattle } from '../../../../engines/rm2k/scenes/map/battle-result';
import { block, cmd } from '../../../../formats/commands';
import type { Run } from '../../../support/engine';
import { add, runScript, set } from '../../../support/scripts';

const english = { edition: 'english2003' } as const;

test.each([
  [cmd.openSaveMenu(), 'save'],
  [cmd.openLoadMenu(), 'load'],
  [cmd.enterName({ actor: 1 }), 'name'],
  [cmd.gameOver(), 'gameOver'],
  [cmd.returnToTitle(), 'title'],
])('a command opens its scene when the tick ends (%#)', (command, kind) => {
  expect(runScript(command, english).scene()).toBe(kind);
});

test('the script waits while the menu is open, and goes on afterwards', () => {
  const run = runScript([cmd.openMainMenu(), add(1)]).ticks(10);
  expect([run.variable(1), run.press('cancel').variable(1)]).toEqual([0, 1]);
});

test("English 2003's system commands do nothing in other editions", () => {
  const steps = [cmd.toggleAtbMode(), cmd.toggleFullscreen(), cmd.openVideoOptions(), cmd.exitGame()];
  const run = runScript(steps, english);
  expect(run.game.out.map(({ kind }) => kind)).toEqual(['toggleFullscreen', 'videoOptions', 'quit']);
  expect([run.state.system.atbMode, run.state.stage.ended]).toEqual([1, true]);
  expect(runScript(steps).game.out).toEqual([]);
});

function ending(run: Run, outcome: Parameters<typeof finishBattle>[1]): Run {
  finishBattle(run.game, outcome);
  return run.ticks(2);
}

test.each([
  ['victory', 1],
  ['escape', 2],
  ['defeat', 3],
  ['abort', 0],
] as const)('a battle that ends in %s runs handler %d', (outcome, handler) => {
  const run = runScript([
    block.battle({ troop: 1 }, { victory: set(1, 1), escape: set(1, 2), defeat: set(1, 3) }),
    add(2),
  ]);
  expect(run.scene()).toBe('battle');
  expect(ending(run, outcome).variables(1, 2)).toEqual([handler, 1]);
});

test('without handlers, defeat is game over and escape can end the event', () => {
  const steps = [cmd.startBattle({ troop: 1, onEscape: 'exitEvent', onDefeat: 'gameOver' }), add(1)];
  expect(ending(runScript(steps), 'defeat').scene()).toBe('gameOver');
  expect(ending(runScript(steps), 'escape').variable(1)).toBe(0);
});

test('leaving a shop empty-handed runs its "no trade" handler', () => {
  const run = runScript(block.shop({ items: [1] }, { trade: set(1, 1), noTrade: set(1, 2) }));
  expect(run.scene()).toBe('shop');
  expect(run.press('cancel').ticks(1).variable(1)).toBe(2);
});

const inn = (gold: number) => [
  cmd.changeGold({ amount: gold }),
  block.inn({ price: 30 }, { stay: set(1, 1), noStay: set(1, 2) }),
];

test('a night at the inn costs its price and heals the party', () => {
  const run = runScript(inn(50));
  run.state.actors[0].currentHp = 1;
  run.read().press('confirm').ticks(20);
  expect([run.variable(1), run.state.party.gold, run.state.actors[0].currentHp]).toEqual([1, 20, 50]);
});

test('a party that cannot pay can only leave', () => {
  const run = runScript(inn(10)).read();
  expect(run.press('confirm').ticks(20).variable(1)).toBe(0);
  expect(run.press('down', 'confirm').ticks(5).variable(1)).toBe(2);
});

test('with sound, the night lasts as long as the jingle', () => {
  const night = (sound: boolean) => {
    const run = runScript([
      cmd.changeSystemMusic({ use: 'inn', file: 'Two seconds' }),
      cmd.wait({ tenths: 0 }),
      cmd.showInn({ price: 0 }),
      add(1),
    ]);
    run.state.options.sound = sound;
    return run.until(() => run.variable(1));
  };
  expect(night(false)).toBe(2);
  expect(night(true)).toBeGreaterThan(120);
  expect(night(true)).toBeLessThan(124);
});
