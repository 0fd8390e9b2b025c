import type { Troop } from '../../../formats/lcf';
import { outfitIds } from '../rules/actors';
import { divide } from '../rules/arithmetic';
import { wear } from '../rules/equipment';
import { setLevel } from '../rules/experience';
import { addState, imposeStates, refillPoints, removeBattleStates } from '../rules/health';
import { actorById, joinParty, partyMembers } from '../rules/party';
import { figureOf, showEnemyDeath } from '../rules/battle-display';
import { DEATH } from '../rules/status';
import { statOf } from '../rules/stats';
import { battleOf, isPartyBeaten, isTroopBeaten, standing } from '../rules/troop';
import { type BattleOutcome, type Battler, type BattleRequest, type EnemyState, keyOf } from '../state/battle';
import { createCombat } from '../state/battler';
import { row } from '../state/content';
import { chance } from '../state/dice';
import type { Game } from '../state/game';
import { createBattleControl } from '../state/game-options';
import { clamp } from '../state/numbers';
import { clearThread } from '../state/thread';

const NO_SHOW_CHANCE = 40;
const BASE_ESCAPE_CHANCE = 150;
const ESCAPE_CHANCE_PER_TRY = 10;
const TEST_ITEM_ID_MASK = 0xffff;

function createEnemies(game: Game, troop: Troop | undefined): EnemyState[] {
  const enemies = (troop?.members ?? []).map(({ enemyId, invisible }, index) => {
    const combat = { ...createCombat(), hidden: invisible };
    const enemy: EnemyState = { side: 'enemy', index, enemyId, currentHp: 0, currentSp: 0, status: [], combat };
    refillPoints(game, enemy);
    return enemy;
  });
  const shown = enemies.filter((enemy) => !enemy.combat.hidden);
  let left = shown.length;
  for (const enemy of troop?.appearRandomly ? shown : []) {
    if (left > 1 && chance(game, NO_SHOW_CHANCE)) {
      enemy.combat.hidden = true;
      left--;
    }
  }
  return enemies;
}

function averageAgility(game: Game, battlers: Battler[]): number {
  const total = battlers.reduce((sum, battler) => sum + statOf(game, battler, 'agility'), 0);
  return divide(total, battlers.length) || 1;
}

function resetActors(game: Game): void {
  for (const actor of game.state.actors) actor.combat = createCombat(actor.combat.gauge);
}

export function troopOf(game: Game): Troop | undefined {
  return row(game.content.database.troops, battleOf(game).troopId);
}

/** Puts both sides on the field. */
export function openBattle(game: Game, request: BattleRequest): void {
  const { state } = game;
  state.party.turns = 0;
  resetActors(game);
  clearThread(state.battleThread);
  state.battleControl = createBattleControl(game.content);
  const actors = partyMembers(game);
  for (const actor of actors) imposeStates(game, actor, 'all');
  const enemies = createEnemies(game, row(game.content.database.troops, request.troopId));
  const enemySpeedPercent = Math.round((100 * averageAgility(game, enemies)) / averageAgility(game, actors));
  state.battle = {
    ...request,
    enemies,
    queue: [],
    pagesRun: [],
    escapeChance: clamp(BASE_ESCAPE_CHANCE - enemySpeedPercent, 0, 100),
    order: null,
    lastActorId: 0,
    lastTargetIndex: -1,
    outcome: null,
    ticks: 0,
    runningTicks: null,
    figures: [],
    animations: [],
    popups: [],
  };
  for (const battler of [...enemies, ...actors]) figureOf(game, keyOf(battler));
}

/** Each failure makes the next try likelier. */
export function tryToEscape(game: Game): boolean {
  const battle = battleOf(game);
  if (battle.firstStrike || battle.order === 'flee' || chance(game, battle.escapeChance)) return true;
  battle.escapeChance += ESCAPE_CHANCE_PER_TRY;
  return false;
}

/** Defeat comes first when both sides fall together. */
export function battleResult(game: Game): 'victory' | 'defeat' | undefined {
  if (isPartyBeaten(game)) return 'defeat';
  return isTroopBeaten(game) ? 'victory' : undefined;
}

/** The options Win and Lose: the other side falls. */
export function concede(game: Game, option: 'win' | 'lose'): void {
  for (const battler of standing(game, option === 'win' ? 'enemy' : 'actor')) {
    addState(game, battler, DEATH);
    if (battler.side === 'enemy') showEnemyDeath(game, battler);
  }
}

const COUNTERS = { victory: 'victories', defeat: 'defeats', escape: 'escapes' } as const;

export function closeBattle(game: Game, outcome: BattleOutcome): void {
  const { party, battleThread } = game.state;
  battleOf(game).outcome = outcome;
  party.battles++;
  if (outcome !== 'abort') party[COUNTERS[outcome]]++;
  clearThread(battleThread);
  for (const actor of partyMembers(game)) removeBattleStates(game, actor);
  resetActors(game);
}

/** Replaces the party with the one that the editor's battle test was last set up with. */
export function setUpTestParty(game: Game): void {
  game.state.party.party = [];
  for (const member of game.content.database.system.battletestData) {
    const actor = actorById(game, member.actorId);
    if (!actor) continue;
    joinParty(game, actor);
    outfitIds(member).forEach((itemId, slot) => wear(game, actor, slot, itemId & TEST_ITEM_ID_MASK));
    setLevel(game, actor, member.level);
    refillPoints(game, actor);
  }
}
