import { playBattleAnimation, showEnemyDeath } from '../../rules/battle-display';
import { DEATH, isDead, highestPriority, statesOf } from '../../rules/status';
import { battlerAt } from '../../rules/troop';
import type { Battler } from '../../state/battle';
import type { ActionKind } from '../../state/battler';
import type { Game } from '../../state/game';
import { shakeScreen } from '../../world';
import {
  advanceTarget,
  animatedTargets,
  applySideEffects,
  beginAction,
  currentTarget,
  type BattleAction,
  planAction,
  reflect,
  resolveHit,
  setClosingSwitches,
  skillOfAction,
} from '../action/battle-action';
import { applyEffect, type Hit, hpEffectOf } from '../action/hit';
import { animationIdsOf, missIsHeard, playOpeningSound, playDamageSound } from '../action/presentation';
import { passTurnInStates } from '../action/state-progress';
import { pause } from '../tasks';
import { dequeue, reconsider } from '../choice/decide';
import { blink, flashWhite } from '../motion';
import { blank, CLEAR, Reading, tell, type TurnTask, type TurnTasks } from './state';
import { about, announcement, criticalText, effectText, missText, stateText, damageText } from './text';

// One battler's turn, told line by line.

const ACTING_FLASH = { level: 10, ticks: 10 };
const DAMAGE_SHAKE = { strength: 3, speed: 5, ticks: 8 };
/** The party is out of sight, so animations aimed at it are only heard, and not for long. */
const UNSEEN_ANIMATION = { soundOnly: true, limit: 40 };

const READING_OF_ACTION: Partial<Record<ActionKind, readonly [number, number]>> = {
  attack: Reading.attack,
  escape: Reading.departure,
  idle: Reading.none,
};

/** Only the most pressing of a battler's states is mentioned, whether it has just worn off or goes on. */
function stateProgressText(game: Game, battler: Battler): string | undefined {
  const { wornOff } = passTurnInStates(game, battler);
  const state = highestPriority([...wornOff, ...statesOf(game, battler)].sort((a, b) => a.id - b.id));
  if (!state) return undefined;
  if (wornOff.includes(state)) return about(game, battler, state.messageRecovery);
  return state.messageAffected === '' ? undefined : about(game, battler, state.messageAffected);
}

export function beginTurn(game: Game, battler: Battler): TurnTasks {
  const action = planAction(game, battler, reconsider(game, battler));
  const acts = action.choice.kind !== 'lost';
  battler.combat.turns++;
  const text = stateProgressText(game, battler);
  if (acts || text !== undefined) flashWhite(game, battler, ACTING_FLASH.level, ACTING_FLASH.ticks);
  const progress = text === undefined ? [] : [blank(), ...tell(text, Reading.line), CLEAR];
  return acts ? [...progress, blank(), { kind: 'announce', action }] : [...progress, { kind: 'moveOn', action }];
}

export function announce(game: Game, action: BattleAction): TurnTasks {
  beginAction(game, action);
  const [first = '', second] = announcement(game, action);
  const lines: TurnTasks = second === undefined ? [] : tell(first, Reading.line);
  return [
    ...lines,
    { kind: 'say', text: second ?? first },
    { kind: 'mark', mark: 'announcement' },
    { kind: 'animate', action, index: 0 },
  ];
}

function playAnimation(game: Game, action: BattleAction, animationId: number | undefined): number {
  const target = currentTarget(game, action);
  if (!target || !animationId) return 0;
  const manner = target.side === 'actor' ? UNSEEN_ANIMATION : {};
  return playBattleAnimation(game, animationId, animatedTargets(game, action), manner);
}

export function animate(game: Game, action: BattleAction, index: number): TurnTasks {
  if (index === 0) playOpeningSound(game, action);
  const animationIds = animationIdsOf(game, action);
  const ticks = playAnimation(game, action, animationIds[index]);
  if (animationIds[index] && animationIds[index + 1])
    return [pause(ticks), { kind: 'animate', action, index: index + 1 }];
  // The announcement stays for as long as the last animation takes.
  const [least, most] = READING_OF_ACTION[action.choice.kind] ?? Reading.line;
  reflect(game, action);
  return [pause(Math.max(least, ticks), Math.max(most, ticks)), { kind: 'resolve', action }];
}

export function resolve(game: Game, action: BattleAction): TurnTasks {
  const target = currentTarget(game, action);
  if (!target) return [{ kind: 'moveOn', action }];
  const hit = resolveHit(game, action, target);
  const isAttack = action.choice.kind === 'attack' || action.choice.kind === 'selfDestruct';
  const critical = hit.critical ? tell(criticalText(game, hit), Reading.critical) : [];
  return [...(isAttack ? [blank()] : []), ...critical, { kind: 'mark', mark: 'result' }, { kind: 'land', action, hit }];
}

export function land(game: Game, action: BattleAction, hit: Hit): TurnTasks {
  applySideEffects(game, action, hit);
  const moveOn: TurnTask = { kind: 'moveOn', action };
  if (!hit.landed) {
    const sound: TurnTasks = missIsHeard(game, action) ? [{ kind: 'sound', sound: 'dodgeSe' }] : [];
    return [blank(), ...sound, ...tell(missText(game, hit, skillOfAction(game, action)), Reading.line), moveOn];
  }
  const shakenOff: TurnTasks = [];
  const others: TurnTasks = [];
  let doesDamage = false;
  for (const [index, effect] of hit.effects.entries()) {
    if (effect.kind === 'hp' && effect.amount <= 0) doesDamage = true;
    else if (effect.kind === 'state' && effect.change === 'shakeOff') shakenOff.push({ kind: 'effect', hit, index });
    // The hit points of a revival come with the cure, and go unmentioned.
    else if (effect.kind !== 'hp' || hit.revivalHp === null) others.push({ kind: 'effect', hit, index });
  }
  if (!doesDamage) return [...others, moveOn];
  const damageTasks: TurnTasks = [
    blank(),
    { kind: 'showDamage', hit },
    { kind: 'applyDamage', hit },
    { kind: 'mark', mark: 'damage' },
  ];
  return [...damageTasks, ...shakenOff, pause(...Reading.afterDamage), ...others, moveOn];
}

export function showDamage(game: Game, hit: Hit): TurnTasks {
  const target = battlerAt(game, hit.target);
  const { amount = 0, drains = false } = hpEffectOf(hit) ?? {};
  if (!drains) {
    playDamageSound(game, target);
    if (target.side === 'enemy') blink(game, target);
    else if (amount < 0) shakeScreen(game, DAMAGE_SHAKE.strength, DAMAGE_SHAKE.speed, DAMAGE_SHAKE.ticks);
  }
  return tell(damageText(game, hit, Math.abs(amount), drains), drains ? Reading.line : Reading.attack);
}

function tellOfDeath(game: Game, target: Battler): TurnTasks {
  if (target.side === 'enemy') showEnemyDeath(game, target);
  return tell(stateText(game, target, DEATH, 'inflict'), Reading.departure);
}

export function applyDamage(game: Game, hit: Hit): TurnTasks {
  const effect = hpEffectOf(hit);
  if (effect) applyEffect(game, hit, effect);
  const target = battlerAt(game, hit.target);
  return isDead(target) ? tellOfDeath(game, target) : [];
}

/** Each effect's line takes the place of the one before. */
export function tellEffect(game: Game, hit: Hit, index: number): TurnTasks {
  const effect = hit.effects[index];
  const target = battlerAt(game, hit.target);
  const wasDead = isDead(target);
  if (wasDead && effect.kind === 'state' && effect.change === 'inflict') return [];
  const text = effectText(game, hit, effect, applyEffect(game, hit, effect));
  if (effect.kind === 'state' && effect.change === 'shakeOff') {
    return [{ kind: 'rewind', mark: 'damage' }, blank(), ...tell(text, Reading.attack)];
  }
  const rewind: TurnTask = { kind: 'rewind', mark: 'result' };
  if (!wasDead && isDead(target)) return [rewind, ...tellOfDeath(game, target)];
  return text === '' ? [] : [rewind, blank(), ...tell(text, Reading.line)];
}

/** All the strikes go to one target before the next has its share. */
export function moveOn(game: Game, action: BattleAction): TurnTasks {
  const strikesAgain = ++action.round < action.rounds && currentTarget(game, action) !== undefined;
  if (!strikesAgain) action.round = 0;
  if (strikesAgain || advanceTarget(game, action)) {
    return [
      { kind: 'rewind', mark: 'announcement' },
      { kind: 'resolve', action },
    ];
  }
  setClosingSwitches(game, action);
  dequeue(game);
  return [CLEAR, { kind: 'nextTurn' }];
}
