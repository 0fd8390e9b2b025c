import type { Painter } from '../draw';
import type { BattleRequest } from '../state/battle';
import type { Game } from '../state/game';
import { openBattle } from './field';
import { drawGaugeBattle } from './gauge/draw';
import { startGaugeBattle, updateGaugeBattle } from './gauge/play';
import type { GaugeBattle } from './gauge/state';
import { drawTurnBattle } from './turn-based/draw';
import { startTurnBattle, updateTurnBattle } from './turn-based/play';
import type { TurnBattle } from './turn-based/state';

export { musterTestParty } from './test-party';

/** How a battle is being played out, by the system of the game's edition. Who is in it is in `state.battle`. */
export type Fight = TurnBattle | GaugeBattle;

export function startFight(game: Game, request: BattleRequest): Fight {
  openBattle(game, request);
  return game.content.rules.gaugeBattles ? startGaugeBattle(game) : startTurnBattle(game);
}

/** One tick. Afterwards `state.battle.outcome` tells whether it is over. */
export function updateFight(game: Game, fight: Fight): void {
  if (fight.kind === 'gauges') updateGaugeBattle(game, fight);
  else updateTurnBattle(game, fight);
}

export function drawFight(paint: Painter, fight: Fight): void {
  if (fight.kind === 'gauges') drawGaugeBattle(paint, fight);
  else drawTurnBattle(paint, fight);
}
