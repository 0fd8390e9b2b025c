import { BattleCommandsTransparency } from '../../../formats/lcf';
import { drawBackground, drawWindow, STANDARD_WIDTH, type Painter } from '../draw';
import { playMusic, stopMusic } from '../state/audio';
import type { Game } from '../state/game';
import { pushScene, quitGame, restartGame } from '../state/stage';
import { eraseScreen, QUICK_FADE_TICKS, showScreen } from '../state/transition';
import {
  accepts,
  box,
  confirms,
  createList,
  drawCommands,
  heightFor,
  updateList,
  widthFor,
  type List,
} from '../widgets';
import type { SceneBehaviour } from './behaviour';
import { createFilesScene } from './files';

export interface TitleScene {
  kind: 'title';
  commands: List;
  openTicks: number;
}

const COMMANDS = ['newGame', 'loadGame', 'exitGame'] as const;
const OPENING_TICKS = 8;
/** Where the window ends, in sixtieths of the screen's height. */
const WINDOW_BOTTOM = 53;
const TRANSLUCENT = 160;

export function createTitleScene(game: Game): TitleScene {
  const first = COMMANDS.indexOf(hasSaves(game) ? 'loadGame' : 'newGame');
  return { kind: 'title', commands: createList(COMMANDS.length, {}, first), openTicks: 0 };
}

function hasSaves(game: Game): boolean {
  return game.saves.size > 0;
}

/** A game may go straight to its first map, and draw a title of its own there. */
function isShown({ content }: Game): boolean {
  return !content.rules.hasTitleOptions || content.database.system.showTitle;
}

function playTitleMusic(game: Game): void {
  playMusic(game, game.content.database.system.titleMusic);
}

function choose(game: Game, command: (typeof COMMANDS)[number]): void {
  if (!accepts(game, command !== 'loadGame' || hasSaves(game))) return;
  if (command === 'newGame') restartGame(game, { kind: 'newGame' });
  else if (command === 'loadGame') pushScene(game, createFilesScene(game, 'load'));
  else quitGame(game);
}

function drawTitle(paint: Painter, game: Game, scene: TitleScene): void {
  const { database, rules } = game.content;
  drawBackground(paint, 'Title', database.system.titleName);
  const labels = COMMANDS.map((command) => database.terms[command]);
  const [width, height] = [widthFor(paint, labels), heightFor(labels.length)];
  const bottom = Math.floor((WINDOW_BOTTOM * paint.height) / 60) - paint.originY;
  const frame = box((STANDARD_WIDTH >> 1) - (width >> 1), bottom - height, width, height);
  const isTranslucent = database.battlecommands.transparency === BattleCommandsTransparency.values.transparent;
  if (isTranslucent && rules.hasTitleOptions) paint.backdropOpacity = TRANSLUCENT;
  if (scene.openTicks < OPENING_TICKS)
    drawWindow(paint, frame.x, frame.y, width, height, scene.openTicks / OPENING_TICKS);
  else drawCommands(paint, frame, scene.commands, labels, (index) => COMMANDS[index] !== 'loadGame' || hasSaves(game));
  paint.plain();
}

export const titleScene: SceneBehaviour<TitleScene> = {
  kind: 'title',
  name: 'title',
  start(game) {
    stopMusic(game);
    // Coming back from a game, the title fades in silently and its music begins with the window.
    if (game.state.stage.previousKind === '' && isShown(game)) playTitleMusic(game);
  },
  update(game, scene) {
    if (!isShown(game)) return restartGame(game, { kind: 'newGame' });
    if (scene.openTicks === 0) playTitleMusic(game);
    scene.openTicks = Math.min(OPENING_TICKS, scene.openTicks + 1);
    updateList(game, scene.commands);
    if (confirms(game)) choose(game, COMMANDS[scene.commands.index]);
  },
  fadeIn(game, scene) {
    // Back from the load screen, the window is open already.
    if (isShown(game)) showScreen(game, 'fade', scene.openTicks > 0 ? QUICK_FADE_TICKS : undefined);
  },
  fadeOut: (game, _scene, nextKind) => eraseScreen(game, 'fade', nextKind === '' ? undefined : QUICK_FADE_TICKS),
  draw(paint, game, scene) {
    if (isShown(game)) drawTitle(paint, game, scene);
  },
};
