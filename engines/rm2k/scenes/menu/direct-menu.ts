// The Direct Menu patch: variables say which screen of the menu opens, and for whom.
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import type { SceneRecord, SceneRequest } from '../../state/stage';
import { createEquipmentScene } from './equipment';
import { createItemsScene } from './items';
import { createMainMenu } from './main';
import { createOrderScene } from './order';
import { createSkillsScene } from './skills';
import { createStatusScene } from './status';

type MenuRequest = Extract<SceneRequest, { kind: 'menu' }>;

const SCREENS = ['menu', 'items', 'skills', 'equipment', 'status', 'order', 'settings', 'settings'] as const;
const PARTY_PLACES = 4;

function placeOf({ state: { party } }: Game, member: number): number {
  if (member < 0) return party.party.indexOf(-member);
  const place = member >= 1 && member <= PARTY_PLACES ? member - 1 : 0;
  return place < party.party.length ? place : -1;
}

/** Nothing, if the screen has nobody to show. */
export function createMenuScene(game: Game, { direct }: MenuRequest): SceneRecord | undefined {
  const id = game.content.rules.patches.directMenu;
  const wanted = direct ?? (id ? { screen: getVariable(game, id), member: getVariable(game, id + 1) } : undefined);
  const place = placeOf(game, wanted?.member ?? 0);
  switch (SCREENS[wanted?.screen ?? 0]) {
    case 'items':
      return createItemsScene(game);
    case 'skills':
      return place < 0 ? undefined : createSkillsScene(game, place);
    case 'equipment':
      return place < 0 ? undefined : createEquipmentScene(game, place);
    case 'status':
      return place < 0 ? undefined : createStatusScene(place);
    case 'order':
      if (!game.content.rules.hasRows) return createMainMenu(game);
      return game.state.party.party.length < 2 ? undefined : createOrderScene(game);
    case 'settings':
      game.out.push({ kind: 'videoOptions' });
      return undefined;
    default:
      return createMainMenu(game);
  }
}
