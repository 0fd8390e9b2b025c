export const PictureEffect = { none: 0, rotation: 1, wave: 2 } as const;

/** Bits of `Picture.flags`, as in saves. */
export const PictureFlag = { erasedByTeleport: 1, erasedByBattleEnd: 2, tinted: 16, flashed: 32, shaken: 64 } as const;

export const DEFAULT_PICTURE_FLAGS = PictureFlag.erasedByTeleport | PictureFlag.flashed | PictureFlag.shaken;
export const DEFAULT_PICTURE_LAYER = 7;

export interface Picture {
  id: number;
  /** Empty once erased. */
  name: string;
  /** What is on screen. It outlives `name` when a picture is shown again without one. */
  shownName: string;
  startX: number;
  startY: number;
  currentX: number;
  currentY: number;
  currentMagnify: number;
  currentTopTrans: number;
  currentBotTrans: number;
  currentRed: number;
  currentGreen: number;
  currentBlue: number;
  currentSat: number;
  currentEffectPower: number;
  /** In 256ths of a turn. */
  currentRotation: number;
  currentWaver: number;
  finishX: number;
  finishY: number;
  finishMagnify: number;
  finishTopTrans: number;
  finishBotTrans: number;
  finishRed: number;
  finishGreen: number;
  finishBlue: number;
  finishSat: number;
  finishEffectPower: number;
  timeLeft: number;
  effectMode: number;
  fixedToMap: boolean;
  useTransparentColor: boolean;
  spritesheetCols: number;
  spritesheetRows: number;
  spritesheetFrame: number;
  spritesheetSpeed: number;
  spritesheetPlayOnce: boolean;
  /** Ticks on the sheet's current cell. */
  frames: number;
  /** 0 hides it there. */
  mapLayer: number;
  battleLayer: number;
  flags: number;
}

export function createPicture(id: number): Picture {
  return {
    id,
    name: '',
    shownName: '',
    startX: 0,
    startY: 0,
    currentX: 0,
    currentY: 0,
    currentMagnify: 100,
    currentTopTrans: 0,
    currentBotTrans: 0,
    currentRed: 100,
    currentGreen: 100,
    currentBlue: 100,
    currentSat: 100,
    currentEffectPower: 0,
    currentRotation: 0,
    currentWaver: 0,
    finishX: 0,
    finishY: 0,
    finishMagnify: 100,
    finishTopTrans: 0,
    finishBotTrans: 0,
    finishRed: 100,
    finishGreen: 100,
    finishBlue: 100,
    finishSat: 100,
    finishEffectPower: 0,
    timeLeft: 0,
    effectMode: PictureEffect.none,
    fixedToMap: false,
    useTransparentColor: false,
    spritesheetCols: 1,
    spritesheetRows: 1,
    spritesheetFrame: 0,
    spritesheetSpeed: 0,
    spritesheetPlayOnce: false,
    frames: 0,
    mapLayer: DEFAULT_PICTURE_LAYER,
    battleLayer: 0,
    flags: DEFAULT_PICTURE_FLAGS,
  };
}
