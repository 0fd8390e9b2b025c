import { BattleCommandType } from '../../../../formats/lcf';
import { figureOf, playBattleAnimation } from '../../rules/battle-display';
import { isInParty } from '../../rules/party';
import { isDead, isOutOfAction } from '../../rules/status';
import { battleOf, battlerAt, isStanding, membersOf } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type Battler, keyOf, opposite, sideOf } from '../../state/battle';
import type { ChosenAction, ActionKind } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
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
} from '../action/battle-action';
import type { Hit } from '../action/hit';
import { animationIdsOf, playOpeningSound } from '../action/presentation';
import { NEXT_TICK } from '../tasks';
import { dequeue, reconsider } from '../choice/decide';
import { CHANGE_TRIGGERS, countTurn, type PageTrigger, startTroopPage, TURN_TRIGGERS } from '../troop-pages';
import { announce } from './announcement';
import { isRangedAttack, launchMissile, poseForAction, startWalk, stepsUp, walk } from './actor-moves';
import { ending } from './endings';
import { landHit } from './apply-hit';
import { faceTarget } from './placement';
import { lowerWeapon } from './postures';
import type { ActionTask, ActionStep, GaugeBattle, GaugeTasks } from './state';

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
  action: BattleAction;
}

interface Stage {
  /** It is put off while an actor who acts is in the middle of a pose. */
  waitsForPose: boolean;
  /** The triggers of the troop pages that may run before it. Such a stage also gives way to the battle's end. */
  pagesBefore?: (turn: Turn) => readonly PageTrigger[] | undefined;
  run: (turn: Turn) => GaugeTasks;
}

function now(step: ActionStep, action: BattleAction): GaugeTasks {
  return [{ kind: 'action', step, action }];
}

function nextTick(step: ActionStep, action: BattleAction): GaugeTasks {
  return [NEXT_TICK, ...now(step, action)];
}

function close({ game, scene }: Turn): GaugeTasks {
  dequeue(game);
  return ending(game, scene) ?? [{ kind: 'nextTurn' }];
}

function withdraw({ game, action }: Turn): GaugeTasks {
  const figure = figureOf(game, action.user);
  lowerWeapon(figure);
  return now(figure.approach ? 'startWalk' : 'finish', action);
}

function comboLength(game: Game, { combat }: Battler): number {
  const command = row(game.content.database.battlecommands.commands, combat.lastCommandId);
  const repeats =
    command && combat.lastCommandId === combat.comboCommandId && COMBO_COMMAND_TYPES.includes(command.type);
  return repeats ? Math.max(1, combat.comboHits) : 1;
}

/** A troop page may have changed things, so the action is settled once more. */
function prepare(turn: Turn): GaugeTasks {
  const { game, user } = turn;
  if (battleOf(game).animations.length > 0) return nextTick('prepare', turn.action);
  const action = planAction(game, user, reconsider(game, user), comboLength(game, user));
  const isFit = isStanding(game, user) && !isOutOfAction(game, user);
  return isFit ? [...announce(game, user, action), ...now('begin', action)] : close(turn);
}

function beginRound({ game, scene, user, action }: Turn): GaugeTasks {
  beginAction(game, action);
  if (user.side === 'actor' && action.choice.kind === 'escape') {
    dequeue(game);
    scene.phase = 'fleeing';
    return [{ kind: 'flee', isSure: false }];
  }
  const singleTarget = typeof action.choice.aim === 'number' ? currentTarget(game, action) : undefined;
  if (user.side === 'actor' && singleTarget?.side === 'enemy') faceTarget(game, user, singleTarget);
  return nextTick(stepsUp(game, action) ? 'startWalk' : 'pose', action);
}

/** One tick of an actor's movement, which returns the step of the next. Enemies do not move, but take the tick. */
function movement(move: (turn: Turn, actor: ActorState) => ActionStep): Stage['run'] {
  return (turn) => nextTick(turn.user.side === 'actor' ? move(turn, turn.user) : 'animate', turn.action);
}

const startWalking = movement(({ game, action }, actor) => {
  startWalk(game, actor, action);
  return 'walk';
});

const keepWalking = movement(({ game }, actor) => {
  if (!walk(game, actor)) return 'walk';
  return figureOf(game, actor.id).approach ? 'pose' : 'finish';
});

const takePose = movement(({ game, action }, actor) => {
  poseForAction(game, actor, action);
  return isRangedAttack(game, action) ? 'launch' : 'animate';
});

const launch = movement(({ game, scene, action }) => {
  scene.missile = launchMissile(game, action);
  return 'fly';
});

const fly = movement(({ scene }) => {
  if (scene.missile && ++scene.missile.ticks >= scene.missile.length) scene.missile = null;
  return scene.missile ? 'fly' : 'animate';
});

/** Animations are drawn as coming from the right, and the database may ask to mirror those that do not. */
function playAnimationFrom({ game, action }: Turn, source: Battler | undefined): void {
  const facesRight = (battler: Battler): boolean =>
    figureOf(game, keyOf(battler)).flipped === (battler.side === 'actor');
  const flipped = game.content.database.system.invertAnimations && source !== undefined && facesRight(source);
  playBattleAnimation(game, animationIdsOf(game, action).at(0) ?? 0, animatedTargets(game, action), { flipped });
}

function animate(turn: Turn): GaugeTasks {
  const { game, user, action } = turn;
  playAnimationFrom(turn, user);
  playOpeningSound(game, action);
  const { approach } = figureOf(game, action.user);
  if (approach) approach.returning = true;
  return now(reflect(game, action) ? 'rebound' : 'resolve', action);
}

function rebound(turn: Turn): GaugeTasks {
  playAnimationFrom(turn, membersOf(turn.game, opposite(turn.user.side)).at(0));
  return now('resolve', turn.action);
}

function resolve(turn: Turn): GaugeTasks {
  const { game, action } = turn;
  figureOf(game, action.user).posture.ending = 'rest';
  const target = currentTarget(game, action);
  if (!target) return withdraw(turn);
  const hit = resolveHit(game, action, target);
  applySideEffects(game, action, hit);
  return [{ kind: 'land', action, hit }];
}

function land(turn: Turn, hit: Hit): GaugeTasks {
  const { game, action } = turn;
  landHit(game, action, hit);
  if (advanceTarget(game, action)) return now('resolve', action);
  return ++action.round < action.rounds ? now('begin', action) : withdraw(turn);
}

function finish({ game, action }: Turn): GaugeTasks {
  setClosingSwitches(game, action);
  return now('endTurn', action);
}

function pagesAfterAction({ user, action }: Turn): readonly PageTrigger[] | undefined {
  const { kind } = action.choice;
  return user.side === 'enemy' || kind === 'attack' || kind === 'skill' ? CHANGE_TRIGGERS : undefined;
}

function endTurn(turn: Turn): GaugeTasks {
  battleOf(turn.game).firstStrike = false;
  return close(turn);
}

const STAGES: Record<ActionStep, Stage> = {
  prepare: { waitsForPose: true, pagesBefore: () => TURN_TRIGGERS, run: prepare },
  begin: { waitsForPose: true, run: beginRound },
  startWalk: { waitsForPose: true, run: startWalking },
  walk: { waitsForPose: false, run: keepWalking },
  pose: { waitsForPose: false, run: takePose },
  launch: { waitsForPose: false, run: launch },
  fly: { waitsForPose: false, run: fly },
  animate: { waitsForPose: false, run: animate },
  rebound: { waitsForPose: true, run: rebound },
  resolve: { waitsForPose: true, run: resolve },
  finish: { waitsForPose: true, run: finish },
  endTurn: { waitsForPose: true, pagesBefore: pagesAfterAction, run: endTurn },
};

function landingStage(hit: Hit): Stage {
  return {
    waitsForPose: true,
    pagesBefore: () => (hit.switchId > 0 ? CHANGE_TRIGGERS : undefined),
    run: (turn) => land(turn, hit),
  };
}

/** Everything waits for animations, except an enemy's plain attack. */
function mustWait({ game, user, action }: Turn, stage: Stage): boolean {
  const isAnimating = battleOf(game).animations.length > 0;
  if (user.side === 'enemy') return isAnimating && action.choice.kind !== 'attack';
  return isAnimating || (stage.waitsForPose && isInParty(game, user.id) && !figureOf(game, user.id).posture.settled);
}

/** The tasks that take the stage's place: the battle's end, or the same task again after a troop page. */
function interruption(turn: Turn, stage: Stage, task: ActionTask): GaugeTasks | undefined {
  const { game, scene, user } = turn;
  const triggers = stage.pagesBefore?.(turn);
  return triggers && (ending(game, scene) ?? (startTroopPage(game, triggers, user) ? [task] : undefined));
}

export function performActionTask(game: Game, scene: GaugeBattle, task: ActionTask): GaugeTasks {
  const { action } = task;
  const turn: Turn = { game, scene, action, user: battlerAt(game, action.user) };
  if (action.choice.kind === 'lost' && isDead(turn.user)) return close(turn);
  const stage = task.kind === 'land' ? landingStage(task.hit) : STAGES[task.step];
  return mustWait(turn, stage) ? [NEXT_TICK, task] : (interruption(turn, stage, task) ?? stage.run(turn));
}

/** Keeps what Conditional Branch asks about: who acted last, and at which enemy. */
function noteLastActor(game: Game, actor: ActorState, { kind, aim }: ChosenAction): void {
  const battle = battleOf(game);
  battle.lastActorId = actor.id;
  if (TARGETED_KINDS.includes(kind))
    battle.lastTargetIndex = typeof aim === 'number' && sideOf(aim) === 'enemy' ? -1 - aim : -1;
}

/** Starts the action of the first battler in the queue, or returns to the menus. */
export function nextGaugeTurn(game: Game): GaugeTasks {
  const key = battleOf(game).queue.at(0);
  if (key === undefined) return [{ kind: 'resume' }, NEXT_TICK];
  const user = battlerAt(game, key);
  const action = reconsider(game, user);
  countTurn(game);
  user.combat.turns++;
  if (user.side === 'actor') noteLastActor(game, user, action);
  return now('prepare', planAction(game, user, action));
}
