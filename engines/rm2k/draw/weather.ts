import { clamp, wrap } from '../state/numbers';
import { Weather } from '../state/screen';
import { paintTexture } from './art/texture';
import { FULL, rgba, WHITE } from '../../../playback/display/colour';
import type { Texture } from '../../../playback/display/display-list';
import type { Painter } from './painter';
import { scatter } from './scatter';
import { screenTone } from './screen';

/** Each particle falls for `life` ticks, fading, rests, and starts again somewhere else. */
interface Fall {
  particle: Texture;
  life: number;
  rest: number;
  /** Pixels in two ticks. */
  drift: number;
  drop: number;
  opacityPerTick: number;
}

const RAIN: Fall = {
  particle: paintTexture(6, 24, (x, y) => (x === 5 - (y >> 2) ? WHITE : 0)),
  life: 12,
  rest: 10,
  drift: -2,
  drop: 8,
  opacityPerTick: 5,
};
const SNOW: Fall = {
  particle: paintTexture(2, 2, () => WHITE),
  life: 30,
  rest: 20,
  drift: -1,
  drop: 5,
  opacityPerTick: 7,
};

/** These are by strength. */
const FALLING = [20, 60, 100];
const GRAINS = [126, 189, 253];
const FAR_HAZE = [32, 64, 96];
const NEAR_HAZE = [64, 80, 160];

const HAZE_SIZE = 16;
const haze = (red: number, green: number, blue: number): Texture =>
  paintTexture(HAZE_SIZE, HAZE_SIZE, (x, y) => {
    const light = scatter(x, y, 3) * 11;
    return rgba(red + light, green + light, blue + light);
  });
const FOG = haze(231, 231, 231);
const DUST = haze(219, 219, 159);
const GRAIN_COLOURS = [rgba(255, 255, 32), rgba(255, 180, 32), rgba(255, 32, 32), rgba(255, 255, 240)];
const GRAIN = paintTexture(GRAIN_COLOURS.length, 2, (x) => GRAIN_COLOURS[x]);
const GRAIN_CYCLE = 90;
const GRAIN_OPACITY = 180;
const ANGLES = 128;

export function drawWeather(paint: Painter): void {
  const { weather, weatherStrength } = paint.game.state.screen;
  if (weather === Weather.none) return;
  const strength = clamp(weatherStrength, 0, FALLING.length - 1);
  paint.tone = screenTone(paint);
  if (weather === Weather.rain || weather === Weather.snow)
    drawFall(paint, weather === Weather.rain ? RAIN : SNOW, strength);
  if (weather === Weather.fog || weather === Weather.sandstorm)
    drawHaze(paint, weather === Weather.fog ? FOG : DUST, strength);
  if (weather === Weather.sandstorm) drawGrains(paint, strength);
  paint.plain();
}

/** The height of the patch that weather and whole-map animations repeat in; it is as wide as the screen. */
export function patchHeight(paint: Painter): number {
  return ((paint.height * 2) / 3) | 0;
}

function drawFall(paint: Painter, fall: Fall, strength: number): void {
  const { weatherTicks, panX, panY, shakePosition } = paint.game.state.screen;
  const { particle, life } = fall;
  const cycle = life + fall.rest;
  const height = patchHeight(paint);
  for (let index = 0; index < FALLING[strength]; index++) {
    const time = weatherTicks + scatter(index, -1, cycle);
    const age = time % cycle;
    if (age >= life) continue;
    const round = (time / cycle) | 0;
    const x = wrap(
      scatter(index, round * 2, paint.width) + ((age * fall.drift) >> 1) + (panX >> 4) - shakePosition,
      paint.width,
    );
    const y = wrap(scatter(index, round * 2 + 1, height) + ((age * fall.drop) >> 1) + (panY >> 4), height);
    paint.opacity = Math.min(FULL, (fall.opacityPerTick + strength) * (life - age));
    for (let top = y - height; top < paint.height; top += height) {
      paint.blit(particle, 0, 0, particle.width, particle.height, x, top);
      paint.blit(particle, 0, 0, particle.width, particle.height, x - paint.width, top);
    }
  }
}

/** Two sheets that slide past each other, the near one also swaying very slowly. */
function drawHaze(paint: Painter, sheet: Texture, strength: number): void {
  const { weatherTicks, shakePosition } = paint.game.state.screen;
  const sway = Math.round(Math.sin((weatherTicks * Math.PI) / 4096) * (HAZE_SIZE / 2));
  paint.opacity = FAR_HAZE[strength];
  paint.tile(
    sheet,
    0,
    0,
    HAZE_SIZE,
    HAZE_SIZE,
    0,
    0,
    paint.width,
    paint.height,
    shakePosition - (weatherTicks >> 2),
    0,
  );
  paint.opacity = NEAR_HAZE[strength];
  paint.tile(
    sheet,
    0,
    0,
    HAZE_SIZE,
    HAZE_SIZE,
    0,
    0,
    paint.width,
    paint.height,
    shakePosition + (weatherTicks >> 3),
    -sway,
  );
}

/** Grains start near the top middle and speed up towards the viewer. */
function drawGrains(paint: Painter, strength: number): void {
  const { weatherTicks } = paint.game.state.screen;
  for (let index = 0; index < GRAINS[strength]; index++) {
    const time = weatherTicks + scatter(index, -1, GRAIN_CYCLE);
    const age = time % GRAIN_CYCLE;
    const round = ((time / GRAIN_CYCLE) | 0) * 3;
    const across = Math.cos(((scatter(index, round, ANGLES) + 0.5) * Math.PI) / ANGLES);
    const down = Math.sin(((scatter(index, round + 1, ANGLES) + 0.5) * Math.PI) / ANGLES);
    const start = 16 + scatter(index, round + 2, 80);
    const flown = age * age;
    paint.opacity = GRAIN_OPACITY + 2 * age;
    const x = (paint.width / 2 + across * (2 * start + flown)) | 0;
    paint.blit(GRAIN, index % GRAIN.width, 0, 1, GRAIN.height, x, (down * (start + flown)) | 0);
  }
}
