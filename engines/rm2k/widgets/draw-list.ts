import { drawArrow, drawCursor, drawText, TextColour, type Painter } from '../draw';
import { itemCount, skillCost } from '../rules';
import type { ActorState } from '../state/actor';
import { row } from '../state/content';
import { rowOf, scrolledRows, type List } from './list';
import { DIGIT, drawInside, drawPanel, LINE, PADDING, type Box } from './panel';
import { textOr } from '../../../formats/lcf';

const COLUMN_GAP = 16;
/** How far the cursor reaches past the text on each side. */
const CURSOR_MARGIN = 4;
/** The digits of an item's count or a skill's cost. */
const FIGURE_DIGITS = 3;

/** `x` and `y` are where the entry's text goes, and `width` is the room it has. */
export type DrawEntry = (index: number, x: number, y: number, width: number) => void;

/** The window, the cursor, the entries in view and the arrows. */
export function drawList(paint: Painter, frame: Box, list: List, drawEntry: DrawEntry): void {
  const { paddingX = PADDING, paddingY = PADDING, rowHeight = LINE } = frame;
  const pitch = Math.floor(frame.width / list.columns);
  const width = pitch - COLUMN_GAP;
  drawPanel(paint, frame);
  if (list.shownIndex >= 0) {
    const x = frame.x + paddingX + (list.shownIndex % list.columns) * pitch - CURSOR_MARGIN;
    const y = frame.y + paddingY + (rowOf(list, list.shownIndex) - list.topRow) * rowHeight;
    drawCursor(paint, x, y, width + 2 * CURSOR_MARGIN, rowHeight, list.cursorBlink);
  }
  drawInside(paint, frame, () => {
    const scrolled = scrolledRows(list);
    const top = (rowHeight >> 3) - Math.trunc(scrolled * rowHeight);
    const end = Math.min(list.count, (Math.ceil(scrolled) + list.rows) * list.columns);
    for (let index = Math.floor(scrolled) * list.columns; index < end; index++) {
      drawEntry(index, (index % list.columns) * pitch, top + rowOf(list, index) * rowHeight, width);
    }
  });
  if (list.showsUpArrow) drawArrow(paint, 'up', frame.x, frame.y, frame.width, frame.height);
  if (list.showsDownArrow) drawArrow(paint, 'down', frame.x, frame.y, frame.width, frame.height);
}

export function colourIf(isEnabled: boolean): number {
  return isEnabled ? TextColour.normal : TextColour.disabled;
}

export function drawCommands(
  paint: Painter,
  frame: Box,
  list: List,
  labels: readonly string[],
  isEnabled: (index: number) => boolean = () => true,
): void {
  drawList(paint, frame, list, (index, x, y) => drawText(paint, labels[index], x, y, colourIf(isEnabled(index))));
}

/** Item and skill lists always have an entry for the cursor to rest on, if only a blank one. */
export function entryCount(ids: readonly number[]): number {
  return Math.max(1, ids.length);
}

/** Items with their counts. An entry past the end of `ids` is blank. */
export function drawItemList(
  paint: Painter,
  frame: Box,
  list: List,
  ids: readonly number[],
  isEnabled: (itemId: number) => boolean,
  countOf: (itemId: number) => number = (itemId) => itemCount(paint.game, itemId),
): void {
  drawList(paint, frame, list, (index, x, y, width) => {
    const item = row(paint.game.content.database.items, ids[index] ?? 0);
    if (!item) return;
    const colour = colourIf(isEnabled(ids[index]));
    drawText(paint, item.name, x, y, colour);
    drawFigure(
      paint,
      textOr(paint.game.content.database.terms.easyrpgItemCountMark, ':'),
      countOf(ids[index]),
      x + width,
      y,
      colour,
    );
  });
}

/** Skills with what they would cost this actor. An entry past the end of `ids` is blank. */
export function drawSkillList(
  paint: Painter,
  frame: Box,
  list: List,
  ids: readonly number[],
  isEnabled: (skillId: number) => boolean,
  actor: ActorState,
): void {
  drawList(paint, frame, list, (index, x, y, width) => {
    const skill = row(paint.game.content.database.skills, ids[index] ?? 0);
    if (!skill) return;
    const colour = colourIf(isEnabled(ids[index]));
    drawFigure(
      paint,
      textOr(paint.game.content.database.terms.easyrpgSkillCostMark, '-'),
      skillCost(paint.game, actor, skill),
      x + width,
      y,
      colour,
    );
    drawText(paint, skill.name, x, y, colour);
  });
}

function drawFigure(paint: Painter, mark: string, figure: number, right: number, y: number, colour: number): void {
  drawText(paint, mark + String(figure).padStart(FIGURE_DIGITS), right - (FIGURE_DIGITS + 1) * DIGIT, y, colour);
}
