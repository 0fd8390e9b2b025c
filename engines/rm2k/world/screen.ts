import type { Game } from '../state/game';
import { clamp, wrap } from '../state/numbers';
import type { ScreenState } from '../state/screen';

/** An endless shake counts down from here, again and again. */
export const ENDLESS_SHAKE_TICKS = 65_535;

/** The size of the weather's pattern, in 1/16 pixel. */
const WEATHER_WIDTH = 320 * 16;
const WEATHER_HEIGHT = 160 * 16;

/** A flash's level after one more tick. It reaches nothing as the time runs out. */
export function fadedFlash(level: number, timeLeft: number): number {
  return timeLeft > 1 ? level - level / timeLeft : 0;
}

/** A shake's offset in pixels: a sine wave, with a limit on how far it moves in a tick. */
export function nextShake(strength: number, speed: number, timeLeft: number, position: number): number {
  const amplitude = 1 + 2 * strength;
  const phase = (timeLeft * 4 * (speed + 2)) % 256;
  const stride = (((speed * amplitude) / 8) | 0) + 1;
  return clamp((-amplitude * Math.sin((phase * Math.PI) / 128)) | 0, position - stride, position + stride);
}

export function flashScreen(game: Game, red: number, green: number, blue: number, level: number, ticks: number): void {
  const { screen } = game.state;
  screen.flashRed = red;
  screen.flashGreen = green;
  screen.flashBlue = blue;
  screen.flashCurrentLevel = screen.flashPeak = level;
  screen.flashTimeLeft = screen.flashPeriod = ticks;
  screen.flashContinuous = false;
}

export function stopFlash(game: Game): void {
  flashScreen(game, 0, 0, 0, 0, 0);
}

/** The red blink for poison and harmful ground. */
export function flashPain(game: Game): void {
  flashScreen(game, 31, 10, 10, 20, 6);
}

/** The position is left alone, so that one shake flows into the next. */
export function shakeScreen(game: Game, strength: number, speed: number, ticks: number): void {
  const { screen } = game.state;
  screen.shakeStrength = strength;
  screen.shakeSpeed = speed;
  screen.shakeTimeLeft = ticks;
  screen.shakeContinuous = false;
}

export function scrollWeather({ state: { screen } }: Game, dx: number, dy: number): void {
  screen.panX = wrap(screen.panX - dx, WEATHER_WIDTH);
  screen.panY = wrap(screen.panY - dy, WEATHER_HEIGHT);
}

/** Closes one part in `ticks` of the gap to the tint that was asked for. */
export function approachTint(screen: ScreenState, ticks: number): void {
  const kept = ticks - 1;
  screen.tintCurrentRed = (screen.tintCurrentRed * kept + screen.tintFinishRed) / ticks;
  screen.tintCurrentGreen = (screen.tintCurrentGreen * kept + screen.tintFinishGreen) / ticks;
  screen.tintCurrentBlue = (screen.tintCurrentBlue * kept + screen.tintFinishBlue) / ticks;
  screen.tintCurrentSat = (screen.tintCurrentSat * kept + screen.tintFinishSat) / ticks;
}

function updateFlash(screen: ScreenState): void {
  if (screen.flashCurrentLevel <= 0 && !screen.flashContinuous) return;
  screen.flashCurrentLevel = fadedFlash(screen.flashCurrentLevel, screen.flashTimeLeft);
  screen.flashTimeLeft = Math.max(0, screen.flashTimeLeft - 1);
  if (screen.flashTimeLeft > 0 || !screen.flashContinuous) return;
  screen.flashCurrentLevel = screen.flashPeak;
  screen.flashTimeLeft = screen.flashPeriod;
}

function updateShake(screen: ScreenState): void {
  if (screen.shakeTimeLeft <= 0) return;
  if (--screen.shakeTimeLeft === 0 && screen.shakeContinuous) screen.shakeTimeLeft = ENDLESS_SHAKE_TICKS;
  const { shakeStrength, shakeSpeed, shakeTimeLeft, shakePosition } = screen;
  screen.shakePosition = shakeTimeLeft > 0 ? nextShake(shakeStrength, shakeSpeed, shakeTimeLeft, shakePosition) : 0;
}

export function updateScreenEffects({ state: { screen } }: Game): void {
  if (screen.tintTimeLeft > 0) approachTint(screen, screen.tintTimeLeft--);
  updateFlash(screen);
  updateShake(screen);
  screen.weatherTicks++;
}
