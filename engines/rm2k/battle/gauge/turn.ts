import { BattleCommandType } from '../../../../formats/lcf';
import { isInParty } from '../../rules/party';
import { figureOf, playBattleAnimation, showHpChange } from '../../rules/battle-display';
import { isDead, isOutOfAction } from '../../rules/status';
import { battleOf, battlerAt, isStanding, membersOf, standing } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { playSystemSound } from '../../state/audio';
import { type Battler, keyOf, opposite, sideOf } from '../../state/battle';
import type { ActionKind, BattlerKey } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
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
import { animationIdsOf, announcedItem, playOpeningSound } from '../action/showing';
import { passTurnInStates } from '../action/upkeep';
import { NEXT_TICK } from '../beats';
import { dequeue, reconsider } from '../choice/decide';
import { flashWhite } from '../motion';
import { CHANGE_TRIGGERS, countTurn, type PageTrigger, startTroopPage, TURN_TRIGGERS } from '../troop-pages';
import { launchMissile, poseForDeed, setOut, stepsUp, walk } from './choreography';
import { ending } from './endings';
import { landHit } from './landing';
import { faceTarget } from './placement';
import { lowerWeapon, showCondition } from './postures';
import { type DeedBeat, type DeedStep, type GaugeBattle, type GaugeBeat, type GaugeBeats, notice } from './state';

// One battler's action, step by step.

const ENEMY_FLASH = { level: 32, ticks: 48 };
const SKILL_READING = [15, 50] as const;
const NOTICE_READING = [10, 40] as const;

/** The steps that go on while their actor is in the middle of a pose. The rest wait for it. */
const DURING_POSE: readonly DeedStep[] = ['walk', 'pose', 'launch', 'fly', 'animate'];

/** The database has no terms for these. In English, then in Japanese. */
const ENEMY_NOTICES: Partial<Record<ActionKind, [string, string]>> = {
  attack: ['Double Attack', '連続攻撃'],
  defend: ['Defend', '防御'],
  observe: ['Observe', '様子を見る'],
  charge: ['Charge Up', '力を溜める'],
  selfDestruct: ['Self-Destruct', '自爆'],
  escape: ['Escape', '逃げる'],
};

function at(step: DeedStep, deed: Deed): GaugeBeat {
  return { kind: 'deed', step, deed };
}

function noticeOf(game: Game, deed: Deed): string {
  const { kind, strikes } = deed.action;
  const named = announcedItem(game, deed) ?? skillOfDeed(game, deed);
  if (named) return named.name;
  if (sideOf(deed.user) === 'actor' || (kind === 'attack' && strikes === 1)) return '';
  return ENEMY_NOTICES[kind]?.[game.content.rules.wording === 'japanese' ? 1 : 0] ?? '';
}

function comboLength(game: Game, { combat }: Battler): number {
  const { attack, skill, subskill } = BattleCommandType.values;
  const command = row(game.content.database.battlecommands.commands, combat.lastCommandId);
  const chains =
    command?.id === combat.comboCommandId && [attack, skill, subskill].some((type) => type === command.type);
  return chains ? Math.max(1, combat.comboHits) : 1;
}

export function nextGaugeTurn(game: Game): GaugeBeats {
  const battle = battleOf(game);
  if (battle.queue.length === 0) return [{ kind: 'resume' }, NEXT_TICK];
  const user = battlerAt(game, battle.queue[0]);
  const action = reconsider(game, user);
  countTurn(game);
  user.combat.turns++;
  if (user.side === 'actor') {
    const { kind, aim } = action;
    battle.lastActorId = user.id;
    if (kind === 'attack' || kind === 'skill' || kind === 'item') {
      battle.lastTargetIndex = battle.enemies.findIndex((enemy) => keyOf(enemy) === aim);
    }
  }
  return [at('prelude', planDeed(game, user, action))];
}

function endTurn(game: Game, scene: GaugeBattle): GaugeBeats {
  dequeue(game);
  return ending(game, scene) ?? [{ kind: 'nextTurn' }];
}

/** The end of the battle, or a troop page after which `beat` is tried again; undefined if there is neither. */
function interruption(
  game: Game,
  scene: GaugeBattle,
  triggers: readonly PageTrigger[],
  beat: DeedBeat,
): GaugeBeats | undefined {
  return ending(game, scene) ?? (startTroopPage(game, triggers, battlerAt(game, beat.deed.user)) ? [beat] : undefined);
}

/** Everyone's states run on anyone's turn. */
function passTurnForAll(game: Game): void {
  for (const battler of [...standing(game, 'actor'), ...standing(game, 'enemy')]) {
    const { hpChange } = passTurnInStates(game, battler);
    if (hpChange !== 0) showHpChange(game, battler, hpChange);
    showCondition(game, battler);
  }
}

function prelude(game: Game, scene: GaugeBattle, beat: DeedBeat, user: Battler): GaugeBeats {
  const interrupted = interruption(game, scene, TURN_TRIGGERS, beat);
  if (interrupted) return interrupted;
  if (battleOf(game).animations.length > 0) return [NEXT_TICK, beat];
  // A troop page may have changed what can be done.
  const deed = planDeed(game, user, reconsider(game, user), comboLength(game, user));
  if (!isStanding(game, user) || isOutOfAction(game, user)) return endTurn(game, scene);
  const { kind } = deed.action;
  if (user.side === 'enemy' && kind !== 'lost' && kind !== 'idle') {
    if (game.content.rules.enemyActionSound) playSystemSound(game, 'enemyAttackSe');
    flashWhite(game, user, ENEMY_FLASH.level, ENEMY_FLASH.ticks);
  }
  passTurnForAll(game);
  const text = noticeOf(game, deed);
  const [least, most] = kind === 'skill' ? SKILL_READING : NOTICE_READING;
  return [...(text === '' ? [] : notice(text, least, most)), at('begin', deed)];
}

function begin(game: Game, scene: GaugeBattle, deed: Deed, user: Battler): GaugeBeats {
  beginDeed(game, deed);
  if (user.side === 'actor' && deed.action.kind === 'escape') {
    dequeue(game);
    scene.phase = 'fleeing';
    return [{ kind: 'flee', isSure: false }];
  }
  const target = currentTarget(game, deed);
  if (user.side === 'actor' && target?.side === 'enemy' && typeof deed.action.aim === 'number') {
    faceTarget(game, user, target);
  }
  return [NEXT_TICK, at(stepsUp(game, deed) ? 'setOut' : 'pose', deed)];
}

/** Animations are drawn for an actor facing left, and can be set to turn with whoever they come from. */
function playDeedAnimation(game: Game, deed: Deed, from: BattlerKey): void {
  const flipped =
    game.content.database.system.invertAnimations && figureOf(game, from).flipped !== (sideOf(from) === 'enemy');
  playBattleAnimation(game, animationIdsOf(game, deed)[0] ?? 0, animatedTargets(game, deed), { flipped });
}

function animateDeed(game: Game, deed: Deed): GaugeBeats {
  playDeedAnimation(game, deed, deed.user);
  playOpeningSound(game, deed);
  const { approach } = figureOf(game, deed.user);
  if (approach) approach.returning = true;
  return [at(reflect(game, deed) ? 'rebound' : 'resolve', deed)];
}

function stepBack(game: Game, deed: Deed): GaugeBeats {
  const figure = figureOf(game, deed.user);
  lowerWeapon(figure);
  return [at(figure.approach ? 'setOut' : 'finish', deed)];
}

function resolveTarget(game: Game, deed: Deed): GaugeBeats {
  figureOf(game, deed.user).posture.ending = 'rest';
  const target = currentTarget(game, deed);
  if (!target) return stepBack(game, deed);
  const hit = resolveHit(game, deed, target);
  applySideEffects(game, deed, hit);
  return [{ kind: 'land', deed, hit }];
}

/** Every target has its share of one strike before the next is made. */
function landAndMoveOn(game: Game, scene: GaugeBattle, beat: DeedBeat & { kind: 'land' }): GaugeBeats {
  const { deed, hit } = beat;
  const interrupted = hit.switchId > 0 && interruption(game, scene, CHANGE_TRIGGERS, beat);
  if (interrupted) return interrupted;
  landHit(game, deed, hit);
  if (advanceTarget(game, deed)) return [at('resolve', deed)];
  return ++deed.round < deed.rounds ? [at('begin', deed)] : stepBack(game, deed);
}

function aftermath(game: Game, scene: GaugeBattle, beat: DeedBeat): GaugeBeats {
  const { user, action } = beat.deed;
  // RPG_RT looks at the pages after every enemy, but after an actor only for an attack or a skill.
  const checksPages = sideOf(user) === 'enemy' || action.kind === 'attack' || action.kind === 'skill';
  const interrupted = checksPages && interruption(game, scene, CHANGE_TRIGGERS, beat);
  if (interrupted) return interrupted;
  battleOf(game).firstStrike = false;
  return endTurn(game, scene);
}

/** The steps that only actors take, each of which uses up a tick. Returns the next. */
function moveActor(game: Game, scene: GaugeBattle, step: DeedStep, deed: Deed, actor: ActorState): DeedStep {
  switch (step) {
    case 'setOut':
      setOut(game, actor, deed);
      return 'walk';
    case 'walk':
      if (!walk(game, actor)) return 'walk';
      return figureOf(game, actor.id).approach ? 'pose' : 'finish';
    case 'pose':
      return poseForDeed(game, actor, deed) ? 'launch' : 'animate';
    case 'launch':
      scene.missile = launchMissile(game, deed);
      return 'fly';
    default:
      if (scene.missile && ++scene.missile.ticks < scene.missile.length) return 'fly';
      scene.missile = null;
      return 'animate';
  }
}

function mustWait(game: Game, beat: DeedBeat, user: Battler): boolean {
  // An enemy's blow lands while its animation is still playing.
  const outrunsAnimation = user.side === 'enemy' && beat.deed.action.kind === 'attack';
  if (battleOf(game).animations.length > 0 && !outrunsAnimation) return true;
  if (user.side === 'enemy' || !isInParty(game, user.id)) return false;
  return !figureOf(game, user.id).posture.settled && !(beat.kind === 'deed' && DURING_POSE.includes(beat.step));
}

export function performDeedBeat(game: Game, scene: GaugeBattle, beat: DeedBeat): GaugeBeats {
  const { deed } = beat;
  const user = battlerAt(game, deed.user);
  if (deed.action.kind === 'lost' && isDead(user)) return endTurn(game, scene);
  if (mustWait(game, beat, user)) return [NEXT_TICK, beat];
  if (beat.kind === 'land') return landAndMoveOn(game, scene, beat);
  switch (beat.step) {
    case 'prelude':
      return prelude(game, scene, beat, user);
    case 'begin':
      return begin(game, scene, deed, user);
    case 'animate':
      return animateDeed(game, deed);
    case 'rebound':
      playDeedAnimation(game, deed, keyOf(membersOf(game, opposite(user.side))[0]));
      return [at('resolve', deed)];
    case 'resolve':
      return resolveTarget(game, deed);
    case 'finish':
      setClosingSwitches(game, deed);
      return [at('aftermath', deed)];
    case 'aftermath':
      return aftermath(game, scene, beat);
    default:
      return [NEXT_TICK, at(user.side === 'actor' ? moveActor(game, scene, beat.step, deed, user) : 'animate', deed)];
  }
}
