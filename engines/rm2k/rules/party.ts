import type { SaveInventory } from '../../../formats/lcf';
import { partyOf, type ActorState, type PartyState } from '../state/actor';
import type { Game } from '../state/game';
import { divide } from './arithmetic';
import { statOf } from './stats';
import { isDead } from './status';
import { itemById, type HasContent } from './tables';

const MAX_PARTY_SIZE = 4;

function existingActors(game: HasContent, ids: Iterable<number>): number[] {
  return [...ids].filter((id) => game.content.database.actors[id - 1]);
}

export function createParty(game: HasContent): PartyState {
  return partyOf(existingActors(game, game.content.database.system.party));
}

/** The party that a save describes, without actors and items that the database no longer has. */
export function partyFromSave(game: HasContent, saved: SaveInventory): PartyState {
  const piles = [...saved.itemIds]
    .map((id, pile) => ({ id, count: saved.itemCounts[pile] ?? 0, usage: saved.itemUsage[pile] ?? 0 }))
    .filter(({ id, count }) => count > 0 && itemById(game, id))
    .sort((a, b) => a.id - b.id);
  return {
    party: existingActors(game, saved.party),
    itemIds: piles.map(({ id }) => id),
    itemCounts: piles.map(({ count }) => count),
    itemUsage: piles.map(({ usage }) => usage),
    gold: saved.gold,
    battles: saved.battles,
    defeats: saved.defeats,
    escapes: saved.escapes,
    victories: saved.victories,
    turns: saved.turns,
    steps: saved.steps,
  };
}

export function actorById(game: Game, id: number): ActorState | undefined {
  return game.state.actors[id - 1];
}

export function partyMembers(game: Game): ActorState[] {
  const { actors, party } = game.state;
  return party.party.map((id) => actors[id - 1]);
}

export function isInParty(game: Game, actorId: number): boolean {
  return game.state.party.party.includes(actorId);
}

/** False if there is no room, or the actor is a member already. */
export function joinParty(game: Game, actor: ActorState): boolean {
  const { party } = game.state.party;
  if (party.length >= MAX_PARTY_SIZE || party.includes(actor.id)) return false;
  party.push(actor.id);
  return true;
}

/** False if the actor was no member. */
export function leaveParty(game: Game, actor: ActorState): boolean {
  const { party } = game.state.party;
  const place = party.indexOf(actor.id);
  if (place >= 0) party.splice(place, 1);
  return place >= 0;
}

/** Everyone is dead. An empty party is not. */
export function isPartyWipedOut(game: Game): boolean {
  const members = partyMembers(game);
  return members.length > 0 && members.every(isDead);
}

function total(game: Game, figure: (actor: ActorState) => number): number {
  return partyMembers(game).reduce((sum, actor) => sum + figure(actor), 0);
}

export function averageLevel(game: Game): number {
  return divide(
    total(game, (actor) => actor.level),
    game.state.party.party.length,
  );
}

/** How spent the party is, from 0 to 100; hit points weigh twice as much as skill points. */
export function fatigue(game: Game): number {
  if (game.state.party.party.length === 0) return 0;
  const hp = total(game, (actor) => actor.currentHp) / total(game, (actor) => statOf(game, actor, 'maxHp'));
  const sp = total(game, (actor) => actor.currentSp) / (total(game, (actor) => statOf(game, actor, 'maxSp')) || 1);
  return 100 - Math.round((100 * (2 * hp + sp)) / 3);
}

/** Asks for the game over screen if the whole party has fallen outside a battle. */
export function checkGameOver(game: Game): boolean {
  if (game.state.battle || !isPartyWipedOut(game)) return false;
  game.state.stage.request = { kind: 'gameOver' };
  return true;
}
