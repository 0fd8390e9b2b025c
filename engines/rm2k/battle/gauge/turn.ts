import { BattleCommandType } from '../../../../formats/lcf';
import { figureOf, playBattleAnimation } from '../../rules/battle-display';
import { isInParty } from '../../rules/party';
import { isDead, isOutOfAction } from '../../rules/status';
import { battleOf, battlerAt, isStanding, membersOf } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type Battler, keyOf, opposite, sideOf } from '../../state/battle';
import type { Action, ActionKind } from '../../state/battler';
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
} from '../action/deed';
import type { Hit } from '../action/hit';
import { animationIdsOf, playOpeningSound } from '../action/showing';
import { NEXT_TICK } from '../beats';
import { dequeue, reconsider } from '../choice/decide';
import { CHANGE_TRIGGERS, countTurn, type PageTrigger, startTroopPage, TURN_TRIGGERS } from '../troop-pages';
import { announce } from './announcement';
import { isRangedAttack, launchMissile, poseForDeed, setOut, stepsUp, walk } from './choreography';
import { ending } from './endings';
import { landHit } from './landing';
import { faceTarget } from './placement';
import { lowerWeapon } from './postures';
import type { DeedBeat, DeedStep, GaugeBattle, GaugeBeats } from './state';

// One action of a side-view battle, as a table of stages: what each waits for, and what it does.

const TARGETED_KINDS: readonly ActionKind[] = ['attack', 'skill', 'item'];
const COMBO_COMMAND_TYPES: readonly number[] = [
  BattleCommandType.values.attack,
  BattleCommandType.values.skill,
  BattleCommandType.values.subskill,
];

interface Turn {
  game: Game;
  scene: GaugeBattle;
  user: Battler;
  deed: Deed;
}

interface Stage {
  /** It is put off while an actor who acts is in the middle of a pose. */
  waitsForPose: boolean;
  /** The triggers of the troop pages that may run before it. Such a stage also gives way to the battle's end. */
  pagesBefore?: (turn: Turn) => readonly PageTrigger[] | undefined;
  run: (turn: Turn) => GaugeBeats;
}

function now(step: DeedStep, deed: Deed): GaugeBeats {
  return [{ kind: 'deed', step, deed }];
}

function nextTick(step: DeedStep, deed: Deed): GaugeBeats {
  return [NEXT_TICK, ...now(step, deed)];
}

function close({ game, scene }: Turn): GaugeBeats {
  dequeue(game);
  return ending(game, scene) ?? [{ kind: 'nextTurn' }];
}

function withdraw({ game, deed }: Turn): GaugeBeats {
  const figure = figureOf(game, deed.user);
  lowerWeapon(figure);
  return now(figure.approach ? 'setOut' : 'finish', deed);
}

function comboLength(game: Game, { combat }: Battler): number {
  const command = row(game.content.database.battlecommands.commands, combat.lastCommandId);
  const repeats =
    command && combat.lastCommandId === combat.comboCommandId && COMBO_COMMAND_TYPES.includes(command.type);
  return repeats ? Math.max(1, combat.comboHits) : 1;
}

/** A troop page may have changed things, so the action is settled once more. */
function prepare(turn: Turn): GaugeBeats {
  const { game, user } = turn;
  if (battleOf(game).animations.length > 0) return nextTick('prelude', turn.deed);
  const deed = planDeed(game, user, reconsider(game, user), comboLength(game, user));
  const isFit = isStanding(game, user) && !isOutOfAction(game, user);
  return isFit ? [...announce(game, user, deed), ...now('begin', deed)] : close(turn);
}

function beginRound({ game, scene, user, deed }: Turn): GaugeBeats {
  beginDeed(game, deed);
  if (user.side === 'actor' && deed.action.kind === 'escape') {
    dequeue(game);
    scene.phase = 'fleeing';
    return [{ kind: 'flee', isSure: false }];
  }
  const singleTarget = typeof deed.action.aim === 'number' ? currentTarget(game, deed) : undefined;
  if (user.side === 'actor' && singleTarget?.side === 'enemy') faceTarget(game, user, singleTarget);
  return nextTick(stepsUp(game, deed) ? 'setOut' : 'pose', deed);
}

/** One tick of an actor's movement, which returns the step of the next. Enemies do not move, but take the tick. */
function movement(move: (turn: Turn, actor: ActorState) => DeedStep): Stage['run'] {
  return (turn) => nextTick(turn.user.side === 'actor' ? move(turn, turn.user) : 'animate', turn.deed);
}

const startWalking = movement(({ game, deed }, actor) => {
  setOut(game, actor, deed);
  return 'walk';
});

const keepWalking = movement(({ game }, actor) => {
  if (!walk(game, actor)) return 'walk';
  return figureOf(game, actor.id).approach ? 'pose' : 'finish';
});

const takePose = movement(({ game, deed }, actor) => {
  poseForDeed(game, actor, deed);
  return isRangedAttack(game, deed) ? 'launch' : 'animate';
});

const launch = movement(({ game, scene, deed }) => {
  scene.missile = launchMissile(game, deed);
  return 'fly';
});

const fly = movement(({ scene }) => {
  if (scene.missile && ++scene.missile.ticks >= scene.missile.length) scene.missile = null;
  return scene.missile ? 'fly' : 'animate';
});

/** Animations are drawn as coming from the right, and the database may ask to mirror those that do not. */
function playAnimationFrom({ game, deed }: Turn, source: Battler | undefined): void {
  const facesRight = (battler: Battler): boolean =>
    figureOf(game, keyOf(battler)).flipped === (battler.side === 'actor');
  const flipped = game.content.database.system.invertAnimations && source !== undefined && facesRight(source);
  playBattleAnimation(game, animationIdsOf(game, deed).at(0) ?? 0, animatedTargets(game, deed), { flipped });
}

function animate(turn: Turn): GaugeBeats {
  const { game, user, deed } = turn;
  playAnimationFrom(turn, user);
  playOpeningSound(game, deed);
  const { approach } = figureOf(game, deed.user);
  if (approach) approach.returning = true;
  return now(reflect(game, deed) ? 'rebound' : 'resolve', deed);
}

function rebound(turn: Turn): GaugeBeats {
  playAnimationFrom(turn, membersOf(turn.game, opposite(turn.user.side)).at(0));
  return now('resolve', turn.deed);
}

function resolve(turn: Turn): GaugeBeats {
  const { game, deed } = turn;
  figureOf(game, deed.user).posture.ending = 'rest';
  const target = currentTarget(game, deed);
  if (!target) return withdraw(turn);
  const hit = resolveHit(game, deed, target);
  applySideEffects(game, deed, hit);
  return [{ kind: 'land', deed, hit }];
}

function land(turn: Turn, hit: Hit): GaugeBeats {
  const { game, deed } = turn;
  landHit(game, deed, hit);
  if (advanceTarget(game, deed)) return now('resolve', deed);
  return ++deed.round < deed.rounds ? now('begin', deed) : withdraw(turn);
}

function finish({ game, deed }: Turn): GaugeBeats {
  setClosingSwitches(game, deed);
  return now('aftermath', deed);
}

function pagesAfterAction({ user, deed }: Turn): readonly PageTrigger[] | undefined {
  const { kind } = deed.action;
  return user.side === 'enemy' || kind === 'attack' || kind === 'skill' ? CHANGE_TRIGGERS : undefined;
}

function endTurn(turn: Turn): GaugeBeats {
  battleOf(turn.game).firstStrike = false;
  return close(turn);
}

const STAGES: Record<DeedStep, Stage> = {
  prelude: { waitsForPose: true, pagesBefore: () => TURN_TRIGGERS, run: prepare },
  begin: { waitsForPose: true, run: beginRound },
  setOut: { waitsForPose: true, run: startWalking },
  walk: { waitsForPose: false, run: keepWalking },
  pose: { waitsForPose: false, run: takePose },
  launch: { waitsForPose: false, run: launch },
  fly: { waitsForPose: false, run: fly },
  animate: { waitsForPose: false, run: animate },
  rebound: { waitsForPose: true, run: rebound },
  resolve: { waitsForPose: true, run: resolve },
  finish: { waitsForPose: true, run: finish },
  aftermath: { waitsForPose: true, pagesBefore: pagesAfterAction, run: endTurn },
};

function landingStage(hit: Hit): Stage {
  return {
    waitsForPose: true,
    pagesBefore: () => (hit.switchId > 0 ? CHANGE_TRIGGERS : undefined),
    run: (turn) => land(turn, hit),
  };
}

/** Everything waits for animations, except an enemy's plain attack. */
function mustWait({ game, user, deed }: Turn, stage: Stage): boolean {
  const isAnimating = battleOf(game).animations.length > 0;
  if (user.side === 'enemy') return isAnimating && deed.action.kind !== 'attack';
  return isAnimating || (stage.waitsForPose && isInParty(game, user.id) && !figureOf(game, user.id).posture.settled);
}

/** The beats that take the stage's place: the battle's end, or the same beat again after a troop page. */
function interruption(turn: Turn, stage: Stage, beat: DeedBeat): GaugeBeats | undefined {
  const { game, scene, user } = turn;
  const triggers = stage.pagesBefore?.(turn);
  return triggers && (ending(game, scene) ?? (startTroopPage(game, triggers, user) ? [beat] : undefined));
}

export function performDeedBeat(game: Game, scene: GaugeBattle, beat: DeedBeat): GaugeBeats {
  const { deed } = beat;
  const turn: Turn = { game, scene, deed, user: battlerAt(game, deed.user) };
  if (deed.action.kind === 'lost' && isDead(turn.user)) return close(turn);
  const stage = beat.kind === 'land' ? landingStage(beat.hit) : STAGES[beat.step];
  return mustWait(turn, stage) ? [NEXT_TICK, beat] : (interruption(turn, stage, beat) ?? stage.run(turn));
}

/** Keeps what Conditional Branch asks about: who acted last, and at which enemy. */
function noteLastActor(game: Game, actor: ActorState, { kind, aim }: Action): void {
  const battle = battleOf(game);
  battle.lastActorId = actor.id;
  if (TARGETED_KINDS.includes(kind))
    battle.lastTargetIndex = typeof aim === 'number' && sideOf(aim) === 'enemy' ? -1 - aim : -1;
}

/** Starts the action of the first battler in the queue, or returns to the menus. */
export function nextGaugeTurn(game: Game): GaugeBeats {
  const key = battleOf(game).queue.at(0);
  if (key === undefined) return [{ kind: 'resume' }, NEXT_TICK];
  const user = battlerAt(game, key);
  const action = reconsider(game, user);
  countTurn(game);
  user.combat.turns++;
  if (user.side === 'actor') noteLastActor(game, user, action);
  return now('prelude', planDeed(game, user, action));
}
