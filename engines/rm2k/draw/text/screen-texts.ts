import { FULL, NO_TONE, opacityOf } from '../../../../playback/display/colour';
import { isShown, type Picture } from '../../state/picture';
import type { Painter } from '../painter';
import { mapOffsetX, mapOffsetY, pictureOffsetX, pictureOffsetY } from '../viewport';
import { drawText } from './text';

const LINE_PITCH = 14;
const TEXT_TOP = 2;

/** The texts of DynRPG's text plugin that go with one picture. */
export function drawScreenTexts(paint: Painter, picture: Picture, id: number): void {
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
