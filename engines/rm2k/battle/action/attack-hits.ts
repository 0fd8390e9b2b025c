import { divide, percentOf } from '../../rules/arithmetic';
import { attackTraits, type AttackTraits, type Hand } from '../../rules/gear';
import { vary } from '../../rules/potency';
import { statOf } from '../../rules/stats';
import { hasState, markState, susceptibility, unmarkState } from '../../rules/status';
import type { Battler } from '../../state/battle';
import { chance } from '../../state/dice';
import type { Game } from '../../state/game';
import { createHit, type Effect, type Hit, shakeOffStates, trialCopy } from './hit';
import {
  afterGuard,
  attackHitChance,
  criticalChance,
  plainDamage,
  withinDamageLimit,
  CRITICAL_FACTOR,
} from './formulas';

const ATTACK_VARIANCE = 4;

const CHARGED_FACTOR = 2;

/** Two weapons with the same state roll for it once, at the better chance. */
function weaponStates(game: Game, weapons: AttackTraits[], target: Battler): Effect[] {
  const cures = (weapon: AttackTraits): boolean => game.content.rules.reversibleStates && weapon.reverseStateEffect;
  const effects: Effect[] = [];
  for (const { id: stateId } of game.content.database.states) {
    const bearers = weapons.filter((weapon) => weapon.stateSet[stateId - 1]);
    if (bearers.length === 0) continue;
    const bestChance = (curing: boolean): number =>
      Math.max(0, ...bearers.filter((weapon) => cures(weapon) === curing).map((weapon) => weapon.stateChance));
    if (chance(game, bestChance(true)) && unmarkState(game, target, stateId)) {
      effects.push({ kind: 'state', stateId, change: 'cure' });
    }
    const takesHold = chance(game, percentOf(bestChance(false), susceptibility(game, target, stateId)));
    if (takesHold && !hasState(target, stateId) && markState(game, target, stateId)) {
      effects.push({ kind: 'state', stateId, change: 'inflict' });
    }
  }
  return effects;
}

function damageEffects(game: Game, target: Battler, force: number, weapons: AttackTraits[]): Effect[] {
  const damage = withinDamageLimit(game, afterGuard(game, vary(game, force, ATTACK_VARIANCE), target));
  const loss: Effect = { kind: 'hp', amount: 0 - damage, drains: false };
  if (damage >= target.currentHp) return [loss];
  const struck = trialCopy(target);
  return [loss, ...shakeOffStates(game, struck, 100), ...weaponStates(game, weapons, struck)];
}

export function attackHit(game: Game, user: Battler, target: Battler, hand: Hand, charged: boolean): Hit {
  if (!chance(game, attackHitChance(game, user, target, hand))) return createHit(user, target, { landed: false });
  const critical = chance(game, criticalChance(game, user, target, hand));
  const factor = critical ? CRITICAL_FACTOR : charged ? CHARGED_FACTOR : 1;
  const force = factor * plainDamage(game, user, target, hand, user.side === 'actor');
  return createHit(user, target, {
    critical,
    effects: damageEffects(game, target, force, attackTraits(game, user, hand)),
  });
}

export function selfDestructHit(game: Game, user: Battler, target: Battler): Hit {
  const force = Math.max(0, statOf(game, user, 'attack') - divide(statOf(game, target, 'defense'), 2));
  return createHit(user, target, { effects: damageEffects(game, target, force, []) });
}
