import type { SaveTitle } from '../../../formats/lcf';
import {
  drawArrow,
  drawCursor,
  drawFace,
  drawText,
  fillSystemBackground,
  STANDARD_HEIGHT,
  STANDARD_WIDTH,
  TextColour,
  textWidth,
  type Painter,
} from '../draw';
import { saveGame } from '../saves';
import { playSystemSound } from '../state/audio';
import type { Game } from '../state/game';
import { Button, isPressed, isRepeated } from '../state/input';
import { clamp, wrap } from '../state/numbers';
import { popScene, restartGame } from '../state/stage';
import {
  accepts,
  advanceArrowBlink,
  advanceCursorBlink,
  box,
  cancels,
  colourIf,
  confirms,
  DIGIT,
  drawHelp,
  drawInside,
  drawPanel,
  HELP_BOX,
  hpDigits,
  isArrowLit,
  LINE,
  PADDING,
  SHORT_TERM,
  TEXT_TOP,
} from '../widgets';
import type { SceneBehaviour } from './behaviour';
import { wordsFor } from './menu/words';

const SLOTS_IN_VIEW = 3;
const SLIDE_TICKS = 7;
const SLOT_HEIGHT = 64;
/** The slots and, above and below them, room for an arrow. */
const AREA = box(0, HELP_BOX.height, STANDARD_WIDTH, STANDARD_HEIGHT - HELP_BOX.height);
const SLOTS_TOP = AREA.y + PADDING;
const HP_X = 42;
const FACES_X = 88;
const FACE_PITCH = 56;
const CURSOR_MARGIN = 4;

/** The save and load screens. Slots count from 1. */
export interface FilesScene {
  kind: 'save' | 'load';
  slot: number;
  topSlot: number;
  /** The slot that was at the top before the slide that is under way. */
  slidFrom: number;
  slideTicksLeft: number;
  cursorBlink: number;
  arrowBlink: number;
}

export function createFilesScene(game: Game, kind: FilesScene['kind']): FilesScene {
  const slot = newestSlot(game);
  const topSlot = Math.max(1, slot - SLOTS_IN_VIEW + 1);
  return { kind, slot, topSlot, slidFrom: topSlot, slideTicksLeft: 0, cursorBlink: 0, arrowBlink: 0 };
}

function newestSlot(game: Game): number {
  let newest = { slot: 1, timestamp: -Infinity };
  for (let slot = 1; slot <= game.content.rules.saveSlots; slot++) {
    const save = game.saves.get(slot);
    if (typeof save === 'object' && save.title.timestamp > newest.timestamp) {
      newest = { slot, timestamp: save.title.timestamp };
    }
  }
  return newest.slot;
}

function moveCursor(game: Game, scene: FilesScene, button: number, step: number): void {
  if (!isRepeated(game, button)) return;
  // Only a fresh press of an arrow goes round the ends.
  const { saveSlots } = game.content.rules;
  const goesRound = Math.abs(step) === 1 && isPressed(game, button);
  const slot = goesRound ? wrap(scene.slot - 1 + step, saveSlots) + 1 : clamp(scene.slot + step, 1, saveSlots);
  if (slot !== scene.slot) playSystemSound(game, 'cursorSe');
  scene.slot = slot;
}

function updateFiles(game: Game, scene: FilesScene, choose: () => void): void {
  scene.arrowBlink = advanceArrowBlink(scene.arrowBlink);
  scene.cursorBlink = advanceCursorBlink(scene.cursorBlink);
  if (scene.slideTicksLeft > 0) {
    scene.slideTicksLeft--;
    return;
  }
  if (cancels(game)) return popScene(game);
  if (confirms(game)) return choose();

  moveCursor(game, scene, Button.down, 1);
  moveCursor(game, scene, Button.up, -1);
  moveCursor(game, scene, Button.pageDown, SLOTS_IN_VIEW);
  moveCursor(game, scene, Button.pageUp, -SLOTS_IN_VIEW);
  scene.slidFrom = scene.topSlot;
  scene.topSlot = clamp(scene.topSlot, scene.slot - SLOTS_IN_VIEW + 1, scene.slot);
  if (scene.topSlot !== scene.slidFrom) scene.slideTicksLeft = SLIDE_TICKS;
}

function drawFiles(paint: Painter, game: Game, scene: FilesScene): void {
  const { terms } = game.content.database;
  const slide = Math.min(1, (SLIDE_TICKS - scene.slideTicksLeft + 1) / SLIDE_TICKS);
  const scroll =
    (scene.slidFrom - 1) * SLOT_HEIGHT + Math.trunc((scene.topSlot - scene.slidFrom) * SLOT_HEIGHT * slide);
  fillSystemBackground(paint);
  drawHelp(paint, HELP_BOX, scene.kind === 'save' ? terms.saveGameMessage : terms.loadGameMessage);
  paint.clip(0, SLOTS_TOP, STANDARD_WIDTH, SLOTS_IN_VIEW * SLOT_HEIGHT);
  const first = Math.floor(scroll / SLOT_HEIGHT) + 1;
  for (let slot = first; slot <= Math.min(game.content.rules.saveSlots, first + SLOTS_IN_VIEW); slot++) {
    drawSlot(paint, scene, slot, SLOTS_TOP + (slot - 1) * SLOT_HEIGHT - scroll);
  }
  paint.unclip();
  if (!isArrowLit(scene.arrowBlink)) return;
  if (scene.topSlot > 1) drawArrow(paint, 'up', AREA.x, AREA.y, AREA.width, AREA.height);
  if (scene.topSlot + SLOTS_IN_VIEW <= game.content.rules.saveSlots)
    drawArrow(paint, 'down', AREA.x, AREA.y, AREA.width, AREA.height);
}

function drawSlot(paint: Painter, scene: FilesScene, slot: number, y: number): void {
  const { game } = paint;
  const save = game.saves.get(slot);
  const frame = box(0, y, STANDARD_WIDTH, SLOT_HEIGHT);
  const { file } = game.content.database.terms;
  const numberX = textWidth(paint, file) + DIGIT / 2;
  drawPanel(paint, frame);
  if (slot === scene.slot) {
    const width = numberX + 2 * DIGIT + 2 * CURSOR_MARGIN;
    drawCursor(paint, PADDING - CURSOR_MARGIN, y + PADDING, width, LINE, scene.cursorBlink);
  }
  drawInside(paint, frame, () => {
    const colour = colourIf(scene.kind === 'save' || typeof save === 'object');
    drawText(paint, file, 0, TEXT_TOP, colour);
    drawText(paint, String(slot).padStart(2), numberX, TEXT_TOP, colour);
    if (save === 'damaged') drawText(paint, wordsFor(game).damaged, 0, LINE + TEXT_TOP, TextColour.knockout);
    else if (save) drawSummary(paint, save.title);
  });
}

function drawSummary(paint: Painter, title: SaveTitle): void {
  const { terms } = paint.game.content.database;
  const y = 2 * LINE + TEXT_TOP;
  drawText(paint, title.heroName, 0, LINE + TEXT_TOP);
  drawText(paint, terms.lvlShort, 0, y, TextColour.label);
  drawText(paint, String(title.heroLevel).padStart(2), SHORT_TERM, y);
  drawText(paint, terms.hpShort, HP_X, y, TextColour.label);
  drawText(paint, String(title.heroHp).padStart(hpDigits(paint.game)), HP_X + SHORT_TERM, y);
  ([1, 2, 3, 4] as const).forEach((member, place) => {
    drawFace(paint, title[`face${member}Name`], title[`face${member}Id`], FACES_X + place * FACE_PITCH, 0);
  });
}

export const saveScene: SceneBehaviour<FilesScene> = {
  kind: 'save',
  name: 'save',
  update: (game, scene) =>
    updateFiles(game, scene, () => {
      accepts(game);
      saveGame(game, scene.slot);
      popScene(game);
    }),
  draw: drawFiles,
};

export const loadScene: SceneBehaviour<FilesScene> = {
  kind: 'load',
  name: 'load',
  update: (game, scene) =>
    updateFiles(game, scene, () => {
      const { slot } = scene;
      if (accepts(game, typeof game.saves.get(slot) === 'object')) restartGame(game, { kind: 'save', slot });
    }),
  draw: drawFiles,
};
