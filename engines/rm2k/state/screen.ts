export const Weather = { none: 0, rain: 1, snow: 2, fog: 3, sandstorm: 4 } as const;

/** In pixels, whatever the screen's size: `panX` and `panY` wrap at it, so rain and snow repeat at it. */
export const WEATHER_CELL = { width: 320, height: 160 } as const;

/** Effects over the map and the battle. Tints are percentages; flashes go from 0 to 31. */
export interface ScreenState {
  tintFinishRed: number;
  tintFinishGreen: number;
  tintFinishBlue: number;
  tintFinishSat: number;
  tintCurrentRed: number;
  tintCurrentGreen: number;
  tintCurrentBlue: number;
  tintCurrentSat: number;
  tintTimeLeft: number;
  flashRed: number;
  flashGreen: number;
  flashBlue: number;
  flashCurrentLevel: number;
  flashTimeLeft: number;
  /** An endless flash starts again at this level for this many ticks. */
  flashContinuous: boolean;
  flashPeak: number;
  flashPeriod: number;
  shakeContinuous: boolean;
  shakeStrength: number;
  shakeSpeed: number;
  /** In pixels, added to the camera. */
  shakePosition: number;
  shakeTimeLeft: number;
  /** How far the map has scrolled under the weather, in 1/16 pixel, within `WEATHER_CELL`. */
  panX: number;
  panY: number;
  battleanimActive: boolean;
  battleanimId: number;
  /** An event's id or a `CharacterId`. */
  battleanimTarget: number;
  /** In ticks: two for each of the animation's frames. */
  battleanimFrame: number;
  battleanimGlobal: boolean;
  weather: number;
  weatherStrength: number;
  /** Particles are drawn as a function of this, so weather needs neither state nor dice. */
  weatherTicks: number;
}

export function createScreen(): ScreenState {
  return {
    tintFinishRed: 100,
    tintFinishGreen: 100,
    tintFinishBlue: 100,
    tintFinishSat: 100,
    tintCurrentRed: 100,
    tintCurrentGreen: 100,
    tintCurrentBlue: 100,
    tintCurrentSat: 100,
    tintTimeLeft: 0,
    flashRed: 0,
    flashGreen: 0,
    flashBlue: 0,
    flashCurrentLevel: 0,
    flashTimeLeft: 0,
    flashContinuous: false,
    flashPeak: 0,
    flashPeriod: 0,
    shakeContinuous: false,
    shakeStrength: 0,
    shakeSpeed: 0,
    shakePosition: 0,
    shakeTimeLeft: 0,
    panX: 0,
    panY: 0,
    battleanimActive: false,
    battleanimId: 0,
    battleanimTarget: 0,
    battleanimFrame: 0,
    battleanimGlobal: false,
    weather: Weather.none,
    weatherStrength: 0,
    weatherTicks: 0,
  };
}
