import type { SceneResult } from './thread';

export const MESSAGE_LINES = 4;
export const MESSAGE_OPEN_TICKS = 7;

/** A piece of a message, with its escape codes already read. */
export type Token =
  /** Calls the Maniac patch's message hook. */
  | { kind: 'hook'; numbers: number[]; strings: string[] }
  | { kind: 'glyph'; char: string; symbol: boolean; width: number }
  | { kind: 'colour' | 'speed' | 'wait'; value: number }
  /** Without a name, the file stays. */
  | { kind: 'face'; name: string | null; id: number; flip: boolean }
  | { kind: 'lineEnd' | 'pageEnd' | 'halfSpace' | 'gold' | 'pause' | 'autoClose' }
  | { kind: 'instantOn' | 'instantOff' | 'shortWait' | 'longWait' | 'unknown' | 'ignored' };

export const SYMBOLS_PER_ROW = 13;
/** The last plane of Unicode, which is for private use. */
const FIRST_CELL = 0x10_0000;

/** The character that stands for a cell of the ExFont, for symbols that have no letter. */
export function symbolAt(column: number, row: number): string {
  return String.fromCodePoint(FIRST_CELL | ((row & 0xff) << 8) | (column & 0xff));
}

export function cellOfSymbol(codePoint: number): [column: number, row: number] | undefined {
  return codePoint >= FIRST_CELL ? [codePoint & 0xff, (codePoint >> 8) & 0xff] : undefined;
}

/** A typed character, placed from the corner of the window's contents (8 pixels inside its frame). */
export interface PlacedGlyph {
  /** For an ExFont symbol, its letter or what `symbolAt` gives. */
  char: string;
  symbol: boolean;
  x: number;
  y: number;
  colour: number;
}

export interface Choices {
  /** The line of the first one. */
  firstLine: number;
  count: number;
  /** The option that the cancel button takes; -1 if it does nothing. */
  cancelOption: number;
  reply: SceneResult;
  /** An inn's offer: the first choice pays this, and is greyed out if the party cannot. */
  innPrice: number | null;
}

export interface NumberEntry {
  line: number;
  variableId: number;
  digits: number[];
  cursor: number;
}

/** A window that opens and closes by growing from its middle. */
export interface AnimatedWindow {
  visible: boolean;
  closing: boolean;
  /** What is left of the movement, out of `MESSAGE_OPEN_TICKS`. */
  ticksLeft: number;
}

export interface MessageState {
  window: AnimatedWindow;
  gold: AnimatedWindow;
  /** What the gold window says, and whether it sits at the bottom of the screen. */
  goldShown: number;
  goldAtBottom: boolean;
  /** Scripts may hand over the next message on the tick that closing starts, but not on the one it ends. */
  closeStarted: boolean;
  closeFinished: boolean;
  fromForeground: boolean;
  showsFace: boolean;
  showsGold: boolean;
  choices: Choices | null;
  numberEntry: NumberEntry | null;

  /** The page on show: its `MessagePosition`, look, face and what has been typed. */
  position: number;
  transparent: boolean;
  face: { name: string; id: number; right: boolean; flip: boolean } | null;
  glyphs: PlacedGlyph[];
  waitsFor: 'nothing' | 'key' | 'choice' | 'number';
  choiceIndex: number;
  /** Ticks that the cursor and the arrow have been blinking. */
  cursorTicks: number;
  arrowTicks: number;

  tokens: Token[];
  nextToken: number;
  waitTicks: number;
  penX: number;
  line: number;
  colour: number;
  speed: number;
  instant: boolean;
  autoClose: boolean;
  /** 0 until this line has a character; odd while a narrow one waits for another to share its tick. */
  cells: number;
  lastWasGlyph: boolean;
}

export function createMessage(): MessageState {
  const shut = (): AnimatedWindow => ({ visible: false, closing: false, ticksLeft: 0 });
  return {
    window: shut(),
    gold: shut(),
    goldShown: 0,
    goldAtBottom: false,
    closeStarted: false,
    closeFinished: false,
    fromForeground: false,
    showsFace: true,
    showsGold: false,
    choices: null,
    numberEntry: null,
    position: 2,
    transparent: false,
    face: null,
    glyphs: [],
    waitsFor: 'nothing',
    choiceIndex: 0,
    cursorTicks: 0,
    arrowTicks: 0,
    tokens: [],
    nextToken: 0,
    waitTicks: 0,
    penX: 0,
    line: 0,
    colour: 0,
    speed: 1,
    instant: false,
    autoClose: false,
    cells: 0,
    lastWasGlyph: false,
  };
}

/** The window is on screen, or was until this very tick. */
export function isMessageActive(message: MessageState): boolean {
  return message.window.visible || message.closeFinished;
}

/** The window still has something to say or ask. */
export function isMessagePending(message: MessageState): boolean {
  return message.window.visible && !message.window.closing;
}

export function canShowMessage(message: MessageState, foreground: boolean): boolean {
  return !isMessageActive(message) || (foreground && message.closeStarted);
}

/** One that is already on screen, even half closed, is wide open at once. */
export function openWindow(window: AnimatedWindow, animated: boolean): void {
  window.ticksLeft = animated && !window.visible ? MESSAGE_OPEN_TICKS : 0;
  window.visible = true;
  window.closing = false;
}

export function advanceWindow(window: AnimatedWindow): void {
  if (window.ticksLeft > 0 && --window.ticksLeft === 0 && window.closing) window.visible = window.closing = false;
}

/** RPG_RT moves windows at the end of a tick, so closing has already begun on the tick that asks for it. */
export function closeWindow(window: AnimatedWindow, animated: boolean): void {
  if (!window.visible) return;
  window.visible = window.closing = animated;
  window.ticksLeft = animated ? MESSAGE_OPEN_TICKS - 1 : 0;
}
