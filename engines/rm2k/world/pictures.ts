import type { Game } from '../state/game';
import { createPicture, PictureEffect, PictureFlag, type Picture } from '../state/picture';

/** Twice what the most generous patched runtime has. */
const HIGHEST_PICTURE_ID = 4000;

/** The Maniac patch has no limit. From the next id on, one stands for a variable. */
const HIGHEST_PATCHED_ID = 10_000;

export function highestPictureId({ content }: Game): number {
  return content.rules.picturesHaveLooks ? HIGHEST_PATCHED_ID : HIGHEST_PICTURE_ID;
}

export function pictureById({ state: { pictures } }: Game, id: number): Picture {
  while (pictures.length < id) pictures.push(createPicture(pictures.length + 1));
  return pictures[id - 1];
}

export function erasePicture(picture: Picture): void {
  picture.name = picture.shownName = '';
  picture.text = picture.pixels = null;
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

function arrive(picture: Picture): void {
  picture.currentX = picture.finishX;
  picture.currentY = picture.finishY;
  picture.currentMagnify = picture.finishMagnify;
  picture.currentMagnifyY = picture.finishMagnifyY;
  picture.currentTopTrans = picture.finishTopTrans;
  picture.currentBotTrans = picture.finishBotTrans;
  picture.currentRed = picture.finishRed;
  picture.currentGreen = picture.finishGreen;
  picture.currentBlue = picture.finishBlue;
  picture.currentSat = picture.finishSat;
}

/** Starts a picture afresh, at the place and with the look that it has just been aimed at. */
export function beginShowing(picture: Picture, effect: number, power: number): void {
  picture.text = picture.pixels = null;
  picture.effectMode = effect;
  picture.currentEffectPower = picture.finishEffectPower = power;
  picture.currentRotation = effect === PictureEffect.angle ? power : 0;
  picture.currentWaver = picture.timeLeft = picture.frames = picture.firstCell = 0;
  picture.lastCell = -1;
  arrive(picture);
  picture.startX = picture.finishX;
  picture.startY = picture.finishY;
}

const FULL_TURN = 256;
const WAVE_SPEED = 8;

/** Covers an equal share of the way on each of the ticks that are left, this one included. */
function eased(current: number, finish: number, ticks: number): number {
  return current + (finish - current) / ticks;
}

function glide(picture: Picture, ticks: number): void {
  picture.currentX = eased(picture.currentX, picture.finishX, ticks);
  picture.currentY = eased(picture.currentY, picture.finishY, ticks);
  picture.currentMagnify = eased(picture.currentMagnify, picture.finishMagnify, ticks);
  picture.currentMagnifyY = eased(picture.currentMagnifyY, picture.finishMagnifyY, ticks);
  picture.currentTopTrans = eased(picture.currentTopTrans, picture.finishTopTrans, ticks);
  picture.currentBotTrans = eased(picture.currentBotTrans, picture.finishBotTrans, ticks);
  picture.currentRed = eased(picture.currentRed, picture.finishRed, ticks);
  picture.currentGreen = eased(picture.currentGreen, picture.finishGreen, ticks);
  picture.currentBlue = eased(picture.currentBlue, picture.finishBlue, ticks);
  picture.currentSat = eased(picture.currentSat, picture.finishSat, ticks);
}

/** A picture whose rotation was switched off spins on, and stops upright once there is no time for another turn. */
function coastingAngle({ currentRotation: angle, currentEffectPower: speed, timeLeft }: Picture): number {
  const next = (angle % FULL_TURN) + speed;
  const ticksPerTurn = Math.floor(FULL_TURN / Math.max(1, Math.floor(speed)));
  if (timeLeft > ticksPerTurn) return next;
  if (angle <= 0) return angle;
  return next < FULL_TURN ? next : 0;
}

function advanceEffect(picture: Picture): void {
  const { effectMode: mode, currentEffectPower: power } = picture;
  if (mode === PictureEffect.none) {
    if (power > 0) picture.currentRotation = coastingAngle(picture);
    return;
  }
  picture.currentEffectPower = eased(power, picture.finishEffectPower, picture.timeLeft + 1);
  if (mode === PictureEffect.rotation) picture.currentRotation += picture.currentEffectPower;
  else if (mode === PictureEffect.wave) picture.currentWaver += WAVE_SPEED;
  else if (mode === PictureEffect.angle) picture.currentRotation = picture.currentEffectPower;
}

function showNextCell(picture: Picture): void {
  const { spritesheetFrame: cell, lastCell } = picture;
  const isLast = (lastCell >= 0 && cell >= lastCell) || cell + 1 >= picture.spritesheetCols * picture.spritesheetRows;
  picture.spritesheetFrame = isLast ? picture.firstCell : picture.spritesheetFrame + 1;
  picture.frames = 1;
  if (isLast && picture.spritesheetPlayOnce && picture.name !== '') erasePicture(picture);
}

/** Erased pictures move on too. One that has no layer in this scene is frozen. */
export function updatePictures(game: Game, inBattle: boolean): void {
  const hasSheets = game.content.rules.hasEnglish2003Commands;
  for (const picture of game.state.pictures) {
    if ((inBattle ? picture.battleLayer : picture.mapLayer) <= 0) continue;
    const ticks = picture.timeLeft;
    if (ticks > 0) picture.timeLeft = ticks - 1;
    if (ticks > 1) glide(picture, ticks);
    else arrive(picture);
    advanceEffect(picture);
    if (hasSheets && ++picture.frames > picture.spritesheetSpeed && picture.spritesheetSpeed > 0) showNextCell(picture);
  }
}
