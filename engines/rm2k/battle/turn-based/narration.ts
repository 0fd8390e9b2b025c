import { playBattleAnimation, showEnemyDeath } from '../../rules/battle-display';
import { DEATH, isDead, mostPressing, statesOf } from '../../rules/status';
import { battlerAt } from '../../rules/troop';
import type { Battler } from '../../state/battle';
import type { ActionKind } from '../../state/battler';
import type { Game } from '../../state/game';
import { shakeScreen } from '../../world';
import {
  advanceTarget,
  animatedTargets,
  applySideEffects,
  beginDeed,
  currentTarget,
  type Deed,
  planDeed,
  reflect,
  resolveHit,
  setClosingSwitches,
  skillOfDeed,
} from '../action/deed';
import { applyEffect, type Hit, hpEffectOf } from '../action/hit';
import { animationIdsOf, missIsHeard, playOpeningSound, playWoundSound } from '../action/showing';
import { passTurnInStates } from '../action/upkeep';
import { pause } from '../beats';
import { dequeue, reconsider } from '../choice/decide';
import { blink, flashWhite } from '../motion';
import { blank, CLEAR, Reading, tell, type TurnBeat, type TurnBeats } from './state';
import { about, announcement, criticalText, effectText, missText, stateText, woundText } from './text';

// One battler's turn, told line by line.

const ACTING_FLASH = { level: 10, ticks: 10 };
const WOUND_SHAKE = { strength: 3, speed: 5, ticks: 8 };
/** The party is out of sight, so animations aimed at it are only heard, and not for long. */
const UNSEEN_ANIMATION = { soundOnly: true, limit: 40 };

const READING_OF_ACTION: Partial<Record<ActionKind, readonly [number, number]>> = {
  attack: Reading.blow,
  escape: Reading.departure,
  idle: Reading.none,
};

/** Only the most pressing of a battler's states is mentioned, whether it has just worn off or goes on. */
function upkeepText(game: Game, battler: Battler): string | undefined {
  const { wornOff } = passTurnInStates(game, battler);
  const state = mostPressing([...wornOff, ...statesOf(game, battler)].sort((a, b) => a.id - b.id));
  if (!state) return undefined;
  if (wornOff.includes(state)) return about(game, battler, state.messageRecovery);
  return state.messageAffected === '' ? undefined : about(game, battler, state.messageAffected);
}

export function beginTurn(game: Game, battler: Battler): TurnBeats {
  const deed = planDeed(game, battler, reconsider(game, battler));
  const acts = deed.action.kind !== 'lost';
  battler.combat.turns++;
  const text = upkeepText(game, battler);
  if (acts || text !== undefined) flashWhite(game, battler, ACTING_FLASH.level, ACTING_FLASH.ticks);
  const upkeep = text === undefined ? [] : [blank(), ...tell(text, Reading.line), CLEAR];
  return acts ? [...upkeep, blank(), { kind: 'announce', deed }] : [...upkeep, { kind: 'moveOn', deed }];
}

export function announce(game: Game, deed: Deed): TurnBeats {
  beginDeed(game, deed);
  const [first = '', second] = announcement(game, deed);
  const lines: TurnBeats = second === undefined ? [] : tell(first, Reading.line);
  return [
    ...lines,
    { kind: 'say', text: second ?? first },
    { kind: 'mark', mark: 'announcement' },
    { kind: 'animate', deed, index: 0 },
  ];
}

function playAnimation(game: Game, deed: Deed, animationId: number | undefined): number {
  const target = currentTarget(game, deed);
  if (!target || !animationId) return 0;
  const manner = target.side === 'actor' ? UNSEEN_ANIMATION : {};
  return playBattleAnimation(game, animationId, animatedTargets(game, deed), manner);
}

export function animate(game: Game, deed: Deed, index: number): TurnBeats {
  if (index === 0) playOpeningSound(game, deed);
  const animationIds = animationIdsOf(game, deed);
  const ticks = playAnimation(game, deed, animationIds[index]);
  if (animationIds[index] && animationIds[index + 1])
    return [pause(ticks), { kind: 'animate', deed, index: index + 1 }];
  // The announcement stays for as long as the last animation takes.
  const [least, most] = READING_OF_ACTION[deed.action.kind] ?? Reading.line;
  reflect(game, deed);
  return [pause(Math.max(least, ticks), Math.max(most, ticks)), { kind: 'resolve', deed }];
}

export function resolve(game: Game, deed: Deed): TurnBeats {
  const target = currentTarget(game, deed);
  if (!target) return [{ kind: 'moveOn', deed }];
  const hit = resolveHit(game, deed, target);
  const isBlow = deed.action.kind === 'attack' || deed.action.kind === 'selfDestruct';
  const critical = hit.critical ? tell(criticalText(game, hit), Reading.critical) : [];
  return [...(isBlow ? [blank()] : []), ...critical, { kind: 'mark', mark: 'verdict' }, { kind: 'land', deed, hit }];
}

export function land(game: Game, deed: Deed, hit: Hit): TurnBeats {
  applySideEffects(game, deed, hit);
  const moveOn: TurnBeat = { kind: 'moveOn', deed };
  if (!hit.landed) {
    const sound: TurnBeats = missIsHeard(game, deed) ? [{ kind: 'sound', sound: 'dodgeSe' }] : [];
    return [blank(), ...sound, ...tell(missText(game, hit, skillOfDeed(game, deed)), Reading.line), moveOn];
  }
  const shakenOff: TurnBeats = [];
  const others: TurnBeats = [];
  let wounds = false;
  for (const [index, effect] of hit.effects.entries()) {
    if (effect.kind === 'hp' && effect.amount <= 0) wounds = true;
    else if (effect.kind === 'state' && effect.turn === 'shakeOff') shakenOff.push({ kind: 'effect', hit, index });
    // The hit points of a revival come with the cure, and go unmentioned.
    else if (effect.kind !== 'hp' || hit.revivalHp === null) others.push({ kind: 'effect', hit, index });
  }
  if (!wounds) return [...others, moveOn];
  const wound: TurnBeats = [
    blank(),
    { kind: 'showWound', hit },
    { kind: 'wound', hit },
    { kind: 'mark', mark: 'wound' },
  ];
  return [...wound, ...shakenOff, pause(...Reading.afterWound), ...others, moveOn];
}

export function showWound(game: Game, hit: Hit): TurnBeats {
  const target = battlerAt(game, hit.target);
  const { amount = 0, drains = false } = hpEffectOf(hit) ?? {};
  if (!drains) {
    playWoundSound(game, target);
    if (target.side === 'enemy') blink(game, target);
    else if (amount < 0) shakeScreen(game, WOUND_SHAKE.strength, WOUND_SHAKE.speed, WOUND_SHAKE.ticks);
  }
  return tell(woundText(game, hit, Math.abs(amount), drains), drains ? Reading.line : Reading.blow);
}

function tellOfDeath(game: Game, target: Battler): TurnBeats {
  if (target.side === 'enemy') showEnemyDeath(game, target);
  return tell(stateText(game, target, DEATH, 'inflict'), Reading.departure);
}

export function wound(game: Game, hit: Hit): TurnBeats {
  const effect = hpEffectOf(hit);
  if (effect) applyEffect(game, hit, effect);
  const target = battlerAt(game, hit.target);
  return isDead(target) ? tellOfDeath(game, target) : [];
}

/** Each effect's line takes the place of the one before. */
export function tellEffect(game: Game, hit: Hit, index: number): TurnBeats {
  const effect = hit.effects[index];
  const target = battlerAt(game, hit.target);
  const wasDead = isDead(target);
  if (wasDead && effect.kind === 'state' && effect.turn === 'inflict') return [];
  const text = effectText(game, hit, effect, applyEffect(game, hit, effect));
  if (effect.kind === 'state' && effect.turn === 'shakeOff') {
    return [{ kind: 'rewind', mark: 'wound' }, blank(), ...tell(text, Reading.blow)];
  }
  const rewind: TurnBeat = { kind: 'rewind', mark: 'verdict' };
  if (!wasDead && isDead(target)) return [rewind, ...tellOfDeath(game, target)];
  return text === '' ? [] : [rewind, blank(), ...tell(text, Reading.line)];
}

/** All the strikes go to one target before the next has its share. */
export function moveOn(game: Game, deed: Deed): TurnBeats {
  const strikesAgain = ++deed.round < deed.rounds && currentTarget(game, deed) !== undefined;
  if (!strikesAgain) deed.round = 0;
  if (strikesAgain || advanceTarget(game, deed)) {
    return [
      { kind: 'rewind', mark: 'announcement' },
      { kind: 'resolve', deed },
    ];
  }
  setClosingSwitches(game, deed);
  dequeue(game);
  return [CLEAR, { kind: 'nextTurn' }];
}
