import type { TroopPageCondition } from '../../../formats/lcf';
import { divide } from '../rules/arithmetic';
import { actorById, fatigue } from '../rules/party';
import { statOf } from '../rules/stats';
import { battleOf, isInBattle } from '../rules/troop';
import { callTroopPage, runHaltably, type Haltable } from '../script';
import type { Battler } from '../state/battle';
import { type Game, TICKS_PER_SECOND } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { clearThread, isRunning } from '../state/thread';
import { updateTimers } from '../world';
import { closeBattle, troopOf } from './field';

export type PageTrigger = keyof TroopPageCondition['flags'];

export const TURN_TRIGGERS: readonly PageTrigger[] = ['turn', 'turnEnemy', 'turnActor', 'commandActor'];
export const CHANGE_TRIGGERS: readonly PageTrigger[] = [
  'switchA',
  'switchB',
  'variable',
  'fatigue',
  'enemyHp',
  'actorHp',
];
export const ALL_TRIGGERS = [...TURN_TRIGGERS, ...CHANGE_TRIGGERS];
const EXTENDED_TRIGGERS: readonly PageTrigger[] = ['fatigue', 'turnEnemy', 'turnActor', 'commandActor'];

/** Turn `first`, and then every `period`th unless that is zero. */
export function isOnTurn(turn: number, period: number, first: number): boolean {
  return turn === first || (period !== 0 && turn > first && (turn - first) % period === 0);
}

export function isWithin(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}

export function hpPercent(game: Game, battler: Battler): number {
  return divide(100 * battler.currentHp, statOf(game, battler, 'maxHp'));
}

function holds(game: Game, trigger: PageTrigger, condition: TroopPageCondition, acting: Battler | undefined): boolean {
  if (!game.content.rules.extendedTroopEvents && EXTENDED_TRIGGERS.includes(trigger)) return true;
  const { enemies } = battleOf(game);
  const hasHp = (battler: Battler | undefined, least: number, most: number): boolean =>
    battler !== undefined && isWithin(hpPercent(game, battler), least, most);
  const hasTurn = (battler: Battler | undefined, period: number, first: number): boolean =>
    battler !== undefined && (acting ?? battler) === battler && isOnTurn(battler.combat.turns, period, first);

  switch (trigger) {
    case 'switchA':
      return getSwitch(game, condition.switchAId);
    case 'switchB':
      return getSwitch(game, condition.switchBId);
    case 'variable':
      return getVariable(game, condition.variableId) >= condition.variableValue;
    case 'turn':
      return isOnTurn(game.state.party.turns, condition.turnA, condition.turnB);
    case 'fatigue':
      return isWithin(fatigue(game), condition.fatigueMin, condition.fatigueMax);
    case 'enemyHp':
      return hasHp(enemies[condition.enemyId], condition.enemyHpMin, condition.enemyHpMax);
    case 'actorHp':
      return hasHp(actorById(game, condition.actorId), condition.actorHpMin, condition.actorHpMax);
    case 'turnEnemy':
      return hasTurn(enemies[condition.turnEnemyId], condition.turnEnemyA, condition.turnEnemyB);
    case 'turnActor':
      return hasTurn(actorById(game, condition.turnActorId), condition.turnActorA, condition.turnActorB);
    case 'commandActor':
      return (
        acting?.side === 'actor' &&
        acting.id === condition.commandActorId &&
        acting.combat.lastCommandId === condition.commandId
      );
  }
}

/**
 * Starts the first page that has not run this turn, has one of these triggers, and meets all its conditions. True if
 * a script is now running.
 */
export function startTroopPage(game: Game, triggers: readonly PageTrigger[], acting?: Battler): boolean {
  const { pagesRun, troopId } = battleOf(game);
  const pages = troopOf(game)?.pages ?? [];
  const index = pages.findIndex(
    ({ condition }, place) =>
      !pagesRun.includes(place + 1) &&
      triggers.some((trigger) => condition.flags[trigger]) &&
      ALL_TRIGGERS.every((trigger) => !condition.flags[trigger] || holds(game, trigger, condition, acting)),
  );
  if (index < 0) return false;
  const thread = game.state.battleThread;
  pagesRun.push(index + 1);
  clearThread(thread);
  if (pages[index].eventCommands.length > 0) callTroopPage(game, thread, troopId, index + 1);
  return isRunning(thread);
}

/** Counts a turn, after which every page may run again. */
export function countTurn(game: Game): void {
  game.state.party.turns++;
  battleOf(game).pagesRun = [];
}

/** Gives the running page its share of the tick. False if it has ended the battle, or the game. */
export function* runTroopPage(game: Game): Haltable<boolean> {
  yield* runHaltably(game, game.state.battleThread);
  return settleScript(game);
}

/** Acts on what a script has asked for, and returns the same. */
export function settleScript(game: Game): boolean {
  const { state } = game;
  if (battleOf(game).order === 'abort') closeBattle(game, 'abort');
  // No other scene can open from a battle.
  if (state.stage.request?.kind !== 'gameOver') state.stage.request = null;
  return isInBattle(game) && !state.stage.request && !state.interlude;
}

/** False if a timer has run out, which ends the battle. */
export function runBattleTimers(game: Game): boolean {
  const counting = game.state.timers.filter(({ frames }) => frames >= TICKS_PER_SECOND);
  updateTimers(game);
  if (counting.some(({ frames }) => frames < TICKS_PER_SECOND)) closeBattle(game, 'abort');
  return isInBattle(game);
}
