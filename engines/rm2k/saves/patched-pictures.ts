// What patched pictures add to a save, in the chunks that EasyRPG Player reads too.
import { decodeImage, encodePng, toImage } from '../../../formats/images';
import { create, SaveEasyRpgText, SaveEasyRpgWindow, type SavePicture } from '../../../formats/lcf';
import { readPictureText } from '../message';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { LARGEST_FONT, LONGEST_TEXT_SIDE, type Picture, type PicturePixels, type PictureText } from '../state/picture';

/** By `Blend`. */
const SAVED_BLENDS = [0, 5, 4, 6];
const BACKGROUNDS = ['stretched', 'tiled', 'none'] as const;
export const TEXT_PICTURE = 1;

export function saveLook(picture: Picture, saved: SavePicture): void {
  const { pixels } = picture;
  saved.maniacCurrentMagnifyHeight = picture.currentMagnifyY;
  saved.maniacFinishMagnifyHeight = picture.finishMagnifyY;
  saved.easyrpgFlip = Number(picture.flipX) | (Number(picture.flipY) << 1);
  saved.easyrpgBlendMode = SAVED_BLENDS[picture.blend];
  saved.easyrpgType = picture.text ? TEXT_PICTURE : 0;
  if (pixels) saved.komaPixels = [...encodePng({ ...pixels, rgba: new Uint8Array(pixels.colours.slice().buffer) })];
}

/** Damaged pixels give way to the picture's own image. */
function loadPixels(png: readonly number[]): PicturePixels | null {
  try {
    const { width, height, rgba } = toImage(decodeImage(Uint8Array.from(png)));
    return { width, height, colours: new Int32Array(rgba.slice().buffer) };
  } catch {
    return null;
  }
}

export function loadLook(
  game: Game,
  picture: Picture,
  saved: SavePicture,
  windows: readonly SaveEasyRpgWindow[],
): void {
  const window = saved.easyrpgType === TEXT_PICTURE ? windows.find(({ id }) => id === picture.id) : undefined;
  if (Number.isFinite(saved.maniacCurrentMagnifyHeight)) picture.currentMagnifyY = saved.maniacCurrentMagnifyHeight;
  picture.finishMagnifyY = saved.maniacFinishMagnifyHeight;
  picture.flipX = (saved.easyrpgFlip & 1) !== 0;
  picture.flipY = (saved.easyrpgFlip & 2) !== 0;
  picture.blend = Math.max(0, SAVED_BLENDS.indexOf(saved.easyrpgBlendMode));
  if (window) picture.text = loadText(game, window);
  if (saved.komaPixels.length > 0) picture.pixels = loadPixels(saved.komaPixels);
}

export function saveTexts({ state }: Game): SaveEasyRpgWindow[] {
  return state.pictures.flatMap(({ id, text }) => {
    if (!text) return [];
    const { source, fontName, fontSize, letterSpacing, lineSpacing, width, height, systemName } = text;
    const flags = { drawGradient: text.gradient, drawShadow: text.shadow, bold: text.bold, italic: false };
    return create(SaveEasyRpgWindow, {
      ...{ id, width, height, systemName },
      texts: [create(SaveEasyRpgText, { id: 1, text: source, fontName, fontSize, letterSpacing, lineSpacing, flags })],
      messageStretch: BACKGROUNDS.indexOf(text.background),
      flags: { drawFrame: text.frame, borderMargin: text.margin },
    });
  });
}

/** The codes are read again, with the variables of the save. */
function loadText(game: Game, window: SaveEasyRpgWindow): PictureText {
  const { text, fontName, fontSize, letterSpacing, lineSpacing, flags } = window.texts.at(0) ?? create(SaveEasyRpgText);
  return {
    source: text,
    lines: readPictureText(game, text),
    width: clamp(window.width, 1, LONGEST_TEXT_SIDE),
    height: clamp(window.height, 1, LONGEST_TEXT_SIDE),
    systemName: window.systemName || game.state.system.graphicsName || game.content.database.system.systemName,
    background: BACKGROUNDS[window.messageStretch] ?? 'stretched',
    frame: window.flags.drawFrame,
    margin: window.flags.borderMargin,
    fontName,
    fontSize: clamp(fontSize, 0, LARGEST_FONT),
    bold: flags.bold,
    gradient: flags.drawGradient,
    shadow: flags.drawShadow,
    letterSpacing,
    lineSpacing,
  };
}
