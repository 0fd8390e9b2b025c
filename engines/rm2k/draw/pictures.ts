import { combineTones, FULL, NO_FLASH, NO_TONE, opacityOf, toneOf, type Tone } from '../../../playback/display/colour';
import { Blend, type Texture } from '../../../playback/display/display-list';
import {
  isShown,
  PictureEffect,
  PictureFlag,
  type Picture,
  type PicturePixels,
  type PictureText,
} from '../state/picture';
import type { Motion } from './motion';
import type { Painter } from './painter';
import { screenFlash, screenTone } from './screen';
import { drawSprite, type Sprite } from './sprite';
import { paintTextPicture } from './text/text-picture';
import { mapOffsetX, mapOffsetY, pictureOffsetX, pictureOffsetY } from './viewport';
import { drawText } from './text/text';

/** A picture's angles are in 256ths of a turn. */
const RADIANS_PER_STEP = (2 * Math.PI) / 256;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** What the pictures of each map layer lie just above. */
export const MapLayer = {
  panorama: 1,
  lowerTiles: 2,
  lowEvents: 3,
  hero: 4,
  upperTiles: 5,
  highEvents: 6,
  weather: 7,
  animations: 8,
  windows: 9,
  timers: 10,
} as const;

/** The pictures of one layer, lowest id first. */
export function drawPictures(paint: Painter, scene: 'map' | 'battle', layer: number): void {
  const { state, content } = paint.game;
  const layered = content.rules.picturesHaveLayers;
  const hasTexts = state.texts.written.length > 0;
  for (let index = 0; index < state.pictures.length; index++) {
    const picture = state.pictures[index];
    if (!isShown(picture) && !hasTexts) continue;
    const own = scene === 'battle' ? picture.battleLayer : layered ? picture.mapLayer : MapLayer.animations;
    if (own !== layer) continue;
    if (isShown(picture)) drawPicture(paint, picture);
    if (hasTexts) drawScreenTexts(paint, picture, index + 1);
  }
}

const madeTextures = new WeakMap<PictureText | PicturePixels, Texture>();

/** The whole image, whatever its source. Undefined until what it needs is loaded. */
export function pictureTexture(
  paint: Painter,
  { shownName, text, pixels, useTransparentColor }: Picture,
): Texture | undefined {
  const source = pixels ?? text;
  if (!source) return paint.texture('Picture', shownName);
  const texture =
    madeTextures.get(source) ??
    ('colours' in source
      ? { width: source.width, height: source.height, pixels: Uint32Array.from(source.colours) }
      : paintTextPicture(paint, source, !useTransparentColor));
  if (texture) madeTextures.set(source, texture);
  return texture;
}

function drawPicture(paint: Painter, picture: Picture): void {
  const texture = pictureTexture(paint, picture);
  if (!texture) return;
  const sprite = shownCell(paint, picture, texture);
  const { motion } = paint;
  motion?.followPicture(picture);
  if (motion) paint.slide(motion.x, motion.y);
  setGeometry(sprite, picture, motion);
  setColours(paint, sprite, picture);
  const shake = picture.flags & PictureFlag.shaken ? paint.game.state.screen.shakePosition : 0;
  // Edited pixels bring their own alpha.
  paint.opaque = !picture.useTransparentColor && !picture.pixels;
  paint.blend = picture.blend;
  const { game } = paint;
  const isOnMap = picture.fixedToMap && !game.state.battle;
  const left = (isOnMap ? mapOffsetX(game) : pictureOffsetX(game)) - paint.originX - shake;
  const top = (isOnMap ? mapOffsetY(game) : pictureOffsetY(game)) - paint.originY;
  drawSprite(paint, sprite, left + Math.trunc(picture.currentX), top + Math.trunc(picture.currentY));
  paint.opaque = false;
  paint.blend = Blend.normal;
  paint.slide(0, 0);
}

/** A plain picture is a sheet of one cell. */
export function shownCell(paint: Painter, picture: Picture, texture: Texture): Sprite {
  const { spritesheetCols: columns, spritesheetRows: rows } = picture;
  if (columns < 1 || rows < 1) return paint.sprite(texture);
  const cell = picture.spritesheetFrame % (columns * rows);
  const width = Math.floor(texture.width / columns);
  const height = Math.floor(texture.height / rows);
  return paint.sprite(texture, (cell % columns) * width, Math.trunc(cell / columns) * height, width, height);
}

function setGeometry(sprite: Sprite, picture: Picture, motion: Motion | undefined): void {
  sprite.zoomX = (motion ? motion.magnify : picture.currentMagnify) / 100;
  sprite.zoomY = (motion ? motion.magnifyY : picture.currentMagnifyY) / 100;
  sprite.flipX = picture.flipX;
  sprite.flipY = picture.flipY;
  if (picture.effectMode === PictureEffect.angle) {
    sprite.angle = (motion ? motion.rotation : picture.currentRotation) * RADIANS_PER_DEGREE;
  } else if (picture.effectMode === PictureEffect.wave) {
    sprite.waveDepth = Math.trunc(2 * picture.currentEffectPower);
    sprite.wavePhase = picture.currentWaver * RADIANS_PER_STEP;
  } else {
    sprite.angle = (motion ? motion.rotation : picture.currentRotation) * RADIANS_PER_STEP;
  }
}

export function setColours(paint: Painter, sprite: Sprite, picture: Picture): void {
  sprite.tone = pictureTone(paint, picture);
  sprite.flash = picture.flags & PictureFlag.flashed ? screenFlash(paint) : NO_FLASH;
  sprite.opacity = opacityOf(picture.currentTopTrans);
  if (paint.game.content.rules.picturesFadeVertically && picture.currentBotTrans !== picture.currentTopTrans) {
    sprite.lowerRows = sprite.height >> 1;
    sprite.lowerOpacity = opacityOf(picture.currentBotTrans);
  }
}

function pictureTone(paint: Painter, picture: Picture): Tone {
  const own = toneOf(picture.currentRed, picture.currentGreen, picture.currentBlue, picture.currentSat);
  return picture.flags & PictureFlag.tinted ? combineTones(own, screenTone(paint)) : own;
}

const LINE_PITCH = 14;
const TEXT_TOP = 2;

/** The texts of DynRPG's text plugin that go with one picture. */
function drawScreenTexts(paint: Painter, picture: Picture, id: number): void {
  const { game, tone } = paint;
  const { texts, camera } = game.state;
  if (!isShown(picture) && !texts.shownPictures.includes(id)) return;
  paint.tone = NO_TONE;
  paint.opacity = opacityOf(picture.currentTopTrans);
  for (const { pictureId, x, y, text, isFixed, colour } of texts.written) {
    if (pictureId !== id) continue;
    const left = x - paint.originX + (isFixed ? mapOffsetX(game) - (camera.x >> 4) : pictureOffsetX(game));
    const top = y - paint.originY + (isFixed ? mapOffsetY(game) - (camera.y >> 4) : pictureOffsetY(game)) + TEXT_TOP;
    text.split('\n').forEach((line, row) => drawText(paint, line, left, top + row * LINE_PITCH, colour));
  }
  paint.opacity = FULL;
  paint.tone = tone;
}
