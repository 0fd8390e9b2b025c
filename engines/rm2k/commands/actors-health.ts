import { ChangeHp, ChangeSp, ChangeState, FullHeal, SimulatedAttack } from '../../../formats/commands';
import { divide } from '../rules/arithmetic';
import { addState, changeHp, changeSp, fullHeal, removeState } from '../rules/health';
import { vary } from '../rules/potency';
import { showHpChange } from '../rules/battle-display';
import { statOf } from '../rules/stats';
import { outlastsBattle } from '../rules/status';
import { isInBattle } from '../rules/troop';
import { type Behaviour, implement } from '../script/behaviour';
import { row } from '../state/content';
import { setVariable } from '../state/memory';
import { changeActors, signedAmount } from './actors-operands';

const changeActorHp = implement(ChangeHp, ({ actors, operation, amount, canKill }) => {
  const change = signedAmount(operation, amount);
  return changeActors(actors, (game, actor) => {
    changeHp(game, actor, change(game), canKill);
    showHpChange(game, actor, change(game));
  });
});

const changeActorSp = implement(ChangeSp, ({ actors, operation, amount }) => {
  const change = signedAmount(operation, amount);
  return changeActors(actors, (game, actor) => changeSp(game, actor, change(game)));
});

const changeActorState = implement(ChangeState, ({ actors, operation, state: stateId }, { content }) => {
  if (operation === 'add') return changeActors(actors, (game, actor) => addState(game, actor, stateId));
  // RPG_RT: outside battles, this lifts a state that belongs to them even if equipment imposes it.
  const state = row(content.database.states, stateId);
  const belongsToBattles = state !== undefined && !outlastsBattle(state);
  return changeActors(actors, (game, actor) =>
    removeState(game, actor, stateId, belongsToBattles && !isInBattle(game)),
  );
});

const healFully = implement(FullHeal, ({ actors }) => changeActors(actors, fullHeal));

const simulatedAttack = implement(SimulatedAttack, (parameters) => {
  const { actors, attack, defensePercent, spiritPercent, variance, storeDamage } = parameters;
  return changeActors(actors, (game, actor) => {
    const blocked =
      divide(statOf(game, actor, 'defense') * defensePercent, 400) +
      divide(statOf(game, actor, 'spirit') * spiritPercent, 800);
    const damage = Math.max(0, vary(game, Math.max(0, attack - blocked), variance));
    changeHp(game, actor, -damage, true);
    if (storeDamage.kind === 'variable') setVariable(game, storeDamage.id, damage);
  });
});

export const healthCommands: Behaviour[] = [changeActorHp, changeActorSp, changeActorState, healFully, simulatedAttack];
