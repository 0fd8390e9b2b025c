import type { Game } from '../state/game';
import type { SceneRecord, SceneRequest } from '../state/stage';
import type { SceneBehaviour } from './behaviour';
import { createFilesScene, loadScene, saveScene } from './files';
import { gameOverScene } from './game-over';
import { endGameScene } from './menu/end-game';
import { equipmentScene } from './menu/equipment';
import { itemsScene } from './menu/items';
import { mainMenuScene } from './menu/main';
import { orderScene } from './menu/order';
import { skillsScene } from './menu/skills';
import { statusScene } from './menu/status';
import { targetScene } from './menu/target';
import { teleportScene } from './menu/teleport';
import { createNameScene, nameScene } from './name';
import { createShopScene, shopScene } from './shop';
import { titleScene } from './title';
import { createMenuScene } from './menu/direct-menu';

export { createTitleScene } from './title';

export const menuScenes: SceneBehaviour[] = [
  titleScene,
  gameOverScene,
  saveScene,
  loadScene,
  shopScene,
  nameScene,
  mainMenuScene,
  itemsScene,
  skillsScene,
  targetScene,
  teleportScene,
  equipmentScene,
  statusScene,
  orderScene,
  endGameScene,
];

export function createRequestedScene(
  game: Game,
  request: Exclude<SceneRequest, { kind: 'battle' }>,
): SceneRecord | undefined {
  switch (request.kind) {
    case 'menu':
      return createMenuScene(game, request);
    case 'save':
    case 'load':
      return createFilesScene(game, request.kind);
    case 'shop':
      return createShopScene(game, request);
    case 'name':
      return createNameScene(game, request);
    case 'gameOver':
      return { kind: 'gameOver' };
  }
}
