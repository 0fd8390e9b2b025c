import { create, SavePicture, SaveScreen, type Save } from '../../../formats/lcf';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { createPicture, PictureFlag, type Picture } from '../state/picture';
import { Weather } from '../state/screen';
import { highestPictureId } from '../world';
import { copyFields } from './fields';
import { loadLook, saveLook, TEXT_PICTURE } from './patched-pictures';

// prettier-ignore
const SCREEN = [
  'tintFinishRed', 'tintFinishGreen', 'tintFinishBlue', 'tintFinishSat', 'tintCurrentRed', 'tintCurrentGreen',
  'tintCurrentBlue', 'tintCurrentSat', 'tintTimeLeft', 'flashContinuous', 'flashRed', 'flashGreen', 'flashBlue',
  'flashCurrentLevel', 'flashTimeLeft', 'shakeContinuous', 'shakeStrength', 'shakeSpeed', 'shakePosition',
  'shakeTimeLeft', 'panX', 'panY', 'battleanimActive', 'battleanimId', 'battleanimTarget', 'battleanimFrame',
  'battleanimGlobal', 'weather', 'weatherStrength',
] as const;
// prettier-ignore
const PICTURE = [
  'name', 'startX', 'startY', 'currentX', 'currentY', 'currentMagnify', 'currentTopTrans', 'currentBotTrans',
  'currentRed', 'currentGreen', 'currentBlue', 'currentSat', 'currentEffectPower', 'currentRotation', 'currentWaver',
  'finishX', 'finishY', 'finishMagnify', 'finishTopTrans', 'finishBotTrans', 'finishRed', 'finishGreen', 'finishBlue',
  'finishSat', 'finishEffectPower', 'timeLeft', 'effectMode', 'fixedToMap', 'useTransparentColor', 'spritesheetCols',
  'spritesheetRows', 'spritesheetFrame', 'spritesheetSpeed', 'spritesheetPlayOnce', 'frames', 'mapLayer', 'battleLayer',
] as const;
const PICTURE_FLAGS = [
  ['eraseOnMapChange', PictureFlag.erasedByTeleport],
  ['eraseOnBattleEnd', PictureFlag.erasedByBattleEnd],
  ['affectedByTint', PictureFlag.tinted],
  ['affectedByFlash', PictureFlag.flashed],
  ['affectedByShake', PictureFlag.shaken],
] as const;
const STRONGEST_WEATHER = 2;

export function saveScreen({ state }: Game): SaveScreen {
  return copyFields(create(SaveScreen), state.screen, SCREEN);
}

export function loadScreen({ state, content }: Game, saved: SaveScreen): void {
  const screen = copyFields(state.screen, saved, SCREEN);
  // A save does not say how an endless flash began, so it repeats from where it was.
  if (screen.flashContinuous) {
    screen.flashPeak = screen.flashCurrentLevel;
    screen.flashPeriod = screen.flashTimeLeft;
  }
  screen.weather = saved.weather >= Weather.none && saved.weather <= Weather.sandstorm ? saved.weather : Weather.none;
  screen.weatherStrength = clamp(saved.weatherStrength, 0, STRONGEST_WEATHER);
  screen.battleanimActive &&= row(content.database.animations, saved.battleanimId) !== undefined;
  screen.battleanimFrame = Math.max(0, saved.battleanimFrame);
}

function savePicture(id: number, picture: Picture | undefined, hasLook: boolean): SavePicture {
  const saved = create(SavePicture, { id });
  if (!picture) return saved;
  if (hasLook) saveLook(picture, saved);
  for (const [name, bit] of PICTURE_FLAGS) saved.flags[name] = (picture.flags & bit) !== 0;
  return copyFields(saved, picture, PICTURE);
}

export function savePictures({ state: { pictures }, content }: Game): SavePicture[] {
  const length = Math.max(pictures.length, content.rules.pictureSlots);
  return Array.from({ length }, (_, index) => savePicture(index + 1, pictures[index], content.rules.picturesHaveLooks));
}

function loadPicture(saved: SavePicture, index: number): Picture {
  const picture = copyFields(createPicture(index + 1), saved, PICTURE);
  picture.shownName = saved.name;
  picture.currentMagnifyY = picture.currentMagnify;
  picture.finishMagnifyY = picture.finishMagnify;
  picture.flags = PICTURE_FLAGS.reduce((flags, [name, bit]) => (saved.flags[name] ? flags | bit : flags), 0);
  picture.spritesheetCols = Math.max(1, saved.spritesheetCols);
  picture.spritesheetRows = Math.max(1, saved.spritesheetRows);
  return picture;
}

export function loadPictures(game: Game, { pictures: saved, easyrpgData }: Save): void {
  const used = saved.findLastIndex(({ name, easyrpgType }) => name !== '' || easyrpgType === TEXT_PICTURE) + 1;
  const pictures = (game.state.pictures = saved.slice(0, Math.min(highestPictureId(game), used)).map(loadPicture));
  if (!game.content.rules.picturesHaveLooks) return;
  pictures.forEach((picture, index) => loadLook(game, picture, saved[index], easyrpgData.windows));
}
