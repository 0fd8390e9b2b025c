import { playSystemSound } from '../state/audio';
import type { Game } from '../state/game';
import { Button, isPressed, isRepeated } from '../state/input';
import { clamp, wrap } from '../state/numbers';

/** Scrolling by one row takes this long, and the list is deaf meanwhile. */
export const SCROLL_TICKS = 4;
export const NO_CURSOR = -1;
const CURSOR_PERIOD = 21;
const ARROW_PERIOD = 40;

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

/** Where a button takes the cursor; undefined if it does not move it. `sign` is 1 forwards and -1 back. */
type Move = (list: List, sign: number, isFreshPress: boolean) => number | undefined;

function existing(list: List, index: number): number | undefined {
  return index >= 0 && index < list.count ? index : undefined;
}

const byRow: Move = (list, sign, isFreshPress) => {
  const index = list.index + sign * list.columns;
  const goesRound = list.columns === 1 && (isFreshPress || !list.stopsWhenHeld);
  return goesRound ? wrap(index, list.count) : existing(list, index);
};

const byPage: Move = (list, sign) => {
  const hasRoom = list.columns === 1 && existing(list, list.index + sign) !== undefined;
  return hasRoom ? clamp(list.index + sign * list.rows, 0, list.count - 1) : undefined;
};

const byEntry: Move = (list, sign) =>
  list.columns > 1 || list.stepsSideways ? existing(list, list.index + sign) : undefined;

/** Buttons that come on one tick all count, in this order. */
const MOVES: readonly { button: number; move: Move; sign: number }[] = [
  { button: Button.down, move: byRow, sign: 1 },
  { button: Button.up, move: byRow, sign: -1 },
  { button: Button.pageDown, move: byPage, sign: 1 },
  { button: Button.pageUp, move: byPage, sign: -1 },
  { button: Button.right, move: byEntry, sign: 1 },
  { button: Button.left, move: byEntry, sign: -1 },
];

function readButtons(game: Game, list: List): void {
  let walkedTowards = 0;
  for (const { button, move, sign } of MOVES) {
    const index = isRepeated(game, button) ? move(list, sign, isPressed(game, button)) : undefined;
    if (index === undefined) continue;
    // Going round an end lands on the other side of where the button points.
    walkedTowards = move !== byPage && Math.sign(index - list.index) === sign ? sign : 0;
    list.index = index;
    playSystemSound(game, 'cursorSe');
  }
  const rowBeyondView = walkedTowards > 0 ? list.topRow + list.rows : list.topRow - 1;
  if (walkedTowards !== 0 && rowOf(list, list.index) === rowBeyondView) {
    list.scrollDirection = walkedTowards;
    list.scrollTicksLeft = SCROLL_TICKS;
  } else selectEntry(list, list.index);
}

function blinkArrows(list: List): void {
  const top = Math.floor(scrolledRows(list));
  const hasMoreAbove = top > 0;
  const hasMoreBelow = top + list.rows < Math.ceil(list.count / list.columns);
  if (hasMoreAbove || hasMoreBelow) list.arrowBlink = advanceArrowBlink(list.arrowBlink);
  list.showsUpArrow = hasMoreAbove && isArrowLit(list.arrowBlink);
  list.showsDownArrow = hasMoreBelow && isArrowLit(list.arrowBlink);
}

/** The arrows miss the tick on which scrolling starts, and make up for it on the one on which it ends. */
function scrollOn(list: List): void {
  list.scrollTicksLeft--;
  blinkArrows(list);
  if (list.scrollTicksLeft === 0) selectEntry(list, list.index);
}

export function updateList(game: Game, list: List, isActive = true): void {
  if (isActive) list.cursorBlink = advanceCursorBlink(list.cursorBlink);
  const listens = isActive && list.index >= 0;
  if (listens && list.scrollTicksLeft > 0) scrollOn(list);
  if (listens && list.scrollTicksLeft === 0) readButtons(game, list);
  if (!listens || list.scrollTicksLeft === 0) blinkArrows(list);
}

export function rowOf(list: List, index: number): number {
  return Math.floor(index / list.columns);
}

/** How far the entries have moved up, in rows and parts of a row. */
export function scrolledRows(list: List): number {
  return list.topRow + (list.scrollDirection * (SCROLL_TICKS - list.scrollTicksLeft)) / SCROLL_TICKS;
}

export function advanceCursorBlink(ticks: number): number {
  return (ticks + 1) % CURSOR_PERIOD;
}

export function advanceArrowBlink(ticks: number): number {
  return (ticks + 1) % ARROW_PERIOD;
}

export function isArrowLit(ticks: number): boolean {
  return ticks < ARROW_PERIOD / 2;
}
