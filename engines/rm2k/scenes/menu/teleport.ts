import { fillSystemBackground } from '../../draw';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import { box, cancels, confirms, createList, drawCommands, updateList, type List } from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { useToTeleport, type MenuUse } from './use';

export interface TeleportScene {
  kind: 'teleport';
  use: MenuUse;
  places: List;
}

const LIST_BOX = box(0, 160, 320, 80);

export function createTeleportScene(game: Game, use: MenuUse): TeleportScene {
  return { kind: 'teleport', use, places: createList(game.state.teleportTargets.length, { rows: 4, columns: 2 }) };
}

export const teleportScene: SceneBehaviour<TeleportScene> = {
  kind: 'teleport',
  name: 'menu',
  update(game, { use, places }) {
    updateList(game, places);
    if (confirms(game)) useToTeleport(game, use, game.state.teleportTargets[places.index]);
    else if (cancels(game)) popScene(game);
  },
  draw(paint, game, { places }) {
    const { maps } = game.content.tree;
    const names = game.state.teleportTargets.map(({ mapId }) => maps.find(({ id }) => id === mapId)?.name ?? '');
    fillSystemBackground(paint);
    drawCommands(paint, LIST_BOX, places, names);
  },
};
