import { PictureEffect, PictureFlag, type Picture } from '../state/picture';
import { combineTones, opacityOf, toneOf } from '../../../playback/display/colour';
import type { Texture } from '../../../playback/display/display-list';
import type { Painter } from './painter';
import { screenFlash, screenTone } from './screen';
import { drawSprite, type Sprite } from './sprite';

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

const RADIANS_PER_UNIT = (2 * Math.PI) / 256;

/** The pictures of one layer, lowest id first. */
export function drawPictures(paint: Painter, scene: 'map' | 'battle', layer: number): void {
  const { state, content } = paint.game;
  const layered = content.rules.picturesHaveLayers;
  for (const picture of state.pictures) {
    if (picture.shownName === '') continue;
    const own = scene === 'battle' ? picture.battleLayer : layered ? picture.mapLayer : MapLayer.animations;
    if (own === layer) drawPicture(paint, picture);
  }
}

function drawPicture(paint: Painter, picture: Picture): void {
  const image = paint.texture('Picture', picture.shownName);
  if (!image) return;
  const { state, content } = paint.game;
  const sprite = cellOf(paint, picture, image);
  sprite.zoomX = sprite.zoomY = picture.currentMagnify / 100;
  if (picture.effectMode === PictureEffect.wave) {
    sprite.waveDepth = Math.trunc(picture.currentEffectPower * 2);
    sprite.wavePhase = picture.currentWaver * RADIANS_PER_UNIT;
  } else {
    sprite.angle = picture.currentRotation * RADIANS_PER_UNIT;
  }
  sprite.opacity = opacityOf(picture.currentTopTrans);
  if (content.rules.picturesFadeVertically && picture.currentBotTrans !== picture.currentTopTrans) {
    sprite.lowerRows = sprite.height >> 1;
    sprite.lowerOpacity = opacityOf(picture.currentBotTrans);
  }
  sprite.tone = toneOf(picture.currentRed, picture.currentGreen, picture.currentBlue, picture.currentSat);
  if (picture.flags & PictureFlag.tinted) sprite.tone = combineTones(sprite.tone, screenTone(paint));
  if (picture.flags & PictureFlag.flashed) sprite.flash = screenFlash(paint);

  const shake = picture.flags & PictureFlag.shaken ? state.screen.shakePosition : 0;
  paint.opaque = !picture.useTransparentColor;
  drawSprite(paint, sprite, (picture.currentX | 0) - shake, picture.currentY | 0);
  paint.opaque = false;
}

function cellOf(paint: Painter, picture: Picture, image: Texture): Sprite {
  const { spritesheetCols: columns, spritesheetRows: rows, spritesheetFrame: frame } = picture;
  if (columns < 1 || rows < 1 || columns * rows === 1) return paint.sprite(image);
  const width = (image.width / columns) | 0;
  const height = (image.height / rows) | 0;
  return paint.sprite(image, width * (frame % columns), height * (((frame / columns) | 0) % rows), width, height);
}
