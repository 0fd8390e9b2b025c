import { MESSAGE_OPEN_TICKS, type MessageState, type NumberEntry, type AnimatedWindow } from '../state/message';
import { FULL } from '../../../playback/display/colour';
import { drawFace } from './images';
import { STANDARD_HEIGHT, STANDARD_WIDTH, type Painter } from './painter';
import { drawMoney } from './text/money';
import { drawGlyph, drawSymbol, TextColour } from './text/text';
import { drawArrow, drawCursor, drawWindow, WINDOW_BORDER } from './window';

const HEIGHT = 80;
const LINE_HEIGHT = 16;
const TEXT_INSET = 2;
const FACE_MARGIN = 8;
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
  const { message, scripted, battle } = paint.game.state;
  const width = scripted.messageWidth || STANDARD_WIDTH;
  const height = scripted.messageHeight || HEIGHT;
  // A window that a script has resized is placed on the whole screen, and any other on the standard one.
  const isResized = !battle && scripted.messageWidth + scripted.messageHeight > 0;
  const ceiling = isResized ? -paint.originY : 0;
  const room = isResized ? paint.height : Math.min(paint.height, STANDARD_HEIGHT);
  const x = (Math.min(paint.width, STANDARD_WIDTH) - width) >> 1;
  const opacity = backdropOpacity(paint);
  // Only a translucent gold window follows a transparent message.
  paint.backdropOpacity = message.transparent && opacity !== FULL ? 0 : opacity;

  if (message.gold.visible) {
    const top = ceiling + (message.goldAtBottom ? room - GOLD.height : 0);
    drawWindow(paint, x + width - GOLD.width, top, GOLD.width, GOLD.height, openness(message.gold));
    if (message.gold.ticksLeft === 0) drawGold(paint, message.goldShown, x + width, top);
  }
  if (message.window.visible) {
    const y = ceiling + (((room - height) * message.position) >> 1);
    if (!message.transparent) drawWindow(paint, x, y, width, height, openness(message.window));
    if (message.window.ticksLeft === 0) drawPage(paint, message, x, y, width, height);
  }
  paint.backdropOpacity = FULL;
}

function backdropOpacity({ game }: Painter): number {
  const { rules, database } = game.content;
  if (!rules.hasTranslucentWindows || !database.battlecommands.transparency) return FULL;
  if (database.battlecommands.battleType !== TRADITIONAL_BATTLES) return TRANSLUCENT;
  // The traditional battle layout has solid windows, and before 1.11 that spilled over onto the map.
  return rules.mapWindowsIgnoreBattleLayout && !game.state.battle ? TRANSLUCENT : FULL;
}

function openness({ ticksLeft, closing }: AnimatedWindow): number {
  return closing ? ticksLeft / MESSAGE_OPEN_TICKS : 1 - ticksLeft / MESSAGE_OPEN_TICKS;
}

function drawPage(
  paint: Painter,
  message: MessageState,
  windowX: number,
  windowY: number,
  width: number,
  height: number,
): void {
  const { faceWidth, faceHeight } = paint.game.state.scripted;
  const faceRoom = faceWidth + 3 * FACE_MARGIN;
  const contentsWidth = width - 2 * WINDOW_BORDER;
  const { face, choices, numberEntry, waitsFor } = message;
  const x = windowX + WINDOW_BORDER;
  const y = windowY + WINDOW_BORDER;
  const textX = face && !face.right ? x + faceRoom : x;
  const pulse = message.cursorTicks % CURSOR_CYCLE;
  // A list of choices that is longer than the window follows the cursor.
  const cursorBottom =
    choices && waitsFor === 'choice' ? (choices.firstLine + message.choiceIndex + 1) * LINE_HEIGHT : 0;
  const textY = y - Math.max(0, cursorBottom - (height - 2 * WINDOW_BORDER));

  if (choices && waitsFor === 'choice') {
    const cursorWidth = contentsWidth - 2 * TEXT_INSET - (face ? faceRoom : 0);
    drawCursor(paint, textX + TEXT_INSET, textY + cursorBottom - LINE_HEIGHT, cursorWidth, LINE_HEIGHT, pulse);
  }
  paint.clip(x, y, contentsWidth, height - 2 * WINDOW_BORDER);
  if (face) {
    const faceX = x + (face.right ? contentsWidth - faceWidth - FACE_MARGIN : FACE_MARGIN);
    drawFace(paint, face.name, face.id, faceX, y + FACE_MARGIN, face.flip, faceWidth, faceHeight);
  }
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
    drawArrow(paint, 'down', windowX, windowY, width, height);
  }
}

function drawNumberEntry(paint: Painter, { digits, cursor }: NumberEntry, x: number, y: number, pulse: number): void {
  drawCursor(paint, x + DIGIT.cursorIndent + cursor * DIGIT.pitch, y, DIGIT.cursorWidth, LINE_HEIGHT, pulse);
  for (let place = 0; place < digits.length; place++) {
    const glyph = paint.typeface.glyph(DIGIT_ZERO + digits[place]);
    drawGlyph(paint, glyph, x + DIGIT.indent + place * DIGIT.pitch, y + TEXT_INSET, TextColour.normal);
  }
}
