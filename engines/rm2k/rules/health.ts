import { StateRestriction } from '../../../formats/lcf';
import { type Battler, keyOf } from '../state/battle';
import { createAction } from '../state/battler';
import { imposedStates } from './gear';
import { canCast } from './skills';
import { COMBAT_STATS, setHp, setSp, statOf } from './stats';
import { DEATH, isDead, markState, outlastsBattle, restrictionOf, statesOf, unmarkState } from './status';
import { type Rulebook, skillById } from './tables';

function loseTurn(battler: Battler): void {
  const { combat } = battler;
  if (!combat.action) return;
  combat.action = createAction('lost', keyOf(battler));
  combat.defending = false;
}

function die(battler: Battler): void {
  const { combat } = battler;
  battler.currentHp = 0;
  combat.gauge = 0;
  combat.attributeShifts = [];
  for (const stat of COMBAT_STATS) combat.boosts[stat] = 0;
}

function choseSealedSkill(game: Rulebook, battler: Battler): boolean {
  const { action } = battler.combat;
  const skill = action?.kind === 'skill' && action.itemId === 0 ? skillById(game, action.skillId) : undefined;
  return skill !== undefined && !canCast(game, battler, skill);
}

/** Inflicts a state, with all that follows from it. False if it does not take hold. */
export function addState(game: Rulebook, battler: Battler, stateId: number): boolean {
  if (!markState(game, battler, stateId)) return false;
  if (stateId === DEATH) die(battler);
  if (
    stateId === DEATH ||
    restrictionOf(game, battler) !== StateRestriction.values.normal ||
    choseSealedSkill(game, battler)
  ) {
    battler.combat.defending = false;
    battler.combat.charged = false;
    loseTurn(battler);
  }
  return true;
}

/** Cures a state; the dead come back with one hit point. Only `force` lifts one that equipment imposes. */
export function removeState(game: Rulebook, battler: Battler, stateId: number, force = false): boolean {
  const restriction = restrictionOf(game, battler);
  if (force && battler.status[stateId - 1] > 0) battler.status[stateId - 1] = 0;
  else if (!unmarkState(game, battler, stateId)) return false;
  if (stateId === DEATH) setHp(game, battler, 1);
  // What was chosen under one restriction is not done under another.
  if (restrictionOf(game, battler) !== restriction) loseTurn(battler);
  return true;
}

/** Ends the states that do not outlast a battle, and those that would have worn off in time. */
export function removeBattleStates(game: Rulebook, battler: Battler): void {
  for (const state of statesOf(game, battler)) {
    if (!outlastsBattle(state)) removeState(game, battler, state.id, true);
    else if (state.autoReleaseProb > 0) removeState(game, battler, state.id);
  }
}

/** Applies the states that worn armour imposes. */
export function imposeStates(game: Rulebook, battler: Battler, which: 'all' | 'lasting'): void {
  for (const id of imposedStates(game, battler)) {
    const state = game.content.database.states[id - 1];
    if (state && (which === 'all' || outlastsBattle(state))) addState(game, battler, id);
  }
}

/** Returns the change that really happened. The dead are neither healed nor harmed. */
export function changeHp(game: Rulebook, battler: Battler, amount: number, canKill: boolean): number {
  if (isDead(battler)) return 0;
  const before = battler.currentHp;
  setHp(game, battler, Math.max(canKill ? 0 : 1, before + amount));
  if (isDead(battler)) addState(game, battler, DEATH);
  return battler.currentHp - before;
}

/** Returns the change that really happened. */
export function changeSp(game: Rulebook, battler: Battler, amount: number): number {
  const before = battler.currentSp;
  setSp(game, battler, before + amount);
  return battler.currentSp - before;
}

export function refillPoints(game: Rulebook, battler: Battler): void {
  battler.currentHp = statOf(game, battler, 'maxHp');
  battler.currentSp = statOf(game, battler, 'maxSp');
}

export function fullHeal(game: Rulebook, battler: Battler): void {
  for (const state of statesOf(game, battler)) removeState(game, battler, state.id);
  refillPoints(game, battler);
  // RPG_RT puts back even the states that belong to battles.
  imposeStates(game, battler, 'all');
}
