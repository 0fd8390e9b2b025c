import { drawMoney, drawText, drawWindow, STANDARD_WIDTH, TextColour, textWidth, type Painter } from '../draw';

/** A window's place on the screen. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the edge to the contents; `PADDING` unless given. */
  readonly paddingX?: number;
  readonly paddingY?: number;
  /** Of a list's rows; `LINE` unless given. */
  readonly rowHeight?: number;
}

export const PADDING = 8;
export const LINE = 16;
/** From the top of a line to the top of its glyphs. */
export const TEXT_TOP = 2;
export const DIGIT = 6;
export const FACE = 48;

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** Where descriptions go: along the top of the screen. */
export const HELP_BOX = box(0, 0, STANDARD_WIDTH, 32);

/** The size of a window that holds this many lines. */
export function heightFor(lines: number): number {
  return lines * LINE + 2 * PADDING;
}

/** The width of a window that just holds these texts. */
export function widthFor(paint: Painter, texts: readonly string[]): number {
  return Math.max(...texts.map((text) => textWidth(paint, text))) + 2 * PADDING;
}

/** Draws what is in a window, from the corner of its contents and cut off at their edges. */
export function drawInside(paint: Painter, frame: Box, drawContents: (width: number) => void): void {
  const { paddingX = PADDING, paddingY = PADDING } = frame;
  const width = frame.width - 2 * paddingX;
  paint.originX += frame.x + paddingX;
  paint.originY += frame.y + paddingY;
  paint.clip(0, 0, width, frame.height - 2 * paddingY);
  drawContents(width);
  paint.unclip();
  paint.originX -= frame.x + paddingX;
  paint.originY -= frame.y + paddingY;
}

export function drawPanel(paint: Painter, frame: Box, drawContents?: (width: number) => void): void {
  drawWindow(paint, frame.x, frame.y, frame.width, frame.height);
  if (drawContents) drawInside(paint, frame, drawContents);
}

/** A window with one line of text. */
export function drawCaption(paint: Painter, frame: Box, text: string): void {
  drawPanel(paint, frame, () => drawText(paint, text, 0, TEXT_TOP));
}

/** A window with a description. RPG_RT narrows its spaces by half, and games write their texts to fit that. */
export function drawHelp(paint: Painter, frame: Box, text: string): void {
  drawPanel(paint, frame, () => {
    let x = 0;
    for (const word of text.split(' ')) x += drawText(paint, word, x, TEXT_TOP) + DIGIT / 2;
  });
}

/** A label on the left, and a value that ends at `right`. */
export function drawLabelled(paint: Painter, label: string, value: number, y: number, right: number): void {
  drawText(paint, label, 0, y, TextColour.label);
  drawText(paint, String(value), right, y, TextColour.normal, 'right');
}

export function drawPurse(paint: Painter, frame: Box): void {
  drawPanel(paint, frame, (width) => drawMoney(paint, paint.game.state.party.gold, width, TEXT_TOP));
}
