import { fillSystemBackground, STANDARD_WIDTH, type Painter } from '../../draw';
import { fadeOutMusic } from '../../state/audio';
import { popScene, restartGame } from '../../state/stage';
import {
  accepts,
  box,
  cancels,
  confirms,
  createList,
  drawCaption,
  drawCommands,
  heightFor,
  updateList,
  widthFor,
  type Box,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { wordsFor } from './words';

export interface EndGameScene {
  kind: 'endGame';
  answers: List;
}

const NO = 1;
const QUESTION_Y = 72;
const ANSWERS_Y = 120;
const MUSIC_FADE_MS = 400;

export function createEndGameScene(): EndGameScene {
  return { kind: 'endGame', answers: createList(2, {}, NO) };
}

function centredBox(paint: Painter, y: number, lines: string[]): Box {
  const width = widthFor(paint, lines);
  return box(STANDARD_WIDTH / 2 - (width >> 1), y, width, heightFor(lines.length));
}

export const endGameScene: SceneBehaviour<EndGameScene> = {
  kind: 'endGame',
  name: 'menu',
  update(game, { answers }) {
    updateList(game, answers);
    if (cancels(game)) return popScene(game);
    if (!confirms(game)) return;
    accepts(game);
    if (answers.index === NO) return popScene(game);
    fadeOutMusic(game, MUSIC_FADE_MS);
    restartGame(game, { kind: 'title' });
  },
  draw(paint, game, { answers }) {
    const { terms } = game.content.database;
    const words = wordsFor(game);
    const question = terms.exitGameMessage || words.reallyQuit;
    const labels = [terms.yes || words.yes, terms.no || words.no];
    fillSystemBackground(paint);
    drawCaption(paint, centredBox(paint, QUESTION_Y, [question]), question);
    drawCommands(paint, centredBox(paint, ANSWERS_Y, labels), answers, labels);
  },
};
