import { expect, test } from 'vitest';
import { cmd, type Steps } from '../../../../formats/commands';
import { BattleCommandsBattleType, CommonEventTrigger } from '../../../../formats/lcf';
import type { Run } from '../../../support/engine';
import { screenOf, startPatched } from '../../../support/screens';

const { battleStart, battleParallel, call } = CommonEventTrigger.values;
const count = (target: number) => cmd.setVariable({ target, operation: 'add', value: 1 });

/** Common event 1 opens the battle. Common event 2 is `other`. */
function battle(opening: Steps[], other: Steps[] = [], trigger: number = call): Run {
  const run = startPatched(
    [cmd.startBattle({ troop: 1 })],
    {},
    {
      commonEvents: [{ run: opening }, { run: other }],
      change({ commonevents, battlecommands, system, enemies }) {
        [commonevents[0].trigger, commonevents[1].trigger] = [battleStart, trigger];
        battlecommands.battleType = BattleCommandsBattleType.values.alternative;
        system.party = [1, 2];
        enemies[0].maxHp = 500;
      },
    },
  );
  run.until(() => run.state.battle?.ticks);
  return run;
}

const autoBattle = (run: Run): Run => run.ticks(30).press('down', 'confirm');
const gauges = (run: Run): number[] => run.state.actors.map(({ combat }) => combat.gauge);

test('one event opens the battle and ends at a wait, and another runs beside it', () => {
  const run = battle([count(1), cmd.wait({ tenths: 0 }), count(1)], [count(2)], battleParallel).ticks(9);
  expect(run.variables(1, 2)).toEqual([1, 10]);
});

test('gauges are set by a percentage and changed by an amount', () => {
  const run = battle([
    cmd.changeGauge({ target: 'party', amount: 10, percent: true }),
    cmd.changeGauge({ target: 'member', id: 1, operation: 'subtract', amount: 5 }),
  ]);
  expect(gauges(run)).toEqual([30_000, 29_995]);
});

test('the gauge hook can stop one side', () => {
  const hook = [cmd.setVariable({ target: 4, operation: 'multiply', value: { kind: 'variable', id: 1 } })];
  const run = autoBattle(battle([cmd.setBattleHook({ hook: 'gauge', commonEvent: 2, variable: 1 })], hook)).ticks(30);
  expect(gauges(run)).toEqual([150_000, 150_000]);
  expect(run.state.battle?.enemies[0].combat.gauge).toBeGreaterThan(150_000);
});

test('the action hook can turn an attack into a guard', () => {
  const hook = [cmd.setVariable({ target: 4, value: 2 })];
  const run = autoBattle(battle([cmd.setBattleHook({ hook: 'action', commonEvent: 2, variable: 1 })], hook));
  run.until(() => run.state.actors[0].combat.turns === 2);
  expect([run.state.actors[0].combat.defending, run.state.battle?.enemies[0].currentHp]).toEqual([true, 500]);
});

test('the popup hook takes the place of the number, and the battle stands still while it waits', () => {
  const hook = cmd.setBattleHook({ hook: 'popup', commonEvent: 2, variable: 1 });
  const run = autoBattle(battle([hook], [cmd.wait({ tenths: 10 })]));
  run.until(() => run.variable(6) > 0);
  const hp = run.state.battle?.enemies[0].currentHp;
  expect([...run.variables(1, 2, 5, 6), run.state.battle?.popups]).toEqual([1, 0, 0, 500 - (hp ?? 0), []]);
  const before = gauges(run);
  expect(gauges(run.ticks(55))).toEqual(before);
});

test('Win can be the only option, and wins', () => {
  const run = battle([cmd.changeBattleOptions({ fight: false, auto: false, escape: false, win: true })]).ticks(30);
  screenOf(run);
  expect(run.press('confirm').state.battle?.enemies[0].currentHp).toBe(0);
  run.until(() => run.press('confirm').scene() === 'map');
  expect(run.state.party.victories).toBe(1);
});

test('battle info lists a side, and tells of one battler', () => {
  const run = battle([
    cmd.getBattleInfo({ target: 'party', what: 1, into: 1 }),
    cmd.getBattleInfo({ target: 'enemy', id: 0, what: 'other', into: 11 }),
  ]);
  expect(run.variables(1, 2, 3, 13, 14, 15, 16)).toEqual([2, 0, 1, 1, 0, 0, 1]);
});

test('outside a battle these commands do nothing', () => {
  const run = startPatched([
    cmd.getBattleInfo({ target: 'party', into: 1 }),
    cmd.changeGauge({ target: 'party', amount: 9 }),
  ]).ticks(2);
  expect([run.variable(1), ...gauges(run)]).toEqual([0, 0, 0]);
});
