import { showEnemyDeath, showHpChange, showMiss } from '../../rules/battle-display';
import { isDead } from '../../rules/status';
import { battlerAt } from '../../rules/troop';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { flashScreen } from '../../world';
import type { BattleAction } from '../action/battle-action';
import { applyEffect, type Hit, hpEffectOf } from '../action/hit';
import { missIsHeard, playDamageSound } from '../action/presentation';
import { blink } from '../motion';
import { Pose, showCondition, strikePose } from './postures';

const CRITICAL_FLASH = { colour: 28, level: 20, ticks: 8 };

function applyAll(game: Game, hit: Hit): void {
  for (const effect of hit.effects) {
    const backfires = effect.kind === 'hp' && effect.amount > 0 && !hit.helpful;
    applyEffect(game, hit, backfires ? { ...effect, drains: false } : effect);
    if (backfires && !effect.drains) applyEffect(game, hit, effect);
  }
}

function showHpEffect(game: Game, hit: Hit, amount: number, drains: boolean): void {
  const target = battlerAt(game, hit.target);
  showHpChange(game, target, amount);
  if (drains && amount < 0) showHpChange(game, battlerAt(game, hit.user), -amount);
  else if (!hit.helpful) playDamageSound(game, target);
  if (target.side === 'enemy') {
    if (amount <= 0) blink(game, target);
  } else if (amount < 0 && !isDead(target)) {
    strikePose(game, target, Pose.hurt, 'rest');
  }
}

/** Applies a hit all at once, and shows what it did. */
export function landHit(game: Game, action: BattleAction, hit: Hit): void {
  const target = battlerAt(game, hit.target);
  const wasDead = isDead(target);
  applyAll(game, hit);
  if (!hit.landed) {
    if (missIsHeard(game, action)) playSystemSound(game, 'dodgeSe');
    showMiss(game, target);
  }
  const { colour, level, ticks } = CRITICAL_FLASH;
  if (hit.critical) flashScreen(game, colour, colour, colour, level, ticks);
  const hp = hpEffectOf(hit);
  if (hp) showHpEffect(game, hit, hp.amount, hp.drains);
  if (!wasDead && isDead(target)) {
    if (target.side === 'enemy') showEnemyDeath(game, target);
    else strikePose(game, target, Pose.dead, 'hold');
  }
  showCondition(game, target);
}
