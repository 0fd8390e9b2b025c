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
import { beginJourney, proceed } from './tasks';

export { createMapScene } from './record';

const BATTLE_FLASHES = 2;
/** RPG_RT takes this long to start a battle even with no transition to show. */
const PAUSE_BEFORE_BATTLE = 40;

function leaveForBattle(game: Game): void {
  const { transition } = game.state;
  if (transition.erased) return eraseScreen(game, 'none', PAUSE_BEFORE_BATTLE);
  const style = systemTransition(game, 'battleStartFadeout');
  if (style === 'none') eraseScreen(game, 'cut', PAUSE_BEFORE_BATTLE);
  else eraseScreen(game, style);
  transition.flashTicksLeft = BATTLE_FLASHES * BATTLE_FLASH_TICKS + 1;
}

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
    if (teleport) beginJourney(game, scene, teleport, true);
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
    if (nextKind === 'battle') return leaveForBattle(game);
    scene.keptBlack = false;
    if (nextKind === 'title') stopMusic(game);
    eraseScreen(game, 'fade', nextKind === 'gameOver' ? undefined : QUICK_FADE_TICKS);
  },
};
