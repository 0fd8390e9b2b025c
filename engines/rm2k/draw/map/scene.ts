import { Layer } from '../../state/character';
import { row } from '../../state/content';
import { clamp } from '../../state/numbers';
import { altitudeOf, chipsetOf, currentMap, findCharacter, groundY, loopsX, loopsY, screenX } from '../../world';
import { drawAnimationFrame } from '../animation';
import { BLACK, NO_TONE, type Tone } from '../../../../playback/display/colour';
import { drawMessage } from '../message';
import type { Painter } from '../painter';
import { drawPictures, MapLayer } from '../pictures';
import { drawFrame, drawScreenFlash, drawTimers, screenFlash, screenTone } from '../screen';
import { mapOffsetX, mapOffsetY, viewportX, viewportY } from '../viewport';
import { drawWeather, patchHeight } from '../weather';
import { TILE } from './autotiles';
import { drawAirshipShadow, drawCharacters, FLYING, gatherCharacters, slideWith } from './characters';
import { drawPanorama } from './panorama';
import { drawTiles } from './tiles';

const WHOLE_SCREEN_SCOPE = 1;
/** From a character's feet to where an animation goes: its head, middle or feet. */
const ANIMATION_HEIGHTS = [24, 12, 0];
const TICKS_PER_ANIMATION_FRAME = 2;

export function drawMapScene(paint: Painter): void {
  const { game } = paint;
  paint.originX = paint.originY = 0;
  paint.focusX = clamp(screenX(game, game.state.hero) + mapOffsetX(game), 0, paint.width);
  paint.focusY = clamp(groundY(game, game.state.hero) + mapOffsetY(game) - TILE / 2, 0, paint.height);

  drawWorld(paint, screenTone(paint));
  drawWeather(paint);
  drawScreenFlash(paint);
  drawBars(paint);
  drawPictures(paint, 'map', MapLayer.weather);
  drawMapAnimation(paint);
  drawPictures(paint, 'map', MapLayer.animations);
  paint.centreOrigin();
  drawMessage(paint);
  drawPictures(paint, 'map', MapLayer.windows);
  drawTimers(paint, false);
  drawPictures(paint, 'map', MapLayer.timers);
  drawFrame(paint);
}

/** Covers what lies beside a map that has been centred. */
function drawBars(paint: Painter): void {
  const { game, width, height } = paint;
  const map = currentMap(game);
  const side = loopsX(map) ? 0 : Math.max(0, -viewportX(game) >> 4);
  const top = loopsY(map) ? 0 : Math.max(0, -viewportY(game) >> 4);
  paint.fill(0, 0, side, height, BLACK);
  paint.fill(width - side, 0, side, height, BLACK);
  paint.fill(0, 0, width, top, BLACK);
  paint.fill(0, height - top, width, top, BLACK);
}

/** Everything that the screen's tint colours. Pictures in between bring their own. */
function drawWorld(paint: Painter, tone: Tone): void {
  const map = currentMap(paint.game);
  const chipset = chipsetOf(paint.game);
  const sheet = chipset && paint.texture('ChipSet', chipset.chipsetName);
  const crowd = gatherCharacters(paint, map);
  paint.tone = tone;
  drawPanorama(paint, map);
  drawPictures(paint, 'map', MapLayer.panorama);
  if (chipset && sheet) drawTiles(paint, map, chipset, sheet, false);
  drawPictures(paint, 'map', MapLayer.lowerTiles);
  drawCharacters(paint, crowd, Layer.below, sheet);
  drawPictures(paint, 'map', MapLayer.lowEvents);
  drawCharacters(paint, crowd, Layer.same, sheet);
  drawPictures(paint, 'map', MapLayer.hero);
  if (chipset && sheet) drawTiles(paint, map, chipset, sheet, true);
  drawPictures(paint, 'map', MapLayer.upperTiles);
  drawCharacters(paint, crowd, Layer.above, sheet);
  drawAirshipShadow(paint);
  drawCharacters(paint, crowd, FLYING, sheet);
  drawPictures(paint, 'map', MapLayer.highEvents);
  paint.tone = NO_TONE;
}

function drawMapAnimation(paint: Painter): void {
  const { game, width, height } = paint;
  const { screen } = game.state;
  const animation = screen.battleanimActive ? row(game.content.database.animations, screen.battleanimId) : undefined;
  if (!animation) return;
  const frame = (screen.battleanimFrame / TICKS_PER_ANIMATION_FRAME) | 0;
  const flash = screenFlash(paint);

  if (screen.battleanimGlobal) {
    if (paint.motion) paint.slide(-paint.motion.cameraX, -paint.motion.cameraY);
    for (let copy = 0; copy < 9; copy++) {
      const x = (screen.panX >> 4) + mapOffsetX(game) + ((copy % 3) - 1) * game.content.screen.width;
      const y = (screen.panY >> 4) + (((copy / 3) | 0) - 1) * patchHeight(paint);
      drawAnimationFrame(paint, animation, frame, x, y, false, flash);
    }
  } else if (animation.scope === WHOLE_SCREEN_SCOPE) {
    drawAnimationFrame(paint, animation, frame, width >> 1, height >> 1, false, flash);
  } else {
    const target = findCharacter(game, screen.battleanimTarget);
    if (!target) return;
    const y = groundY(game, target) - altitudeOf(game, target) - ANIMATION_HEIGHTS[clamp(animation.position, 0, 2)];
    slideWith(paint, target, 'groundY');
    drawAnimationFrame(
      paint,
      animation,
      frame,
      screenX(game, target) + mapOffsetX(game),
      y + mapOffsetY(game),
      false,
      flash,
    );
  }
  paint.slide(0, 0);
}
