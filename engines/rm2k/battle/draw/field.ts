import { type Animation, AnimationPosition, AnimationScope } from '../../../../formats/lcf';
import {
  drawAnimationFrame,
  drawFrame,
  drawMessage,
  drawPictures,
  drawScreenFlash,
  drawTimers,
  drawWeather,
  type Painter,
  screenFlash,
} from '../../draw';
import { divide } from '../../rules/arithmetic';
import { TICKS_PER_ANIMATION_FRAME } from '../../rules/battle-display';
import { battleOf } from '../../rules/troop';
import type { BattlerKey } from '../../state/battler';
import type { Spot } from '../gauge/placement';
import { drawBackdrop } from './backdrop';
import { drawBattlers } from './battlers';
import { bodyOf, SCREEN_ANIMATION_SPOT } from './bodies';

/** What pictures can be laid over in a battle. */
const PictureLayer = { backdrop: 1, battlers: 2, weather: 3, windows: 4, timers: 5 } as const;

function animationSpots(paint: Painter, animation: Animation, targets: BattlerKey[]): Spot[] {
  if (animation.scope === AnimationScope.values.screen) return [SCREEN_ANIMATION_SPOT];
  const reach = animation.position - AnimationPosition.values.middle;
  const bodies = targets.flatMap((key) => bodyOf(paint, key) ?? []);
  return bodies.map(({ x, y, halfHeight }) => ({ x, y: y + reach * halfHeight }));
}

function drawAnimations(paint: Painter): void {
  const { game } = paint;
  for (const { animationId, targets, ticks, soundOnly, flipped } of battleOf(game).animations) {
    if (soundOnly) continue;
    const animation = game.content.database.animations[animationId - 1];
    const frame = divide(ticks, TICKS_PER_ANIMATION_FRAME);
    for (const { x, y } of animationSpots(paint, animation, targets)) {
      drawAnimationFrame(paint, animation, frame, x, y, flipped, screenFlash(paint));
    }
  }
}

/** Draws a battle around the windows that its system supplies. */
export function drawBattlefield(paint: Painter, drawWindows: () => void): void {
  drawBackdrop(paint);
  drawPictures(paint, 'battle', PictureLayer.backdrop);
  drawBattlers(paint);
  drawPictures(paint, 'battle', PictureLayer.battlers);
  drawWeather(paint);
  drawScreenFlash(paint);
  drawPictures(paint, 'battle', PictureLayer.weather);
  drawAnimations(paint);
  drawWindows();
  paint.plain();
  drawMessage(paint);
  drawPictures(paint, 'battle', PictureLayer.windows);
  drawTimers(paint, true);
  drawPictures(paint, 'battle', PictureLayer.timers);
  drawFrame(paint);
}
