import { boolean, bytes, chunk, double, flags, int, oneOf, record, row, table, text, type Decoded } from '../../nodes';

export const SaveScreen = record('SaveScreen', {
  tintFinishRed: chunk(0x01, int, { default: 100 }),
  tintFinishGreen: chunk(0x02, int, { default: 100 }),
  tintFinishBlue: chunk(0x03, int, { default: 100 }),
  tintFinishSat: chunk(0x04, int, { default: 100 }),
  tintCurrentRed: chunk(0x0b, double, { default: 100 }),
  tintCurrentGreen: chunk(0x0c, double, { default: 100 }),
  tintCurrentBlue: chunk(0x0d, double, { default: 100 }),
  tintCurrentSat: chunk(0x0e, double, { default: 100 }),
  tintTimeLeft: chunk(0x0f, int),
  flashContinuous: chunk(0x14, boolean),
  flashRed: chunk(0x15, int),
  flashGreen: chunk(0x16, int),
  flashBlue: chunk(0x17, int),
  flashCurrentLevel: chunk(0x18, double),
  flashTimeLeft: chunk(0x19, int),
  shakeContinuous: chunk(0x1e, boolean),
  shakeStrength: chunk(0x1f, int),
  shakeSpeed: chunk(0x20, int),
  shakePosition: chunk(0x21, int),
  shakePositionY: chunk(0x22, int),
  shakeTimeLeft: chunk(0x23, int),
  panX: chunk(0x29, int),
  panY: chunk(0x2a, int),
  battleanimId: chunk(0x2b, int),
  battleanimTarget: chunk(0x2c, int),
  battleanimFrame: chunk(0x2d, int),
  battleanimActive: chunk(0x2e, boolean),
  battleanimGlobal: chunk(0x2f, boolean),
  weather: chunk(0x30, int),
  weatherStrength: chunk(0x31, int),
});
export type SaveScreen = Decoded<typeof SaveScreen>;

export const PictureEffect = oneOf({ none: 0, rotation: 1, wave: 2, angle: 3 });

export const PictureMapLayer = oneOf({
  none: 0,
  parallax: 1,
  tilemapBelow: 2,
  eventsBelow: 3,
  eventsSameAsPlayer: 4,
  tilemapAbove: 5,
  eventsAbove: 6,
  weather: 7,
  animations: 8,
  windows: 9,
  timers: 10,
});

export const PictureBattleLayer = oneOf({
  none: 0,
  background: 1,
  battlersAndAnimations: 2,
  weather: 3,
  windowsAndStatus: 4,
  timers: 5,
});

const SavePictureFlags = flags([
  'eraseOnMapChange',
  'eraseOnBattleEnd',
  'unusedBit',
  'unusedBit2',
  'affectedByTint',
  'affectedByFlash',
  'affectedByShake',
]);

export const SavePicture = row('SavePicture', {
  name: chunk(0x01, text),
  startX: chunk(0x02, double),
  startY: chunk(0x03, double),
  currentX: chunk(0x04, double),
  currentY: chunk(0x05, double),
  fixedToMap: chunk(0x06, boolean),
  currentMagnify: chunk(0x07, double, { default: 100 }),
  currentTopTrans: chunk(0x08, double),
  useTransparentColor: chunk(0x09, boolean),
  maniacCurrentMagnifyHeight: chunk(0x0a, double, { default: 100 }),
  currentRed: chunk(0x0b, double, { default: 100 }),
  currentGreen: chunk(0x0c, double, { default: 100 }),
  currentBlue: chunk(0x0d, double, { default: 100 }),
  currentSat: chunk(0x0e, double, { default: 100 }),
  effectMode: chunk(0x0f, PictureEffect),
  currentEffectPower: chunk(0x10, double),
  currentBotTrans: chunk(0x12, double),
  spritesheetCols: chunk(0x13, int, { default: 1, only2003: true }),
  spritesheetRows: chunk(0x14, int, { default: 1, only2003: true }),
  spritesheetFrame: chunk(0x15, int, { only2003: true }),
  spritesheetSpeed: chunk(0x16, int, { only2003: true }),
  frames: chunk(0x17, int, { only2003: true }),
  spritesheetPlayOnce: chunk(0x18, boolean, { only2003: true }),
  mapLayer: chunk(0x19, PictureMapLayer, { default: 7 }),
  battleLayer: chunk(0x1a, PictureBattleLayer),
  flags: chunk(0x1b, SavePictureFlags, {
    default: { eraseOnMapChange: true, affectedByFlash: true, affectedByShake: true },
  }),
  finishX: chunk(0x1f, double),
  finishY: chunk(0x20, double),
  finishMagnify: chunk(0x21, int, { default: 100 }),
  finishTopTrans: chunk(0x22, int),
  finishBotTrans: chunk(0x23, int),
  maniacFinishMagnifyHeight: chunk(0x24, int, { default: 100 }),
  finishRed: chunk(0x29, int, { default: 100 }),
  finishGreen: chunk(0x2a, int, { default: 100 }),
  finishBlue: chunk(0x2b, int, { default: 100 }),
  finishSat: chunk(0x2c, int, { default: 100 }),
  finishEffectPower: chunk(0x2e, int),
  timeLeft: chunk(0x33, int),
  currentRotation: chunk(0x34, double),
  currentWaver: chunk(0x35, int),
  easyrpgFlip: chunk(0xc8, int),
  easyrpgBlendMode: chunk(0xc9, int),
  easyrpgType: chunk(0xca, int),
  /** Koma's own, since the layout of the patch's 0x1C is not published: an edited picture as a PNG. */
  komaPixels: chunk(0xf0, bytes),
});
export type SavePicture = Decoded<typeof SavePicture>;

export const SaveEasyRpgText = row('SaveEasyRpgText', {
  text: chunk(0x01, text),
  positionX: chunk(0x02, int),
  positionY: chunk(0x03, int),
  fontName: chunk(0x04, text),
  fontSize: chunk(0x05, int, { default: 12 }),
  letterSpacing: chunk(0x06, int),
  lineSpacing: chunk(0x07, int, { default: 4 }),
  flags: chunk(0x08, flags(['drawGradient', 'drawShadow', 'bold', 'italic']), {
    default: { drawGradient: true, drawShadow: true },
  }),
});

/** The text picture of the same id. */
export const SaveEasyRpgWindow = row('SaveEasyRpgWindow', {
  texts: chunk(0x01, table(SaveEasyRpgText)),
  width: chunk(0x02, int),
  height: chunk(0x03, int),
  systemName: chunk(0x04, text),
  messageStretch: chunk(0x05, int),
  flags: chunk(0x06, flags(['drawFrame', 'borderMargin']), { default: { drawFrame: true, borderMargin: true } }),
});
export type SaveEasyRpgWindow = Decoded<typeof SaveEasyRpgWindow>;

export const SaveEasyRpgData = record('SaveEasyRpgData', {
  version: chunk(0x01, int),
  codepage: chunk(0x02, int),
  windows: chunk(0x64, table(SaveEasyRpgWindow)),
});

export const SavePanorama = record('SavePanorama', {
  panX: chunk(0x01, int),
  panY: chunk(0x02, int),
});
export type SavePanorama = Decoded<typeof SavePanorama>;
