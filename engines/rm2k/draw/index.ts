export { drawAnimationFrame } from './animation';
export {
  BLACK,
  flashOf,
  NO_FLASH,
  NO_TONE,
  opacityOf,
  rgba,
  toneOf,
  WHITE,
  type Colour,
  type Tone,
} from '../../../playback/display/colour';
export type { DisplayList, Texture } from '../../../playback/display/display-list';
export type { Motion } from './motion';
export { renderBlended, renderFrame, setWideWidth, type Frame } from './frame';
export { characterSprite, drawBackground, drawCharacterCell, drawFace, hueShifted } from './images';
export { drawMapScene } from './map/scene';
export { drawMessage } from './message';
export { STANDARD_HEIGHT, STANDARD_WIDTH, type Painter } from './painter';
export { drawPictures } from './pictures';
export { drawFrame, drawScreenFlash, drawTimers, screenFlash, screenTone } from './screen';
export { drawSprite, type Sprite } from './sprite';
export { drawMoney } from './text/money';
export { drawText, TextColour, textWidth, type Alignment } from './text/text';
export { pictureOffsetX } from './viewport';
export { drawWeather } from './weather';
export { drawArrow, drawCursor, drawWindow, fillSystemBackground, WINDOW_BORDER, type Arrow } from './window';
