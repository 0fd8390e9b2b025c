import { ACCENT_ROWS, inkOf, WIDE, type Font, type Glyph, type SizedGlyph } from '../../../../formats/font/glyph';
import { BLACK, type Colour } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { isLoaded, type ImageName } from '../../state/content';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import type { PictureText, TextRun } from '../../state/picture';
import { pixelAt } from '../art/texture';
import { offscreenPainter, textureDrawn } from '../offscreen';
import type { Painter } from '../painter';
import { drawWindowBackground, drawWindowFrame, WINDOW_BORDER } from '../window';
import { SHADOW, SWATCH } from './text';

/** What the margin adds to the text's size, and where the text then starts. */
const WITH_MARGIN = { width: 16, height: 20, x: 8, y: 10 };
const WITHOUT_MARGIN = { width: 1, height: 1, x: 0, y: -1 };
const THINNEST_BACKGROUND = 5;
const USUAL_SIZE = 12;

type TextStyle = Omit<PictureText, 'width' | 'height'>;

export function fontOf({ fontName, bold }: TextStyle): ImageName {
  return { folder: 'Font', name: fontName && bold ? `${fontName}-Bold` : fontName };
}

const usualGlyphs = new WeakMap<Glyph, SizedGlyph>();
/** By size and code point. */
const namedGlyphs = new WeakMap<Font, Map<string, SizedGlyph | undefined>>();

function usualGlyph(glyph: Glyph): SizedGlyph {
  const sized = usualGlyphs.get(glyph) ?? inkOf(glyph);
  usualGlyphs.set(glyph, sized);
  return sized;
}

function namedGlyph(font: Font, code: number, size: number): SizedGlyph | undefined {
  const glyphs = namedGlyphs.get(font) ?? new Map<string, SizedGlyph | undefined>();
  const key = `${size} ${code}`;
  if (!glyphs.has(key)) {
    const bitmap = font.sized ? undefined : font.glyph(code, WIDE);
    namedGlyphs.set(font, glyphs.set(key, bitmap ? inkOf(bitmap) : font.sized?.(code, size)));
  }
  return glyphs.get(key);
}

/** A named font lends its glyphs their widths too. The usual one keeps its size, whatever is asked for. */
function glyphsOf({ game, typeface }: Painter, style: TextStyle, { text, symbol }: TextRun): SizedGlyph[] {
  const font = game.content.fonts?.get(fontOf(style).name);
  return [...text].map((char) => {
    const code = char.codePointAt(0) ?? 0;
    const named = font && !symbol ? namedGlyph(font, code, style.fontSize) : undefined;
    return named ?? usualGlyph((symbol ? typeface.symbol(code) : undefined) ?? typeface.glyph(code));
  });
}

/** The size that just holds the text. Its font must be loaded. */
export function fittedSize(game: Game, style: TextStyle): { width: number; height: number } {
  const paint = offscreenPainter(game);
  const { lines, letterSpacing, lineSpacing, fontSize } = style;
  const widthOf = (line: TextRun[]): number =>
    line.flatMap((run) => glyphsOf(paint, style, run)).reduce((sum, { width }) => sum + width + letterSpacing, 0);
  const margin = style.margin ? WITH_MARGIN : WITHOUT_MARGIN;
  return {
    width: lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0) + margin.width,
    height: Math.max(0, lines.length * (fontSize + lineSpacing) - lineSpacing) + margin.height,
  };
}

/** The colour of each inked pixel of a glyph. */
type Pen = (x: number, y: number) => Colour;

/** The swatch is stretched for a font that is taller than it. */
function swatchPen(skin: Texture, left: number, top: number, insetX: number, insetY: number, size: number): Pen {
  const along = (at: number, inset: number): number =>
    clamp(size > SWATCH.size ? Math.floor((at * SWATCH.size) / size) : at + inset, 0, SWATCH.size - 1);
  return (x, y) => pixelAt(skin, left + along(x, insetX), top + along(y, insetY)) | BLACK;
}

function colourPen(skin: Texture, colour: number, gradient: boolean, size: number): Pen {
  const row = Math.floor(colour / SWATCH.perRow);
  const exists = colour >= 0 && SWATCH.top + row * SWATCH.size < skin.height;
  const left = exists ? (colour % SWATCH.perRow) * SWATCH.size : 0;
  const top = SWATCH.top + (exists ? row * SWATCH.size : 0);
  if (gradient) return swatchPen(skin, left, top, SWATCH.insetX, SWATCH.insetY, size);
  return () => pixelAt(skin, left + SWATCH.insetX, top + SWATCH.insetY) | BLACK;
}

function writeText(paint: Painter, text: PictureText, { width, height, pixels }: Texture): void {
  const edge = text.margin ? WINDOW_BORDER : 0;
  const stamp = ({ ink }: SizedGlyph, left: number, top: number, pen: Pen): void => {
    for (let at = 0; at < ink.length; at += 2) {
      const x = left + ink[at];
      const y = top + ink[at + 1];
      if (x >= edge && y >= edge && x < width - edge && y < height - edge)
        pixels[y * width + x] = pen(ink[at], ink[at + 1]);
    }
  };
  const size = paint.game.content.fonts?.get(fontOf(text).name)?.sized ? text.fontSize : USUAL_SIZE;
  const shadow = swatchPen(paint.skin, SHADOW.x, SHADOW.y, 0, ACCENT_ROWS, size);
  const start = text.margin ? WITH_MARGIN : WITHOUT_MARGIN;
  text.lines.forEach((line, index) => {
    const y = start.y + index * (text.fontSize + text.lineSpacing);
    let { x } = start;
    for (const run of y < height ? line : []) {
      const symbol = run.symbol ? paint.typeface.symbol(run.text.codePointAt(0) ?? 0) : undefined;
      const sheet = symbol?.coloured;
      const pen: Pen = sheet
        ? (dx, dy) => pixelAt(sheet, symbol.x + dx, symbol.y + dy)
        : colourPen(paint.skin, run.colour, text.gradient, size);
      for (const glyph of glyphsOf(paint, text, run)) {
        if (text.shadow && !sheet) stamp(glyph, x + 1, y + 1, shadow);
        stamp(glyph, x, y, pen);
        x += glyph.width + text.letterSpacing;
      }
    }
  });
}

/** Undefined while its skin or font is not loaded, which `screen` is then told of. */
export function paintTextPicture(screen: Painter, text: PictureText, opaque: boolean): Texture | undefined {
  const { game } = screen;
  const { width, height, systemName } = text;
  const lacking = [{ folder: 'System', name: systemName }, fontOf(text)].filter(
    (image) => image.name !== '' && !isLoaded(game.content, image),
  );
  for (const { folder, name } of lacking) screen.report(folder, name);
  if (lacking.length > 0) return undefined;

  const paint = offscreenPainter(game, width, height);
  paint.useSkin(systemName);
  paint.opaque = opaque;
  paint.stretchesSkin = text.background === 'stretched';
  if (text.background !== 'none' && Math.min(width, height) >= THINNEST_BACKGROUND)
    drawWindowBackground(paint, 0, 0, width, height);
  if (text.frame) drawWindowFrame(paint, 0, 0, width, height);
  const texture = textureDrawn(game);
  writeText(paint, text, texture);
  return texture;
}
