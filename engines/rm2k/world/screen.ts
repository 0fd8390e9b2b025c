import type { Game } from '../state/game';
import { clamp, wrap } from '../state/numbers';
import { WEATHER_CELL, type ScreenState } from '../state/screen';

/** An endless shake counts down from here, again and again. */
export const ENDLESS_SHAKE_TICKS = 65_535;

/** The size of the weather's pattern, in 1/16 pixel. */
const WEATHER_WIDTH = WEATHER_CELL.width * 16;
const WEATHER_HEIGHT = WEATHER_CELL.height * 16;

/** A flash's level after one more tick. It reaches nothing as the time runs out. */
export function fadedFlash(level: number, timeLeft: number): number {
  return timeLeft > 1 ? level - level / timeLeft : 0;
}

/** A shake chases a sine wave, whose period is 256, at a limited number of pixels a tick. */
export function nextShake(strength: number, speed: number, timeLeft: number, position: number): number {
  const reach = 2 * strength + 1;
  const phase = (4 * timeLeft * (speed + 2)) % 256;
  const target = -reach * Math.sin((phase * Math.PI) / 128);
  const stride = Math.trunc((speed * reach) / 8) + 1;
  return clamp(target | 0, position - stride, position + stride);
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

function advanceFlash(screen: ScreenState): void {
  const { flashCurrentLevel: level, flashTimeLeft: ticks } = screen;
  const startsAgain = screen.flashContinuous && ticks <= 1;
  screen.flashCurrentLevel = startsAgain ? screen.flashPeak : fadedFlash(level, ticks);
  screen.flashTimeLeft = startsAgain ? screen.flashPeriod : Math.max(ticks - 1, 0);
}

function advanceShake(screen: ScreenState): void {
  const ticks = screen.shakeTimeLeft - 1 || (screen.shakeContinuous ? ENDLESS_SHAKE_TICKS : 0);
  screen.shakeTimeLeft = ticks;
  screen.shakePosition =
    ticks > 0 ? nextShake(screen.shakeStrength, screen.shakeSpeed, ticks, screen.shakePosition) : 0;
}

export function updateScreenEffects({ state: { screen } }: Game): void {
  screen.weatherTicks++;
  if (screen.tintTimeLeft > 0) approachTint(screen, screen.tintTimeLeft--);
  if (screen.flashCurrentLevel > 0 || screen.flashContinuous) advanceFlash(screen);
  if (screen.shakeTimeLeft > 0) advanceShake(screen);
}
