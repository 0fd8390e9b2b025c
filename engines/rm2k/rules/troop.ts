import type { Battler, BattleState } from '../state/battle';
import type { BattlerKey, Side } from '../state/battler';
import type { Game } from '../state/game';
import { isInParty, partyMembers } from './party';
import { isDead, isOutOfAction } from './status';
import { enemyData } from './tables';

/** Only for code that runs during a battle. */
export function battleOf(game: Game): BattleState {
  const { battle } = game.state;
  if (!battle) throw new TypeError('No battle is under way.');
  return battle;
}

/** From the start of a battle until its outcome is settled. */
export function isInBattle(game: Game): boolean {
  return game.state.battle?.outcome === null;
}

export function battlerAt(game: Game, key: BattlerKey): Battler {
  return key > 0 ? game.state.actors[key - 1] : battleOf(game).enemies[-1 - key];
}

export function nameOf(game: Game, battler: Battler): string {
  return battler.side === 'actor' ? battler.name : enemyData(game, battler).name;
}

/** Everyone on a side, the dead and the hidden included. */
export function membersOf(game: Game, side: Side): Battler[] {
  return side === 'actor' ? partyMembers(game) : battleOf(game).enemies;
}

/** Alive and on the field. */
export function isStanding(game: Game, battler: Battler): boolean {
  return !isDead(battler) && !battler.combat.hidden && (battler.side === 'enemy' || isInParty(game, battler.id));
}

export function standing(game: Game, side: Side): Battler[] {
  return membersOf(game, side).filter((battler) => isStanding(game, battler));
}

export function isTroopBeaten(game: Game): boolean {
  return standing(game, 'enemy').length === 0;
}

export function isPartyBeaten(game: Game): boolean {
  return partyMembers(game).every((actor) => isOutOfAction(game, actor));
}
