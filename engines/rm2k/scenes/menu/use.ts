import { ItemType, type Item, type Skill } from '../../../../formats/lcf';
import { itemById, partyMembers, skillById, skillOfItem, useItem, useSkill } from '../../rules';
import type { ActorState } from '../../state/actor';
import type { Game } from '../../state/game';
import type { TeleportTarget } from '../../state/map';
import { returnToMap } from '../../state/stage';
import { eraseScreen } from '../../state/transition';
import { travelTo } from '../../world/teleport';

/** An item, or a skill of the party member at `place`, that has been chosen from its list. */
export type MenuUse = { kind: 'item'; id: number } | { kind: 'skill'; id: number; place: number };

export function itemOf(game: Game, use: MenuUse): Item | undefined {
  return use.kind === 'item' ? itemById(game, use.id) : undefined;
}

/** The skill that decides how a use goes: the one chosen, or a special item's. */
export function skillOfUse(game: Game, use: MenuUse): Skill | undefined {
  if (use.kind === 'skill') return skillById(game, use.id);
  const item = itemOf(game, use);
  return item?.type === ItemType.values.special ? skillOfItem(game, item) : undefined;
}

/** Applies it to one actor or the whole party, and pays for it if it did anything. */
export function applyUse(game: Game, use: MenuUse, target?: ActorState): boolean {
  const item = itemOf(game, use);
  if (item) return useItem(game, item, target);
  const skill = skillOfUse(game, use);
  return use.kind === 'skill' && skill !== undefined && useSkill(game, skill, partyMembers(game)[use.place], target);
}

export function useToTeleport(game: Game, use: MenuUse, destination: TeleportTarget): void {
  applyUse(game, use);
  travelTo(game, destination);
  returnToMap(game);
  // Slower than a menu's usual way out, which is left with nothing to erase.
  eraseScreen(game, 'fade');
}
