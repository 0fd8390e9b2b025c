import type { Painter } from '../draw';
import { updateMessage } from '../message';
import type { Haltable } from '../script';
import type { BattleRequest } from '../state/battle';
import type { Game } from '../state/game';
import { openBattle } from './field';
import { drawGaugeBattle } from './gauge/draw';
import { startGaugeBattle, updateGaugeBattle } from './gauge/play';
import type { GaugeBattle } from './gauge/state';
import { advanceEffects } from './motion';
import { runBattleScripts, runDueHooks, startBattleScripts } from './scripts';
import { drawTurnBattle } from './turn-based/draw';
import { startTurnBattle, updateTurnBattle } from './turn-based/play';
import type { TurnBattle } from './turn-based/state';

export { setUpTestParty } from './field';

/** How a battle is being played out, by the system of the game's edition. Who is in it is in `state.battle`. */
export type BattleFlow = TurnBattle | GaugeBattle;

export function startBattleFlow(game: Game, request: BattleRequest): BattleFlow {
  openBattle(game, request);
  if (game.content.rules.hasBattleCommonEvents) startBattleScripts(game);
  return game.content.rules.gaugeBattles ? startGaugeBattle(game) : startTurnBattle(game);
}

/** One tick. Afterwards `state.battle.outcome` tells whether it is over. */
export function* updateBattleFlow(game: Game, flow: BattleFlow): Haltable {
  if (game.content.rules.hasBattleCommonEvents && !(yield* runBattleScripts(game))) {
    advanceEffects(game);
    updateMessage(game);
    return;
  }
  if (flow.kind === 'gauges') yield* updateGaugeBattle(game, flow);
  else yield* updateTurnBattle(game, flow);
  yield* runDueHooks(game);
}

export function drawBattleFlow(paint: Painter, flow: BattleFlow): void {
  paint.centreOrigin(paint.game.state.scripted.battleOrigin);
  if (flow.kind === 'gauges') drawGaugeBattle(paint, flow);
  else drawTurnBattle(paint, flow);
}
