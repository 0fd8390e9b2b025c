import { percentOf } from '../../rules/arithmetic';
import { addState, changeHp, changeSp, removeState } from '../../rules/health';
import { possibleBoost } from '../../rules/stats';
import { DEATH, statesOf, unmarkState } from '../../rules/status';
import { battlerAt } from '../../rules/troop';
import { type Battler, keyOf } from '../../state/battle';
import type { BattlerKey, CombatStat } from '../../state/battler';
import { chance } from '../../state/dice';
import type { Game } from '../../state/game';
import { BattleHook, queueHook } from '../../state/game-options';
import { clamp } from '../../state/numbers';

/** `shakeOff` is a cure brought about by being struck; `already` changes nothing and is only told. */
export type StateChange = 'inflict' | 'already' | 'cure' | 'shakeOff';

export type Effect =
  /** With `drains`, what the target loses the user gains. */
  | { kind: 'hp' | 'sp'; amount: number; drains: boolean }
  | { kind: 'boost'; stat: CombatStat; amount: number; drains?: boolean }
  | { kind: 'state'; stateId: number; change: StateChange }
  | { kind: 'resistance'; attributeId: number; amount: number };

/** What an action is going to do to one target. The dice are rolled, but nothing is applied yet. */
export interface Hit {
  user: BattlerKey;
  target: BattlerKey;
  landed: boolean;
  critical: boolean;
  /** It was meant to help, whatever an attribute has made of it. */
  helpful: boolean;
  /** The hit points that the target comes back with; null unless it is being revived. */
  revivalHp: number | null;
  /** A switch to turn on; zero for none. */
  switchId: number;
  effects: Effect[];
}

export function createHit(user: Battler, target: Battler, details: Partial<Hit> = {}): Hit {
  const blank = { landed: true, critical: false, helpful: false, revivalHp: null, switchId: 0, effects: [] };
  return { user: keyOf(user), target: keyOf(target), ...blank, ...details };
}

export function hpEffectOf(hit: Hit): (Effect & { kind: 'hp' | 'sp' }) | undefined {
  for (const effect of hit.effects) if (effect.kind === 'hp') return effect;
  return undefined;
}

/** A copy to try states on, since each one that takes hold changes the chances of the next. */
export function trialCopy(target: Battler): Battler {
  return { ...target, status: [...target.status] };
}

/** Lets an attack knock states off a trial copy. `force` is how physical it is, in percent. */
export function shakeOffStates(game: Game, target: Battler, force: number): Effect[] {
  return statesOf(game, target)
    .filter((state) => chance(game, percentOf(state.releaseByDamage, force)) && unmarkState(game, target, state.id))
    .map((state) => ({ kind: 'state', stateId: state.id, change: 'shakeOff' }));
}

/** How much of a shift would take: a battle moves a resistance one rank either way at most. */
export function possibleShift(target: Battler, attributeId: number, amount: number): number {
  const shift = target.combat.attributeShifts[attributeId - 1] ?? 0;
  return clamp(shift + amount, -1, 1) - shift;
}

function applyStateChange(game: Game, hit: Hit, stateId: number, change: StateChange): void {
  const target = battlerAt(game, hit.target);
  if (change === 'inflict' && addState(game, target, stateId))
    queueHook(game.state.battleControl, BattleHook.state, hit.target, stateId);
  if (change === 'cure' || change === 'shakeOff') removeState(game, target, stateId);
  if (stateId === DEATH && hit.revivalHp !== null) changeHp(game, target, hit.revivalHp - 1, false);
}

/** As the stat hook numbers them. */
const HOOKED_STATS = { sp: 3, attack: 4, defense: 5, spirit: 6, agility: 7 };

function reportChange(game: Game, hit: Hit, stat: keyof typeof HOOKED_STATS, amount: number): void {
  queueHook(game.state.battleControl, BattleHook.stat, hit.target, HOOKED_STATS[stat], amount);
}

/** Returns by how much the target's figure really changed; zero for a state. */
export function applyEffect(game: Game, hit: Hit, effect: Effect): number {
  const target = battlerAt(game, hit.target);
  switch (effect.kind) {
    case 'hp':
    case 'sp': {
      const change = (battler: Battler, amount: number): number =>
        effect.kind === 'hp' ? changeHp(game, battler, amount, true) : changeSp(game, battler, amount);
      const changed = change(target, effect.amount);
      if (effect.kind === 'sp') reportChange(game, hit, 'sp', changed);
      if (effect.drains) change(battlerAt(game, hit.user), -changed);
      return changed;
    }
    case 'boost': {
      const changed = possibleBoost(game, target, effect.stat, effect.amount);
      target.combat.boosts[effect.stat] += changed;
      reportChange(game, hit, effect.stat, changed);
      const user = battlerAt(game, hit.user);
      if (effect.drains) user.combat.boosts[effect.stat] += possibleBoost(game, user, effect.stat, -changed);
      return changed;
    }
    case 'resistance': {
      const changed = possibleShift(target, effect.attributeId, effect.amount);
      const shifts = target.combat.attributeShifts;
      while (shifts.length < effect.attributeId) shifts.push(0);
      shifts[effect.attributeId - 1] += changed;
      return changed;
    }
    case 'state':
      applyStateChange(game, hit, effect.stateId, effect.change);
      return 0;
  }
}
