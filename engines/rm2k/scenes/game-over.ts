import { drawBackground } from '../draw';
import { playMusic, systemMusic } from '../state/audio';
import { restartGame } from '../state/stage';
import { eraseScreen, showScreen } from '../state/transition';
import { confirms } from '../widgets';
import type { SceneBehaviour } from './behaviour';

const FADE_TICKS = 80;

export const gameOverScene: SceneBehaviour<{ kind: 'gameOver' }> = {
  kind: 'gameOver',
  name: 'gameover',
  start: (game) => playMusic(game, systemMusic(game, 'gameoverMusic')),
  update(game) {
    if (confirms(game)) restartGame(game, { kind: 'title' });
  },
  fadeIn: (game) => showScreen(game, 'fade', FADE_TICKS),
  fadeOut: (game) => eraseScreen(game, 'fade', FADE_TICKS),
  draw: (paint, game) => drawBackground(paint, 'GameOver', game.content.database.system.gameoverName),
};
