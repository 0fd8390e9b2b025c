import type { ParamsOf } from '../../../../formats/commands';
import * as Command from '../../../../formats/commands/maniac';
import { spotOf } from '../../battle/scripts';
import { simpleHandler } from '../../commands/operands';
import { actorById } from '../../rules/party';
import { COMBAT_STATS } from '../../rules/stats';
import { canAct } from '../../rules/status';
import { isStanding, membersOf } from '../../rules/troop';
import { implement, type CommandHandler } from '../../script';
import type { Battler } from '../../state/battle';
import { FULL_GAUGE } from '../../state/battler';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import type { PatchCommands } from '../command-set';
import { numberOf } from './operands';
import { setVariables } from './screen-operands';
import { PARTY_OPTIONS } from '../../state/game-options';

type Targeted = Pick<ParamsOf<typeof Command.GetBattleInfo>, 'target' | 'id'>;

function duringBattle(action: (game: Game) => void): CommandHandler {
  return simpleHandler((game) => {
    if (game.state.battle) action(game);
  });
}

function targetsOf(game: Game, { target, id }: Targeted): Battler[] {
  if (target === 'unknown') return [];
  const side = membersOf(game, target === 'enemy' || target === 'troop' ? 'enemy' : 'actor');
  if (target === 'party' || target === 'troop') return side;
  const battler = target === 'actor' ? actorById(game, numberOf(game, id)) : side[numberOf(game, id)];
  return battler ? [battler] : [];
}

const setHook = implement(Command.SetBattleHook, ({ hook, commonEvent, variable }) =>
  duringBattle((game) => {
    const { hooks } = game.state.battleControl;
    if (hook in hooks) hooks[hook] = { commonEventId: numberOf(game, commonEvent), variableId: variable };
  }),
);

const changeGauge = implement(Command.ChangeGauge, (parameters) =>
  duringBattle((game) => {
    const { operation, percent } = parameters;
    const amount = numberOf(game, parameters.amount) * (percent ? FULL_GAUGE / 100 : 1);
    for (const { combat } of targetsOf(game, parameters)) {
      const { gauge } = combat;
      const results = { set: amount, add: gauge + amount, subtract: gauge - amount, unknown: gauge };
      combat.gauge = clamp(results[operation], 0, FULL_GAUGE);
    }
  }),
);

const changeOptions = implement(Command.ChangeBattleOptions, (offered) =>
  duringBattle(({ state: { battleControl } }) => {
    battleControl.options = PARTY_OPTIONS.filter((option) => offered[option]);
    battleControl.offersRow = offered.row;
  }),
);

function counted(values: number[]): number[] {
  return [values.length, ...values];
}

function aboutBattler(game: Game, battler: Battler, what: number): (number | boolean)[] {
  const { states, attributes } = game.content.database;
  const { boosts, attributeShifts, defending, charged, hidden } = battler.combat;
  if (what === 0) return COMBAT_STATS.map((stat) => boosts[stat]);
  if (what === 1) return counted(states.map((_, index) => battler.status[index] ?? 0));
  if (what === 2) return counted(attributes.map((_, index) => (attributeShifts[index] ?? 0) + 1));
  const { x, y } = spotOf(game, battler);
  return what === 3 ? [x, y, canAct(game, battler), defending, charged, !hidden] : [];
}

/** How many there are, and then their places. */
function aboutSide(game: Game, side: Battler[], what: number): number[] {
  const tests = [
    (): boolean => true,
    (battler: Battler): boolean => isStanding(game, battler),
    (battler: Battler): boolean => isStanding(game, battler) && canAct(game, battler),
  ];
  return counted(side.flatMap((battler, place) => (tests[what]?.(battler) ? [place] : [])));
}

const getInfo = implement(Command.GetBattleInfo, (parameters) =>
  duringBattle((game) => {
    const { target, what, into } = parameters;
    const targets = targetsOf(game, parameters);
    if (target === 'party' || target === 'troop') setVariables(game, into, aboutSide(game, targets, what));
    else if (targets.length > 0) setVariables(game, into, aboutBattler(game, targets[0], what));
  }),
);

export const battleCommands: PatchCommands = { added: [setHook, changeGauge, changeOptions, getInfo] };
