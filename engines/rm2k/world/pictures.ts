import type { Game } from '../state/game';
import { createPicture, PictureEffect, PictureFlag, type Picture } from '../state/picture';

/** Twice what the most generous patched runtime has. */
export const HIGHEST_PICTURE_ID = 4000;

const FULL_TURN = 256;
const WAVE_SPEED = 8;

export function pictureById({ state: { pictures } }: Game, id: number): Picture {
  while (pictures.length < id) pictures.push(createPicture(pictures.length + 1));
  return pictures[id - 1];
}

export function erasePicture(picture: Picture): void {
  picture.name = picture.shownName = '';
}

function eraseFlagged(game: Game, flag: number): void {
  for (const picture of game.state.pictures) if (picture.flags & flag) erasePicture(picture);
}

export function eraseMapPictures(game: Game): void {
  eraseFlagged(game, PictureFlag.erasedByTeleport);
}

export function eraseBattlePictures(game: Game): void {
  eraseFlagged(game, PictureFlag.erasedByBattleEnd);
}

/** Pictures fixed to the map keep screen positions, as in saves, so scrolling moves them. */
export function scrollPictures(game: Game, dx: number, dy: number): void {
  for (const picture of game.state.pictures) {
    if (!picture.fixedToMap || picture.mapLayer <= 0) continue;
    picture.startX -= dx / 16;
    picture.currentX -= dx / 16;
    picture.finishX -= dx / 16;
    picture.startY -= dy / 16;
    picture.currentY -= dy / 16;
    picture.finishY -= dy / 16;
  }
}

export function arrive(picture: Picture): void {
  picture.currentX = picture.finishX;
  picture.currentY = picture.finishY;
  picture.currentMagnify = picture.finishMagnify;
  picture.currentTopTrans = picture.finishTopTrans;
  picture.currentBotTrans = picture.finishBotTrans;
  picture.currentRed = picture.finishRed;
  picture.currentGreen = picture.finishGreen;
  picture.currentBlue = picture.finishBlue;
  picture.currentSat = picture.finishSat;
}

function approach(picture: Picture, ticks: number): void {
  picture.currentX += (picture.finishX - picture.currentX) / ticks;
  picture.currentY += (picture.finishY - picture.currentY) / ticks;
  picture.currentMagnify += (picture.finishMagnify - picture.currentMagnify) / ticks;
  picture.currentTopTrans += (picture.finishTopTrans - picture.currentTopTrans) / ticks;
  picture.currentBotTrans += (picture.finishBotTrans - picture.currentBotTrans) / ticks;
  picture.currentRed += (picture.finishRed - picture.currentRed) / ticks;
  picture.currentGreen += (picture.finishGreen - picture.currentGreen) / ticks;
  picture.currentBlue += (picture.finishBlue - picture.currentBlue) / ticks;
  picture.currentSat += (picture.finishSat - picture.currentSat) / ticks;
}

/** RPG_RT: a picture told to stop spinning comes round to upright first, but only if it spun clockwise. */
function windDown(picture: Picture): void {
  const ticksPerTurn = Math.floor(FULL_TURN / Math.max(1, Math.floor(picture.currentEffectPower)));
  const hasTimeForMore = ticksPerTurn < picture.timeLeft;
  if (!hasTimeForMore && picture.currentRotation <= 0) return;
  picture.currentRotation = (picture.currentRotation % FULL_TURN) + picture.currentEffectPower;
  if (!hasTimeForMore && picture.currentRotation >= FULL_TURN) picture.currentRotation = 0;
}

function updateEffect(picture: Picture): void {
  if (picture.effectMode === PictureEffect.none) {
    if (picture.currentEffectPower > 0) windDown(picture);
    return;
  }
  picture.currentEffectPower += (picture.finishEffectPower - picture.currentEffectPower) / (picture.timeLeft + 1);
  if (picture.effectMode === PictureEffect.rotation) picture.currentRotation += picture.currentEffectPower;
  if (picture.effectMode === PictureEffect.wave) picture.currentWaver += WAVE_SPEED;
}

function updateSheet(picture: Picture): void {
  if (++picture.frames <= picture.spritesheetSpeed || picture.spritesheetSpeed <= 0) return;
  picture.frames = 1;
  if (++picture.spritesheetFrame < picture.spritesheetCols * picture.spritesheetRows) return;
  picture.spritesheetFrame = 0;
  if (picture.spritesheetPlayOnce && picture.name !== '') erasePicture(picture);
}

export function updatePictures(game: Game, inBattle: boolean): void {
  const hasSheets = game.content.rules.hasEnglish2003Commands;
  for (const picture of game.state.pictures) {
    if ((inBattle ? picture.battleLayer : picture.mapLayer) <= 0) continue;
    if (picture.timeLeft > 0) picture.timeLeft--;
    if (picture.timeLeft > 0) approach(picture, picture.timeLeft + 1);
    else arrive(picture);
    updateEffect(picture);
    if (hasSheets) updateSheet(picture);
  }
}
