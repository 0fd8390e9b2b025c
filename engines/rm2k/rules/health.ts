import { StateRestriction, type Skill } from '../../../formats/lcf';
import { type Battler, keyOf } from '../state/battle';
import { createAction, createCombat } from '../state/battler';
import { imposedStates } from './gear';
import { canCast, skillHpCost } from './skills';
import { setHp, setSp, statOf } from './stats';
import { DEATH, hasState, isDead, markState, outlastsBattle, restrictionOf, statesOf } from './status';
import { type HasContent, skillById, tickedIds } from './tables';

/** Drops the action that a battler has chosen, if it has one. */
function loseTurn(battler: Battler): void {
  if (!battler.combat.action) return;
  battler.combat.action = createAction('lost', keyOf(battler));
  battler.combat.defending = false;
}

/** Drops all that a battler was preparing: its action, its guard and its charge. */
function interrupt(battler: Battler): void {
  loseTurn(battler);
  battler.combat.defending = battler.combat.charged = false;
}

function die(battler: Battler): void {
  const { gauge, boosts, attributeShifts } = createCombat();
  Object.assign(battler.combat, { gauge, boosts, attributeShifts });
  battler.currentHp = 0;
  interrupt(battler);
}

/** Whether a battler is free to do as it chose. A skill that an item casts asks nothing of it. */
function canCarryOn(game: HasContent, battler: Battler): boolean {
  const { action } = battler.combat;
  const ownSkill = action?.kind === 'skill' && action.itemId === 0 ? skillById(game, action.skillId) : undefined;
  const isUnrestricted = restrictionOf(game, battler) === StateRestriction.values.normal;
  return isUnrestricted && (!ownSkill || canCast(game, battler, ownSkill));
}

/** False if the state did not take hold. */
export function addState(game: HasContent, battler: Battler, stateId: number): boolean {
  if (!markState(game, battler, stateId)) return false;
  if (stateId === DEATH) die(battler);
  else if (!canCarryOn(game, battler)) interrupt(battler);
  return true;
}

/** False if the state is absent or, without `force`, imposed by equipment. */
export function removeState(game: HasContent, battler: Battler, stateId: number, force = false): boolean {
  const isRemovable = hasState(battler, stateId) && (force || !imposedStates(game, battler).includes(stateId));
  if (!isRemovable) return false;
  const restriction = restrictionOf(game, battler);
  battler.status[stateId - 1] = 0;
  if (stateId === DEATH) setHp(game, battler, 1);
  // An action that was chosen under another restriction no longer counts.
  if (restrictionOf(game, battler) !== restriction) loseTurn(battler);
  return true;
}

/** Ends the states that do not outlast a battle, and those that would have worn off in time. */
export function removeBattleStates(game: HasContent, battler: Battler): void {
  for (const state of statesOf(game, battler)) {
    if (!outlastsBattle(state)) removeState(game, battler, state.id, true);
    else if (state.autoReleaseProb > 0) removeState(game, battler, state.id);
  }
}

/** Applies the states that worn armour imposes. */
export function imposeStates(game: HasContent, battler: Battler, which: 'all' | 'lasting'): void {
  for (const id of imposedStates(game, battler)) {
    const state = game.content.database.states[id - 1];
    if (state && (which === 'all' || outlastsBattle(state))) addState(game, battler, id);
  }
}

/** Returns the change that really happened. The dead are neither healed nor harmed. */
export function changeHp(game: HasContent, battler: Battler, amount: number, canKill: boolean): number {
  if (isDead(battler)) return 0;
  const before = battler.currentHp;
  setHp(game, battler, Math.max(canKill ? 0 : 1, before + amount));
  if (isDead(battler)) addState(game, battler, DEATH);
  return battler.currentHp - before;
}

/** Returns the change that really happened. */
export function changeSp(game: HasContent, battler: Battler, amount: number): number {
  const before = battler.currentSp;
  setSp(game, battler, before + amount);
  return battler.currentSp - before;
}

export function payHpCost(game: HasContent, user: Battler, skill: Skill): void {
  const cost = skillHpCost(game, user, skill);
  if (cost > 0) changeHp(game, user, -cost, false);
}

export function refillPoints(game: HasContent, battler: Battler): void {
  battler.currentHp = statOf(game, battler, 'maxHp');
  battler.currentSp = statOf(game, battler, 'maxSp');
}

export function fullHeal(game: HasContent, battler: Battler): void {
  for (const stateId of tickedIds(battler.status)) removeState(game, battler, stateId);
  refillPoints(game, battler);
  imposeStates(game, battler, 'all');
}
