import { drawMapScene } from '../../draw';
import { playMusic, stopMusic } from '../../state/audio';
import type { Game } from '../../state/game';
import { createMessage } from '../../state/message';
import { clearFace } from '../../state/system';
import {
  BATTLE_FLASH_TICKS,
  eraseScreen,
  QUICK_FADE_TICKS,
  showScreen,
  systemTransition,
} from '../../state/transition';
import { eraseBattlePictures, playMapMusic } from '../../world';
import type { SceneBehaviour } from '../behaviour';
import { updateInn } from './inn';
import type { MapScene } from './record';
import { beginTeleport, proceed } from './tasks';

export { createMapScene } from './record';

/** The way into a battle takes this long even when there is no transition to watch. */
const BATTLE_PAUSE_TICKS = 41;
const BATTLE_FLASHES = 2;

function exitToBattle(game: Game): void {
  const { transition } = game.state;
  const isShown = !transition.erased;
  const style = isShown ? systemTransition(game, 'battleStartFadeout') : 'none';
  if (style === 'none') eraseScreen(game, isShown ? 'cut' : 'none', BATTLE_PAUSE_TICKS);
  else eraseScreen(game, style);
  if (isShown) transition.flashTicksLeft = BATTLE_FLASHES * BATTLE_FLASH_TICKS + 1;
}

function exitQuickly(game: Game): void {
  eraseScreen(game, 'fade', QUICK_FADE_TICKS);
}

/** How the map leaves the screen, by the kind of the next scene. For those not listed, it does so quickly. */
const EXITS: Partial<Record<string, (game: Game) => void>> = {
  battle: exitToBattle,
  gameOver: (game) => eraseScreen(game, 'fade'),
  title(game) {
    stopMusic(game);
    exitQuickly(game);
  },
};

function returnFromBattle(game: Game): void {
  const { state } = game;
  state.battle = null;
  state.message = createMessage();
  eraseBattlePictures(game);
  playMusic(game, state.system.beforeBattleMusic);
}

export const mapScene: SceneBehaviour<MapScene> = {
  kind: 'map',
  name: 'map',
  proceed,
  draw: (painter) => drawMapScene(painter),

  start(game, scene) {
    const { system } = game.state;
    clearFace(system);
    if (!scene.loaded) return playMapMusic(game);
    const music = system.currentMusic;
    stopMusic(game);
    playMusic(game, music);
  },

  resume(game, scene, previousKind) {
    if (previousKind === 'battle') returnFromBattle(game);
    const { teleport } = game.state.travel;
    if (teleport) beginTeleport(game, scene, teleport, true);
  },

  update(game, scene) {
    if (scene.inn) updateInn(game, scene, scene.inn);
    else scene.task = 'tick';
  },

  fadeIn(game, scene, previousKind) {
    if (scene.keptBlack) return;
    if (previousKind === 'battle') showScreen(game, systemTransition(game, 'battleEndFadein'));
    else showScreen(game, 'fade', QUICK_FADE_TICKS);
  },

  fadeOut(game, scene, nextKind) {
    scene.keptBlack &&= nextKind === 'battle';
    (EXITS[nextKind] ?? exitQuickly)(game);
  },
};
