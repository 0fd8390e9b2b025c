import { playSystemSound } from '../state/audio';
import type { Game } from '../state/game';
import { Button, isPressed, isRepeated } from '../state/input';
import { clamp, wrap } from '../state/numbers';
import { advanceArrowBlink, advanceCursorBlink, isArrowLit } from './blink';

/** Scrolling by one row takes this long, and the list is deaf meanwhile. */
export const SCROLL_TICKS = 4;
export const NO_CURSOR = -1;

export interface ListShape {
  /** How many rows are in view. */
  rows: number;
  columns: number;
  /** A held arrow stops at the ends; only a fresh press goes round. */
  stopsWhenHeld: boolean;
  /** Left and right step through a single column too. */
  stepsSideways: boolean;
}

/** A cursor in a grid of entries. What the entries are is up to the scene. */
export interface List extends ListShape {
  count: number;
  index: number;
  /** The entry that the cursor and the help text are on: they follow `index` only once scrolling has ended. */
  shownIndex: number;
  topRow: number;
  /** 1 or -1 while the next row is sliding in. */
  scrollDirection: number;
  scrollTicksLeft: number;
  cursorBlink: number;
  arrowBlink: number;
  showsUpArrow: boolean;
  showsDownArrow: boolean;
}

export function createList(count: number, shape: Partial<ListShape> = {}, index = 0): List {
  const { rows = count, columns = 1, stopsWhenHeld = false, stepsSideways = false } = shape;
  const list: List = {
    rows,
    columns,
    stopsWhenHeld,
    stepsSideways,
    count,
    index: NO_CURSOR,
    shownIndex: NO_CURSOR,
    topRow: 0,
    scrollDirection: 0,
    scrollTicksLeft: 0,
    cursorBlink: 0,
    arrowBlink: 0,
    showsUpArrow: false,
    showsDownArrow: false,
  };
  selectEntry(list, index);
  return list;
}

/** Puts the cursor on an entry at once, or takes it away with `NO_CURSOR`. */
export function selectEntry(list: List, index: number): void {
  list.index = list.shownIndex = Math.min(index, list.count - 1);
  list.scrollDirection = 0;
  if (list.index < 0) return;
  const row = rowOf(list, list.index);
  list.topRow = clamp(list.topRow, row - list.rows + 1, row);
}

/** The cursor stays where it is, or on the last entry if the list has shrunk past it. */
export function resizeList(list: List, count: number): void {
  list.count = count;
  selectEntry(list, list.index);
}

/** One tick. A list that is not active keeps its cursor still and unblinking, while its arrows go on. */
export function updateList(game: Game, list: List, isActive = true): void {
  if (isActive) list.cursorBlink = advanceCursorBlink(list.cursorBlink);
  if (isActive && list.index >= 0) {
    if (list.scrollTicksLeft > 0 && !finishScrolling(list)) return;
    const before = list.index;
    steer(game, list);
    if (startScrolling(list, before)) return;
    selectEntry(list, list.index);
  }
  blinkArrows(list);
}

export function rowOf(list: List, index: number): number {
  return Math.floor(index / list.columns);
}

/** How far the entries have moved up, in rows and parts of a row. */
export function scrolledRows(list: List): number {
  return list.topRow + (list.scrollDirection * (SCROLL_TICKS - list.scrollTicksLeft)) / SCROLL_TICKS;
}

function steer(game: Game, list: List): void {
  const { count, columns } = list;
  const moveTo = (index: number): void => {
    list.index = index;
    playSystemSound(game, 'cursorSe');
  };
  const moveVertically = (button: number, step: number): void => {
    if (!isRepeated(game, button)) return;
    const next = list.index + step;
    const goesRound = columns === 1 && (!list.stopsWhenHeld || isPressed(game, button));
    if (goesRound || (next >= 0 && next < count)) moveTo(wrap(next, count));
  };
  const moveWithin = (button: number, step: number): void => {
    const next = clamp(list.index + step, 0, count - 1);
    if (isRepeated(game, button) && next !== list.index) moveTo(next);
  };

  moveVertically(Button.down, columns);
  moveVertically(Button.up, -columns);
  if (columns === 1) {
    moveWithin(Button.pageDown, list.rows);
    moveWithin(Button.pageUp, -list.rows);
  }
  if (columns > 1 || list.stepsSideways) {
    moveWithin(Button.right, 1);
    moveWithin(Button.left, -1);
  }
}

/** A step out of view scrolls; a longer move, or one that starts at the far end, jumps. */
function startScrolling(list: List, before: number): boolean {
  if (Math.abs(list.index - before) > list.columns) return false;
  const row = rowOf(list, list.index);
  if (row < list.topRow && before < list.count - 1) list.scrollDirection = -1;
  else if (row >= list.topRow + list.rows && before > 0) list.scrollDirection = 1;
  else return false;
  list.scrollTicksLeft = SCROLL_TICKS;
  return true;
}

function finishScrolling(list: List): boolean {
  list.scrollTicksLeft--;
  blinkArrows(list);
  if (list.scrollTicksLeft > 0) return false;
  selectEntry(list, list.index);
  return true;
}

function blinkArrows(list: List): void {
  const top = Math.floor(scrolledRows(list));
  const hasMoreAbove = top > 0;
  const hasMoreBelow = top + list.rows < Math.ceil(list.count / list.columns);
  if (hasMoreAbove || hasMoreBelow) list.arrowBlink = advanceArrowBlink(list.arrowBlink);
  list.showsUpArrow = hasMoreAbove && isArrowLit(list.arrowBlink);
  list.showsDownArrow = hasMoreBelow && isArrowLit(list.arrowBlink);
}
