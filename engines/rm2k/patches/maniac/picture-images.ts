// The commands that read or change a picture's pixels, for which its image has to be loaded.
import type { ParamsOf } from '../../../../formats/commands';
import * as Command from '../../../../formats/commands/maniac';
import { encodePng } from '../../../../formats/images';
import { BLACK, type Colour } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { Rasteriser } from '../../../../playback/raster/rasteriser';
import { Shader } from '../../../../playback/raster/shade';
import { renderFrame } from '../../draw';
import { paintTexture, pixelAt } from '../../draw/art/texture';
import { TILE } from '../../draw/map/autotiles';
import { drawTile } from '../../draw/map/tiles';
import { offscreenPainter, textureDrawn } from '../../draw/offscreen';
import { pictureTexture, setColours, shownCell } from '../../draw/pictures';
import { fontOf } from '../../draw/text/text-picture';
import { drawTopScene } from '../../scenes/stack';
import { awaitsImage, implement, warn, type CommandHandler } from '../../script';
import { row } from '../../state/content';
import { asPng, writeGameFile } from '../../state/files';
import type { Game } from '../../state/game';
import { getVariable, setVariable } from '../../state/memory';
import { createPicture, isShown, type Picture, type PicturePixels } from '../../state/picture';
import type { Thread } from '../../state/thread';
import type { PatchCommands } from '../command-set';
import type { NumberOperand } from '../../../../formats/commands/maniac/operands';
import { numberOf, textOf } from './operands';
import { areaOf, eachCell, type Area } from './screen-operands';
import { shapedTile, tileIdOf } from './tiles';

export function awaitsSize(game: Game, thread: Thread, { shownName, pixels }: Picture): boolean {
  return !pixels && awaitsImage(game, thread, { folder: 'Picture', name: shownName });
}

export function awaitsPixels(game: Game, thread: Thread, picture: Picture): boolean {
  const { text } = picture;
  if (!text) return awaitsSize(game, thread, picture);
  return [{ folder: 'System', name: text.systemName }, fontOf(text)].some((image) => awaitsImage(game, thread, image));
}

/** Of one cell, unzoomed. A missing file has the size of its placeholder. */
export function sizeOf(game: Game, picture: Picture): { width: number; height: number } {
  const whole = picture.pixels ?? picture.text ?? offscreenPainter(game).texture('Picture', picture.shownName);
  return {
    width: Math.floor((whole?.width ?? 0) / Math.max(1, picture.spritesheetCols)),
    height: Math.floor((whole?.height ?? 0) / Math.max(1, picture.spritesheetRows)),
  };
}

export function pictureOf(game: Game, id: NumberOperand): Picture {
  return row(game.state.pictures, numberOf(game, id)) ?? createPicture(0);
}

/** The cell on show at its own size, if there is one. Its effects are its tone, flash and flips. */
export function cellImage(game: Game, picture: Picture, withEffects: boolean, opaque: boolean): Texture | undefined {
  const paint = offscreenPainter(game);
  const whole = pictureTexture(paint, picture);
  if (!whole) return undefined;
  const cell = shownCell(paint, picture, whole);
  const { sourceX, sourceY, width, height } = cell;
  const shader = new Shader();
  if (withEffects) setColours(paint, cell, picture);
  shader.use(cell.tone, cell.flash);
  const leastAlpha = opaque || (!picture.useTransparentColor && !picture.pixels) ? BLACK : 0;
  return paintTexture(width, height, (x, y) => {
    const column = withEffects && picture.flipX ? width - 1 - x : x;
    const pixel = pixelAt(whole, sourceX + column, sourceY + (withEffects && picture.flipY ? height - 1 - y : y));
    return shader.shade(pixel) | (pixel & BLACK) | leastAlpha;
  });
}

/** The screen as it would be drawn now. Undefined if the command has to wait for an image. */
export function screenImage(game: Game, thread: Thread): Texture | undefined {
  const { list, lacking } = renderFrame(game, drawTopScene);
  if (lacking.some((image) => awaitsImage(game, thread, image))) return undefined;
  const { width, height, rgba } = new Rasteriser().render(list);
  return { width, height, pixels: new Uint32Array(rgba.buffer) };
}

/** Scripts have colours as 0xAARRGGBB, and Koma has red in the low byte. This turns either into the other. */
function swapRedAndBlue(colour: number): Colour {
  return (colour & 0xff00ff00) | ((colour >> 16) & 0xff) | ((colour & 0xff) << 16);
}

export function storePixels(game: Game, image: Texture, area: Area, first: number, ignoresAlpha: boolean): void {
  eachCell(area, (x, y, place) => {
    const colour = x < 0 || y < 0 ? 0 : swapRedAndBlue(pixelAt(image, x, y));
    setVariable(game, first + place, ignoresAlpha ? colour & ~BLACK : colour);
  });
}

function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return (rounded - value === 0.5 ? rounded - (rounded & 1) : rounded) | 0;
}

type Measures = Extract<ParamsOf<typeof Command.GetPictureInfo>['what'], { as: unknown }>;

function storeMeasures(game: Game, picture: Picture, what: Measures): void {
  const size = sizeOf(game, picture);
  const when = what.kind === 'goal' ? 'finish' : 'current';
  const zoomed = (side: number, zoom: number): number =>
    what.kind === 'unzoomed' ? side : roundToEven((side * zoom) / 100);
  const width = zoomed(size.width, picture[`${when}Magnify`]);
  const height = zoomed(size.height, picture[`${when}MagnifyY`]);
  const hasCorner = what.as === 'cornerAndSize' || what.as === 'corners';
  const x = roundToEven(picture[`${when}X`]) - (hasCorner ? width >> 1 : 0);
  const y = roundToEven(picture[`${when}Y`]) - (hasCorner ? height >> 1 : 0);
  setVariable(game, what.x, x);
  setVariable(game, what.y, y);
  setVariable(game, what.width, what.as === 'corners' ? x + width : width);
  setVariable(game, what.height, what.as === 'corners' ? y + height : height);
}

const getInfo = implement(Command.GetPictureInfo, ({ picture: id, what }) => (game, thread) => {
  const picture = pictureOf(game, id);
  if ((what.kind === 'pixels' ? awaitsPixels : awaitsSize)(game, thread, picture)) return 'retry';
  if (what.kind === 'pixels') {
    const image = cellImage(game, picture, what.withEffects, false);
    const first = numberOf(game, what.into);
    if (image && first > 0) storePixels(game, image, areaOf(game, what), first, what.ignoresAlpha);
  } else if (what.kind !== 'unknown') {
    storeMeasures(game, picture, what);
  }
  return 'next';
});

/** Does nothing to a picture that is not shown. */
function editing(id: NumberOperand, edit: (game: Game, pixels: PicturePixels) => void): CommandHandler {
  return (game, thread) => {
    const picture = pictureOf(game, id);
    if (awaitsPixels(game, thread, picture)) return 'retry';
    const before = picture.pixels ?? (isShown(picture) ? pixelsOf(game, picture) : undefined);
    if (before) edit(game, (picture.pixels = { ...before }));
    return 'next';
  };
}

function pixelsOf(game: Game, picture: Picture): PicturePixels | undefined {
  const image = pictureTexture(offscreenPainter(game), picture);
  if (!image) return undefined;
  const leastAlpha = picture.useTransparentColor ? 0 : BLACK;
  return {
    width: image.width,
    height: image.height,
    colours: Int32Array.from(image.pixels, (pixel) => pixel | leastAlpha),
  };
}

function setPixel({ width, height, colours }: PicturePixels, x: number, y: number, colour: Colour): void {
  if (x >= 0 && y >= 0 && x < width && y < height) colours[y * width + x] = colour;
}

const setPixels = implement(Command.SetPicturePixels, (parameters) =>
  editing(parameters.picture, (game, pixels) => {
    const first = numberOf(game, parameters.from);
    eachCell(areaOf(game, parameters), (x, y, place) => {
      const colour = swapRedAndBlue(getVariable(game, first + place)) | (parameters.opaque ? BLACK : 0);
      if (colour >>> 24 !== 0 || !parameters.skipsTransparent) setPixel(pixels, x, y, colour);
    });
  }),
);

const drawTiles = implement(Command.DrawPictureTiles, (parameters, { content }) => {
  const { upperLayer, fromVariables, autotiles, clears } = parameters;
  const chipsetFor = (game: Game): (typeof content.database.chipsets)[number] | undefined =>
    row(content.database.chipsets, numberOf(game, parameters.chipset) || game.state.map.chipsetId);
  const handler = editing(parameters.picture, (game, pixels) => {
    const { x: left, y: top, width, height } = areaOf(game, parameters);
    const paint = offscreenPainter(game, pixels.width, pixels.height);
    const chipset = chipsetFor(game);
    const sheet = chipset && paint.texture('ChipSet', chipset.chipsetName);
    if (!sheet) return;
    const tile = numberOf(game, parameters.tile);
    const step = numberOf(game, parameters.animationStep);
    const idAt = (x: number, y: number): number | undefined =>
      x < 0 || y < 0 || x >= width || y >= height
        ? undefined
        : tileIdOf(fromVariables ? getVariable(game, tile + y * width + x) : tile, upperLayer);
    eachCell({ x: 0, y: 0, width, height }, (x, y) => {
      const id = autotiles ? shapedTile(idAt, x, y) : (idAt(x, y) ?? 0);
      drawTile(paint, chipset, sheet, id, step, left + x * TILE, top + y * TILE);
    });
    textureDrawn(game).pixels.forEach((colour, at) => {
      const [x, y] = [(at % pixels.width) - left, Math.floor(at / pixels.width) - top];
      if (colour !== 0 || (clears && x >= 0 && y >= 0 && x < width * TILE && y < height * TILE))
        pixels.colours[at] = colour;
    });
  });
  return (game, thread, frame) =>
    awaitsImage(game, thread, { folder: 'ChipSet', name: chipsetFor(game)?.chipsetName ?? '' })
      ? 'retry'
      : handler(game, thread, frame);
});

const saveImage = implement(Command.SaveImage, ({ file, source, withEffects, opaque }) => (game, thread) => {
  const name = textOf(game, file);
  if (name === '' || source.kind === 'unknown') return 'next';
  const picture = source.kind === 'picture' ? pictureOf(game, source.id) : undefined;
  if (picture && awaitsPixels(game, thread, picture)) return 'retry';
  const image = picture ? cellImage(game, picture, withEffects, opaque && !picture.text) : screenImage(game, thread);
  if (!image) return picture ? 'next' : 'retry';
  const { width, height, pixels } = image;
  if (pixels.length === 0) return 'next';
  const refusal = writeGameFile(
    game,
    `Picture/${asPng(name)}`,
    encodePng({ width, height, rgba: new Uint8Array(pixels.buffer) }),
  );
  if (refusal) warn(game, thread, refusal);
  return 'next';
});

export const pictureImageCommands: PatchCommands = { added: [getInfo, saveImage, setPixels, drawTiles] };
