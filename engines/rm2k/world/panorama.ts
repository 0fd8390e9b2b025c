import { defineCache } from '../state/caches';
import type { Game } from '../state/game';
import type { Panorama } from '../state/map';
import { currentMap } from './grid';

export const ownPanoramaOf = defineCache((game: Game): Panorama => {
  const map = currentMap(game);
  if (!map.parallaxFlag || map.parallaxName === '')
    return { name: '', loopsX: false, loopsY: false, speedX: 0, speedY: 0 };
  return {
    name: map.parallaxName,
    loopsX: map.parallaxLoopX,
    loopsY: map.parallaxLoopY,
    speedX: map.parallaxAutoLoopX ? map.parallaxSx : 0,
    speedY: map.parallaxAutoLoopY ? map.parallaxSy : 0,
  };
});

/** Its name is empty when there is none. */
export function panoramaOf(game: Game): Panorama {
  return game.state.map.changedPanorama ?? ownPanoramaOf(game);
}

function drift(speed: number): number {
  if (speed === 0) return 0;
  return speed < 0 ? 1 << -speed : -(1 << speed);
}

export function updatePanorama(game: Game): void {
  const { map } = game.state;
  const { loopsX, loopsY, speedX, speedY } = panoramaOf(game);
  if (loopsX) map.panoramaX += drift(speedX);
  if (loopsY) map.panoramaY += drift(speedY);
}
