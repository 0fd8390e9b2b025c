// The common events that the Maniac patch runs in a battle: at its start, beside it, and as hooks.
import { CommonEventTrigger } from '../../../formats/lcf';
import { figureOf } from '../rules/battle-display';
import { battlerAt, isInBattle, membersOf } from '../rules/troop';
import { callCommonEvent, runHaltably, runThread, type Haltable } from '../script';
import { keyOf, sideOf, type Battler } from '../state/battle';
import { createAction, type ChosenAction, type ActionKind } from '../state/battler';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { BattleHook, queueHook } from '../state/game-options';
import { getVariable, setVariable } from '../state/memory';
import { clearThread, createThread, isRunning } from '../state/thread';
import { isSwitchedOn } from '../world';
import { actorSpot, enemySpot, type Spot } from './gauge/placement';
import { settleScript } from './troop-pages';

const HOOK_VARIABLES = 6;
/** A hook that causes itself would otherwise never let the tick end. */
const MOST_CALLS_A_TICK = 1000;
/** How the action hook numbers actions: a kind, and for the basic kind one of these. */
const Kind = { basic: 0, skill: 1, transform: 2, item: 3 };
const BASIC_ACTIONS: readonly ActionKind[] = [
  'attack',
  'attack',
  'defend',
  'observe',
  'charge',
  'selfDestruct',
  'escape',
  'idle',
];
const DOUBLE_ATTACK = 1;
const Aim = { actor: 1, party: 2, enemy: 3, troop: 4 };

/** Where a battler stands. An enemy's size is left out, since scripts must not depend on what is loaded. */
export function spotOf(game: Game, battler: Battler): Spot {
  const figure = figureOf(game, keyOf(battler));
  if (battler.side === 'enemy') return enemySpot(game, battler, figure, 0, 0);
  return game.content.rules.gaugeBattles ? actorSpot(game, battler, figure) : { x: 0, y: 0 };
}

function placeOf(game: Game, battler: Battler): number {
  return membersOf(game, battler.side).indexOf(battler);
}

function startHook(game: Game, hook: number, battler: Battler, given: number[]): void {
  const { hooks, hookThread } = game.state.battleControl;
  const { commonEventId, variableId } = hooks[hook];
  const spot = hook === BattleHook.popup || hook === BattleHook.stat ? spotOf(game, battler) : undefined;
  const values = [
    Number(battler.side === 'enemy'),
    placeOf(game, battler),
    ...(spot ? [spot.x, spot.y] : []),
    ...given,
  ];
  for (let place = 0; place < HOOK_VARIABLES; place++) setVariable(game, variableId + place, values[place] ?? 0);
  callCommonEvent(game, hookThread, commonEventId);
}

/** Returns the values as the hook has left them. If it waits, or has to wait its turn, they stay as they were. */
export function askHook(game: Game, hook: number, battler: Battler, values: number[]): number[] {
  const control = game.state.battleControl;
  const { commonEventId, variableId } = control.hooks[hook];
  if (commonEventId <= 0) return values;
  if (isRunning(control.hookThread)) {
    queueHook(control, hook, keyOf(battler), ...values);
    return values;
  }
  startHook(game, hook, battler, values);
  runThread(game, control.hookThread);
  return isRunning(control.hookThread) ? values : values.map((_, place) => getVariable(game, variableId + 2 + place));
}

function numbersOf(game: Game, { kind, skillId, itemId, enemyId, strikes, aim }: ChosenAction): number[] {
  const target =
    typeof aim === 'string'
      ? [aim === 'actor' ? Aim.party : Aim.troop, 0]
      : [Aim[sideOf(aim)], placeOf(game, battlerAt(game, aim))];
  if (itemId > 0) return [Kind.item, itemId, ...target];
  if (kind === 'skill') return [Kind.skill, skillId, ...target];
  if (kind === 'transform') return [Kind.transform, enemyId, ...target];
  return [Kind.basic, strikes > 1 ? DOUBLE_ATTACK : BASIC_ACTIONS.indexOf(kind === 'lost' ? 'idle' : kind), ...target];
}

function aimOf(game: Game, aim: number, place: number): ChosenAction['aim'] | undefined {
  if (aim === Aim.party || aim === Aim.troop) return aim === Aim.party ? 'actor' : 'enemy';
  const battler =
    aim === Aim.actor || aim === Aim.enemy ? membersOf(game, aim === Aim.actor ? 'actor' : 'enemy')[place] : undefined;
  return battler && keyOf(battler);
}

function actionOf(
  game: Game,
  user: Battler,
  kind: number,
  id: number,
  aim: ChosenAction['aim'],
): ChosenAction | undefined {
  const { skills, items, enemies } = game.content.database;
  if (kind === Kind.skill) return row(skills, id) && createAction('skill', aim, { skillId: id });
  if (kind === Kind.item) return row(items, id) && createAction('item', aim, { itemId: id });
  if (kind === Kind.transform)
    return user.side === 'enemy' && row(enemies, id) ? createAction('transform', aim, { enemyId: id }) : undefined;
  return kind === Kind.basic && BASIC_ACTIONS[id]
    ? createAction(BASIC_ACTIONS[id], aim, { strikes: id === DOUBLE_ATTACK ? 2 : 1 })
    : undefined;
}

/** Lets the action hook change what a battler has chosen, and at whom. Numbers that mean nothing are ignored. */
export function hookedAction(game: Game, user: Battler, chosen: ChosenAction): ChosenAction {
  if (game.state.battleControl.hooks[BattleHook.action].commonEventId <= 0) return chosen;
  const before = numbersOf(game, chosen);
  const [kind, id, target, place] = askHook(game, BattleHook.action, user, before);
  const aim = aimOf(game, target, place) ?? chosen.aim;
  return (
    (kind === before[0] && id === before[1] ? undefined : actionOf(game, user, kind, id, aim)) ?? { ...chosen, aim }
  );
}

/** Queues the events that open a battle, and readies those that run beside it. */
export function startBattleScripts(game: Game): void {
  const control = game.state.battleControl;
  for (const { id, trigger } of game.content.database.commonevents) {
    if (trigger === CommonEventTrigger.values.battleParallel) control.parallels.push(createThread('battle', id));
    if (trigger === CommonEventTrigger.values.battleStart) control.openers.push(id);
  }
}

/** A wait ends an opening event. Returns false while one is held up by an image. */
function* runOpeners(game: Game): Haltable<boolean> {
  const { openers, hookThread } = game.state.battleControl;
  for (; openers.length > 0; openers.shift()) {
    const { awaitedImages } = game.state;
    const event = row(game.content.database.commonevents, openers[0]);
    if (event && !isRunning(hookThread) && isSwitchedOn(game, event)) callCommonEvent(game, hookThread, event.id);
    yield* runHaltably(game, hookThread);
    if (game.state.awaitedImages !== awaitedImages) return false;
    clearThread(hookThread);
  }
  return true;
}

/** Calls the hooks that are due, until one waits. */
export function* runDueHooks(game: Game): Haltable {
  const { calls, hookThread } = game.state.battleControl;
  for (let count = 0; calls.length > 0 && !isRunning(hookThread) && isInBattle(game); count++) {
    const [{ hook, battler, values }] = calls.splice(0, count < MOST_CALLS_A_TICK ? 1 : calls.length);
    startHook(game, hook, battlerAt(game, battler), values);
    yield* runHaltably(game, hookThread);
  }
}

/** Gives each script its share of the tick. Returns whether the battle itself may go on. */
export function* runBattleScripts(game: Game): Haltable<boolean> {
  const { parallels, hookThread } = game.state.battleControl;
  if (!(yield* runOpeners(game))) return false;
  for (const thread of parallels) {
    const event = row(game.content.database.commonevents, thread.ownerId);
    if (!event || !isSwitchedOn(game, event)) continue;
    if (!isRunning(thread)) callCommonEvent(game, thread, event.id);
    yield* runHaltably(game, thread);
  }
  yield* runHaltably(game, hookThread);
  yield* runDueHooks(game);
  return settleScript(game) && !isRunning(hookThread);
}
