/** With `angle`, the power and the rotation are a fixed angle in degrees. */
export const PictureEffect = { none: 0, rotation: 1, wave: 2, angle: 3 } as const;

/** Bits of `Picture.flags`, as in saves. */
export const PictureFlag = { erasedByTeleport: 1, erasedByBattleEnd: 2, tinted: 16, flashed: 32, shaken: 64 } as const;

export const DEFAULT_PICTURE_FLAGS = PictureFlag.erasedByTeleport | PictureFlag.flashed | PictureFlag.shaken;
export const DEFAULT_PICTURE_LAYER = 7;
/** In pixels. A script cannot ask a text picture for more. */
export const LONGEST_TEXT_SIDE = 4096;
export const LARGEST_FONT = 255;

/** Characters of one colour, or one ExFont symbol. */
export interface TextRun {
  text: string;
  symbol: boolean;
  colour: number;
}

/** A window with text, shown in place of a file. It is never changed once made. */
export interface PictureText {
  /** With its escape codes, for saves. */
  source: string;
  lines: TextRun[][];
  width: number;
  height: number;
  /** Empty for the built-in skin. */
  systemName: string;
  background: 'stretched' | 'tiled' | 'none';
  frame: boolean;
  margin: boolean;
  /** Empty for the game's usual font. */
  fontName: string;
  fontSize: number;
  bold: boolean;
  gradient: boolean;
  shadow: boolean;
  letterSpacing: number;
  lineSpacing: number;
}

/** A picture's image after a script has drawn on it. Each edit makes a new record, so that drawing can tell. */
export interface PicturePixels {
  width: number;
  height: number;
  colours: Int32Array;
}

export interface Picture {
  id: number;
  /** Empty once erased. */
  name: string;
  /** What is on screen. It outlives `name` when a picture is shown again without one. */
  shownName: string;
  text: PictureText | null;
  /** These win over the text or file. */
  pixels: PicturePixels | null;
  startX: number;
  startY: number;
  currentX: number;
  currentY: number;
  currentMagnify: number;
  currentMagnifyY: number;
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
  finishMagnifyY: number;
  finishTopTrans: number;
  finishBotTrans: number;
  finishRed: number;
  finishGreen: number;
  finishBlue: number;
  finishSat: number;
  finishEffectPower: number;
  timeLeft: number;
  effectMode: number;
  /** A display list's `Blend`. */
  blend: number;
  flipX: boolean;
  flipY: boolean;
  fixedToMap: boolean;
  useTransparentColor: boolean;
  spritesheetCols: number;
  spritesheetRows: number;
  spritesheetFrame: number;
  spritesheetSpeed: number;
  spritesheetPlayOnce: boolean;
  /** The cells that an animation runs through; a last one of -1 is the sheet's. */
  firstCell: number;
  lastCell: number;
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
    text: null,
    pixels: null,
    startX: 0,
    startY: 0,
    currentX: 0,
    currentY: 0,
    currentMagnify: 100,
    currentMagnifyY: 100,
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
    finishMagnifyY: 100,
    finishTopTrans: 0,
    finishBotTrans: 0,
    finishRed: 100,
    finishGreen: 100,
    finishBlue: 100,
    finishSat: 100,
    finishEffectPower: 0,
    timeLeft: 0,
    effectMode: PictureEffect.none,
    blend: 0,
    flipX: false,
    flipY: false,
    fixedToMap: false,
    useTransparentColor: false,
    spritesheetCols: 1,
    spritesheetRows: 1,
    spritesheetFrame: 0,
    spritesheetSpeed: 0,
    spritesheetPlayOnce: false,
    firstCell: 0,
    lastCell: -1,
    frames: 0,
    mapLayer: DEFAULT_PICTURE_LAYER,
    battleLayer: 0,
    flags: DEFAULT_PICTURE_FLAGS,
  };
}

export function isShown({ shownName, text }: Picture): boolean {
  return shownName !== '' || text !== null;
}
