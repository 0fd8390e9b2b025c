import { MESSAGE_OPEN_TICKS, type MessageState, type NumberEntry, type AnimatedWindow } from '../state/message';
import { FULL } from '../../../playback/display/colour';
import { drawFace } from './images';
import { STANDARD_WIDTH, type Painter } from './painter';
import { drawGlyph, drawMoney, drawSymbol, TextColour } from './text/text';
import { drawArrow, drawCursor, drawWindow, WINDOW_BORDER } from './window';

const HEIGHT = 80;
const CONTENTS_WIDTH = STANDARD_WIDTH - 2 * WINDOW_BORDER;
const LINE_HEIGHT = 16;
const TEXT_INSET = 2;
const FACE = { margin: 8, rightX: 248, room: 72 };
const GOLD = { width: 88, height: 32 };
const DIGIT = { indent: 12, pitch: 12, cursorIndent: 8, cursorWidth: 14 };
const DIGIT_ZERO = 0x30;
const CURSOR_CYCLE = 21;
const ARROW_TICKS = 20;
const TRANSLUCENT = 160;
const TRADITIONAL_BATTLES = 0;

function drawGold(paint: Painter, amount: number, windowRight: number, windowTop: number): void {
  drawMoney(paint, amount, windowRight - WINDOW_BORDER, windowTop + WINDOW_BORDER + TEXT_INSET);
}

/** The message window with its face, choices and number entry, and the gold window that goes with it. */
export function drawMessage(paint: Painter): void {
  const { message } = paint.game.state;
  // On the map the whole screen counts; in a battle, the standard one in its middle.
  const x = (paint.width - 2 * paint.originX - STANDARD_WIDTH) >> 1;
  const floor = paint.height - 2 * paint.originY;
  paint.backdropOpacity = message.transparent ? 0 : backdropOpacity(paint);

  if (message.gold.visible) {
    const top = message.goldAtBottom ? floor - GOLD.height : 0;
    drawWindow(paint, x + STANDARD_WIDTH - GOLD.width, top, GOLD.width, GOLD.height, openness(message.gold));
    if (message.gold.ticksLeft === 0) drawGold(paint, message.goldShown, x + STANDARD_WIDTH, top);
  }
  if (message.window.visible) {
    const y = ((floor - HEIGHT) * message.position) >> 1;
    if (!message.transparent) drawWindow(paint, x, y, STANDARD_WIDTH, HEIGHT, openness(message.window));
    if (message.window.ticksLeft === 0) drawPage(paint, message, x, y);
  }
  paint.backdropOpacity = FULL;
}

function backdropOpacity({ game }: Painter): number {
  const { rules, database } = game.content;
  if (!rules.hasTranslucentWindows || !database.battlecommands.transparency) return FULL;
  if (database.battlecommands.battleType !== TRADITIONAL_BATTLES) return TRANSLUCENT;
  // The traditional battle layout has solid windows, and before 1.11 that spilled over onto the map.
  return rules.hasEnglish2003Commands && !game.state.battle ? TRANSLUCENT : FULL;
}

function openness({ ticksLeft, closing }: AnimatedWindow): number {
  return closing ? ticksLeft / MESSAGE_OPEN_TICKS : 1 - ticksLeft / MESSAGE_OPEN_TICKS;
}

function drawPage(paint: Painter, message: MessageState, windowX: number, windowY: number): void {
  const { face, choices, numberEntry, waitsFor } = message;
  const x = windowX + WINDOW_BORDER;
  const y = windowY + WINDOW_BORDER;
  const textX = face && !face.right ? x + FACE.room : x;
  const pulse = message.cursorTicks % CURSOR_CYCLE;
  // A list of choices that is longer than the window follows the cursor.
  const cursorBottom =
    choices && waitsFor === 'choice' ? (choices.firstLine + message.choiceIndex + 1) * LINE_HEIGHT : 0;
  const textY = y - Math.max(0, cursorBottom - (HEIGHT - 2 * WINDOW_BORDER));

  if (choices && waitsFor === 'choice') {
    const width = CONTENTS_WIDTH - 2 * TEXT_INSET - (face ? FACE.room : 0);
    drawCursor(paint, textX + TEXT_INSET, textY + cursorBottom - LINE_HEIGHT, width, LINE_HEIGHT, pulse);
  }
  paint.clip(x, y, CONTENTS_WIDTH, HEIGHT - 2 * WINDOW_BORDER);
  if (face)
    drawFace(paint, face.name, face.id, x + (face.right ? FACE.rightX : FACE.margin), y + FACE.margin, face.flip);
  for (const placed of message.glyphs) {
    const code = placed.char.codePointAt(0) ?? 0;
    const symbol = placed.symbol ? paint.typeface.symbol(code) : undefined;
    if (symbol) drawSymbol(paint, symbol, x + placed.x, textY + placed.y, placed.colour);
    else drawGlyph(paint, paint.typeface.glyph(code), x + placed.x, textY + placed.y, placed.colour);
  }
  paint.unclip();
  if (numberEntry && waitsFor === 'number')
    drawNumberEntry(paint, numberEntry, textX, y + numberEntry.line * LINE_HEIGHT, pulse);
  if (waitsFor === 'key' && message.arrowTicks % (2 * ARROW_TICKS) < ARROW_TICKS) {
    drawArrow(paint, 'down', windowX, windowY, STANDARD_WIDTH, HEIGHT);
  }
}

function drawNumberEntry(paint: Painter, { digits, cursor }: NumberEntry, x: number, y: number, pulse: number): void {
  drawCursor(paint, x + DIGIT.cursorIndent + cursor * DIGIT.pitch, y, DIGIT.cursorWidth, LINE_HEIGHT, pulse);
  for (let place = 0; place < digits.length; place++) {
    const glyph = paint.typeface.glyph(DIGIT_ZERO + digits[place]);
    drawGlyph(paint, glyph, x + DIGIT.indent + place * DIGIT.pitch, y + TEXT_INSET, TextColour.normal);
  }
}
