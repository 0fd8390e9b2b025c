import { StatePersistence, StateRestriction, type StatusEffect } from '../../../formats/lcf';
import type { Battler } from '../state/battle';
import { percentOf } from './arithmetic';
import { armorOf, imposedStates, statesImposedBy } from './gear';
import { actorData, enemyData, type HasContent } from './tables';

export const DEATH = 1;
const DEFAULT_ACTOR_RANK = 2;
const DEFAULT_ENEMY_RANK = 1;
/** A state cannot stay beside one whose priority is this much higher. */
const OVERRIDING_LEAD = 10;

type HasStatus = Pick<Battler, 'status'>;

export function hasState({ status }: HasStatus, stateId: number): boolean {
  return status[stateId - 1] > 0;
}

/** RPG_RT goes by hit points, not by the state. */
export function isDead(battler: Battler): boolean {
  return battler.currentHp === 0;
}

export function outlastsBattle(state: StatusEffect): boolean {
  return state.type === StatePersistence.values.persists;
}

export function statesOf(game: HasContent, { status }: HasStatus): StatusEffect[] {
  const { states } = game.content.database;
  const found: StatusEffect[] = [];
  for (let index = 0; index < status.length; index++) {
    if (status[index] > 0 && states[index]) found.push(states[index]);
  }
  return found;
}

/** The highest priority; among equals, the last. */
export function highestPriority(states: StatusEffect[]): StatusEffect | undefined {
  return states.reduce((best, state) => (state.priority >= best.priority ? state : best), states[0]);
}

/** The state that a battler is shown with. */
export function worstState(game: HasContent, battler: HasStatus): StatusEffect | undefined {
  const states = statesOf(game, battler);
  return states[0]?.id === DEATH ? states[0] : highestPriority(states);
}

export function restrictionOf(game: HasContent, battler: Battler): number {
  let strongest: number = StateRestriction.values.normal;
  for (const { restriction } of statesOf(game, battler)) {
    if (
      restriction !== StateRestriction.values.normal &&
      (strongest === StateRestriction.values.normal || restriction < strongest)
    ) {
      strongest = restriction;
    }
  }
  return strongest;
}

export function canAct(game: HasContent, battler: Battler): boolean {
  return restrictionOf(game, battler) !== StateRestriction.values.doNothing;
}

/** Stopped by a state that never wears off, such as death or stone. */
export function isOutOfAction(game: HasContent, battler: Battler): boolean {
  return statesOf(game, battler).some(
    (state) => state.restriction === StateRestriction.values.doNothing && state.autoReleaseProb === 0,
  );
}

/** The percentage chance that a state takes hold. */
export function susceptibility(game: HasContent, battler: Battler, stateId: number): number {
  const state = game.content.database.states[stateId - 1];
  if (!state) return 0;
  const rank =
    battler.side === 'actor'
      ? (actorData(game, battler).stateRanks[stateId - 1] ?? DEFAULT_ACTOR_RANK)
      : (enemyData(game, battler).stateRanks[stateId - 1] ?? DEFAULT_ENEMY_RANK);
  const guards = armorOf(game, battler).filter(
    (item) => item.stateSet[stateId - 1] && statesImposedBy(game, item).length === 0,
  );
  const bestGuard = Math.max(0, ...guards.map((item) => item.stateChance));
  return percentOf([state.aRate, state.bRate, state.cRate, state.dRate, state.eRate][rank] ?? 0, 100 - bestGuard);
}

/** The states that the worst one drives out, or that another gives immunity from. Those that equipment imposes are safe. */
function overriddenStates(game: HasContent, battler: Battler): StatusEffect[] {
  const top = worstState(game, battler)?.priority ?? 0;
  const imposed = imposedStates(game, battler);
  const states = statesOf(game, battler);
  const isImmune = (id: number): boolean =>
    states.some((other) => other.id !== id && other.easyrpgImmuneStates[id - 1]);
  return states.filter(
    ({ id, priority }) => (top - priority >= OVERRIDING_LEAD || isImmune(id)) && !imposed.includes(id),
  );
}

/** Puts a state on the list, with no other consequence. False if it is unknown or overridden at once. */
export function markState(game: HasContent, battler: Battler, stateId: number): boolean {
  if (!game.content.database.states[stateId - 1]) return false;
  const { status } = battler;
  while (status.length < stateId) status.push(0);
  status[stateId - 1] = 1;
  for (const { id } of overriddenStates(game, battler)) status[id - 1] = 0;
  return hasState(battler, stateId);
}

/** Strikes a state off the list, with no other consequence. False if it is absent or held by equipment. */
export function unmarkState(game: HasContent, battler: Battler, stateId: number): boolean {
  if (!hasState(battler, stateId) || imposedStates(game, battler).includes(stateId)) return false;
  battler.status[stateId - 1] = 0;
  return true;
}
