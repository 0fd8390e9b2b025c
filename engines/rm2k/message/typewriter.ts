import { NARROW } from '../state/char-width';
import type { Game } from '../state/game';
import type { MessageState, Token } from '../state/message';
import { clamp } from '../state/numbers';
import { closeMessage, endPage, LINE_HEIGHT, showGold, startLine, startPage, TEXT_TOP } from './page';

const COLOURS = 20;
// The manual says a quarter of a second and a second. RPG_RT takes a tick more over each.
const SHORT_WAIT = 16;
const LONG_WAIT = 61;
const PAGE_END_WAIT = 2;

function upcoming(message: MessageState, ahead: number = 0): Token['kind'] | undefined {
  return message.tokens[message.nextToken + ahead]?.kind;
}

/** At full speed two half-width cells share a tick. Anything else starts a new pair. */
function countCells(message: MessageState, cells: number): void {
  message.cells = cells === 1 && message.speed === 1 ? message.cells + 1 : (message.cells & ~1) + 2;
}

function ticksForGlyph(message: MessageState, cells: number): number {
  if (message.instant) return 0;
  const endsLine = upcoming(message) === 'lineEnd';
  if (endsLine && upcoming(message, 1) === 'pageEnd') return PAGE_END_WAIT;
  if (message.speed > 1) return ((message.speed * cells) >> 1) + 1;
  return cells > 1 || endsLine ? 1 : message.cells & 1;
}

function afterGlyph(message: MessageState, cells: number): void {
  message.waitTicks = ticksForGlyph(message, cells);
  message.lastWaited = message.instant || message.waitTicks > 0;
  message.lastWasGlyph = true;
  countCells(message, cells);
}

/** A code takes a cell of typing time like a character, except before the line's first one. */
function afterCode(message: MessageState, ticks: number): void {
  if (!message.instant) message.waitTicks = ticks + (message.speed === 1 ? message.cells & 1 : 0);
  message.lastWaited = message.instant || message.waitTicks > 0;
  message.lastWasGlyph = false;
  if (message.cells > 0) countCells(message, 1);
}

function typeGlyph(message: MessageState, { char, symbol, width }: Extract<Token, { kind: 'glyph' }>): void {
  if (width > NARROW && message.lastWasGlyph && !message.lastWaited) {
    // A wide character cannot share a tick with the narrow one before it.
    message.nextToken--;
    message.cells++;
    message.waitTicks = 1;
    message.lastWaited = true;
    return;
  }
  message.glyphs.push({
    char,
    symbol,
    x: message.penX,
    y: TEXT_TOP + message.line * LINE_HEIGHT,
    colour: message.colour,
  });
  message.penX += width;
  afterGlyph(message, width / NARROW);
}

function endLine(game: Game, message: MessageState): void {
  const endsPage = upcoming(message) === 'pageEnd';
  const idle = message.instant ? endsPage : !message.lastWasGlyph;
  message.waitTicks = idle ? (endsPage ? PAGE_END_WAIT : 1) : 0;
  message.instant = false;
  startLine(game, message.line + 1);
  if (endsPage) endPage(message);
}

function typeToken(game: Game, message: MessageState, token: Token): void {
  switch (token.kind) {
    case 'glyph':
      return typeGlyph(message, token);
    case 'halfSpace':
      message.penX += NARROW / 2;
      return afterGlyph(message, 1);
    case 'lineEnd':
      return endLine(game, message);
    case 'pageEnd':
      if (!upcoming(message)) return;
      startPage(game);
      message.waitTicks = 1;
      return;
    case 'colour':
      message.colour = token.value >= 0 && token.value < COLOURS ? token.value : 0;
      return afterCode(message, 0);
    case 'speed':
      afterCode(message, 0);
      message.speed = clamp(token.value, 1, 20);
      return;
    case 'instantOn':
      afterCode(message, 0);
      message.instant = true;
      return;
    case 'pause':
      message.waitsFor = 'key';
      return afterCode(message, 0);
    case 'shortWait':
      return afterCode(message, Math.max(SHORT_WAIT, message.speed));
    case 'longWait':
      return afterCode(message, LONG_WAIT);
    case 'ignored':
      return;
    default:
      if (token.kind === 'instantOff') message.instant = false;
      if (token.kind === 'autoClose') message.autoClose = true;
      if (token.kind === 'gold') showGold(game);
      afterCode(message, message.speed);
  }
}

/** Types as much as one tick allows, and closes the window when there is no more. */
export function typeOn(game: Game, message: MessageState): void {
  while (message.waitTicks === 0) {
    if (message.waitsFor !== 'nothing') return;
    if (!upcoming(message)) return closeMessage(game);
    typeToken(game, message, message.tokens[message.nextToken++]);
  }
  message.waitTicks--;
}
