import { drawCursor, drawFace, drawText, fillSystemBackground, type Painter } from '../../draw';
import { actorById } from '../../rules';
import { playSystemSound } from '../../state/audio';
import { textWidth, WIDE } from '../../state/char-width';
import type { Game } from '../../state/game';
import { Button, isPressed, isRepeated } from '../../state/input';
import { wrap } from '../../state/numbers';
import { popScene, type SceneRequest } from '../../state/stage';
import { accepts, advanceCursorBlink, box, confirms, drawPanel, LINE, TEXT_TOP } from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { DONE_KEY, keyboardFor, PAGE_COLUMNS, PAGE_KEY, PAGE_ROWS, SPACE_KEY, type NamePage } from './pages';
import { scriptOf } from '../../state/content';

export interface NameScene {
  kind: 'name';
  actorId: number;
  name: string;
  page: number;
  row: number;
  column: number;
  cursorBlink: number;
}

const MAX_NAME_WIDTH = 6 * WIDE;
const WIDE_KEYS = [SPACE_KEY, PAGE_KEY, DONE_KEY];
const ARROWS = [Button.up, Button.down, Button.left, Button.right];

const FACE_BOX = box(32, 8, 64, 64);
const NAME_BOX = box(96, 40, 192, 32);
const KEYS_BOX = box(32, 72, 256, 160);
const NAME_X = 2;
const Key = { x: 8, y: 2, pitch: 22, margin: 4 } as const;

export function createNameScene(game: Game, request: Extract<SceneRequest, { kind: 'name' }>): NameScene {
  const { actorId, page, startsWithName } = request;
  const name = startsWithName ? (actorById(game, actorId)?.name ?? '') : '';
  return { kind: 'name', actorId, name, page, row: 0, column: 0, cursorBlink: 0 };
}

function pageAt(game: Game, page: number): NamePage {
  const { pages } = keyboardFor(scriptOf(game.content));
  return pages[wrap(page, pages.length)];
}

type Cell = Pick<NameScene, 'row' | 'column'>;

/** The left cell of the key that covers a cell, if one does. The page's edges join. */
function keyOver({ keys }: NamePage, anyRow: number, anyColumn: number): Cell | undefined {
  const [row, column] = [wrap(anyRow, PAGE_ROWS), wrap(anyColumn, PAGE_COLUMNS)];
  if (keys[row][column] !== '') return { row, column };
  return WIDE_KEYS.includes(keys[row][column - 1]) ? { row, column: column - 1 } : undefined;
}

/** The arrows point along a line from the cursor, which goes to the first other key on it. */
function moveCursor(game: Game, scene: NameScene): void {
  scene.cursorBlink = advanceCursorBlink(scene.cursorBlink);
  const [up, down, left, right] = ARROWS.map((arrow) => Number(isRepeated(game, arrow)));
  if (up + down + left + right === 0) return;
  playSystemSound(game, 'cursorSe');
  const page = pageAt(game, scene.page);
  const line = Array.from({ length: PAGE_ROWS * PAGE_COLUMNS }, (_, distance) =>
    keyOver(page, scene.row + (down - up) * distance, scene.column + (right - left) * distance),
  );
  Object.assign(
    scene,
    line.find((key) => key && (key.row !== scene.row || key.column !== scene.column)),
  );
}

function strike(game: Game, scene: NameScene, key: string): void {
  const actor = actorById(game, scene.actorId);
  if (key === PAGE_KEY) {
    scene.page++;
  } else if (key !== DONE_KEY) {
    const longer = scene.name + (key === SPACE_KEY ? ' ' : key);
    if (textWidth(longer, scriptOf(game.content)) <= MAX_NAME_WIDTH) scene.name = longer;
    else playSystemSound(game, 'buzzerSe');
  } else if (actor && scene.name === '') {
    // No name is refused by offering the old one.
    scene.name = actor.name;
  } else {
    if (actor) actor.name = scene.name;
    popScene(game);
  }
}

function labelOf(game: Game, scene: NameScene, key: string): string {
  if (key === PAGE_KEY) return pageAt(game, scene.page + 1).label;
  if (key === DONE_KEY) return keyboardFor(scriptOf(game.content)).doneLabel;
  return key === SPACE_KEY ? 'SPACE' : key;
}

function drawKeys(paint: Painter, game: Game, scene: NameScene): void {
  const { keys } = pageAt(game, scene.page);
  const width = textWidth(labelOf(game, scene, keys[scene.row][scene.column]), scriptOf(game.content)) + 2 * Key.margin;
  drawCursor(paint, Key.x + scene.column * Key.pitch, Key.y + scene.row * LINE, width, LINE, scene.cursorBlink);
  keys.forEach((line, row) => {
    line.forEach((key, column) => {
      drawText(
        paint,
        labelOf(game, scene, key),
        Key.x + column * Key.pitch + Key.margin,
        Key.y + row * LINE + TEXT_TOP,
      );
    });
  });
}

export const nameScene: SceneBehaviour<NameScene> = {
  kind: 'name',
  name: 'name',
  update(game, scene) {
    // Pages differ in where they have keys.
    if (!keyOver(pageAt(game, scene.page), scene.row, scene.column)) scene.row = scene.column = 0;
    moveCursor(game, scene);
    if (isPressed(game, Button.cancel)) {
      playSystemSound(game, scene.name === '' ? 'buzzerSe' : 'cancelSe');
      scene.name = scene.name.replace(/(\$[A-Za-z]|.)$/u, '');
    } else if (confirms(game)) {
      accepts(game);
      strike(game, scene, pageAt(game, scene.page).keys[scene.row][scene.column]);
    }
  },
  draw(paint, game, scene) {
    const actor = actorById(game, scene.actorId);
    fillSystemBackground(paint);
    drawPanel(paint, FACE_BOX, () => actor && drawFace(paint, actor.faceName, actor.faceId, 0, 0));
    drawPanel(paint, NAME_BOX, () => {
      const width = drawText(paint, scene.name, NAME_X, TEXT_TOP);
      drawCursor(paint, NAME_X + width, 0, LINE, LINE, 0);
    });
    drawPanel(paint, KEYS_BOX, () => drawKeys(paint, game, scene));
  },
};
