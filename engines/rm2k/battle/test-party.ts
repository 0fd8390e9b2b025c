import { outfitIds } from '../rules/actors';
import { wear } from '../rules/equipment';
import { setLevel } from '../rules/experience';
import { refillPoints } from '../rules/health';
import { actorById, joinParty } from '../rules/party';
import type { Game } from '../state/game';

const ID_MASK = 0xffff;

/** Replaces the party with the one that the editor's battle test was last set up with. */
export function musterTestParty(game: Game): void {
  game.state.party.party = [];
  for (const member of game.content.database.system.battletestData) {
    const actor = actorById(game, member.actorId);
    if (!actor) continue;
    joinParty(game, actor);
    outfitIds(member).forEach((itemId, slot) => wear(game, actor, slot, itemId & ID_MASK));
    setLevel(game, actor, member.level);
    refillPoints(game, actor);
  }
}
