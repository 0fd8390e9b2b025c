import { clamp } from '../../../formats/numbers';

const FULL_VOLUME = 100;
const CENTRE = 50;
/** Steps of the volume slider to a factor of ten: DirectSound's scale is in decibels. */
const STEPS_PER_DECADE = 60;
/** Below this share of a fade, the decibel scale is eased into silence instead of being cut off. */
const FADE_TAIL = 0.1;
const MIN_TEMPO = 10;
const MAX_TEMPO = 400;

/** RPG_RT's curve for sampled music and sounds: 40 is a tenth as loud as 100. */
export function sampleGain(volume: number, fade = 1): number {
  if (volume <= 0) return 0;
  const steps = Math.min(volume, FULL_VOLUME) * fade - FULL_VOLUME;
  return 10 ** (steps / STEPS_PER_DECADE) * Math.min(1, fade / FADE_TAIL);
}

/** RPG_RT scales each MIDI channel's volume, which General MIDI squares. The player's sliders feel right so too. */
export function squaredGain(volume: number): number {
  return (clamp(volume, 0, FULL_VOLUME) / FULL_VOLUME) ** 2;
}

export function panOf(balance: number): number {
  return clamp((balance - CENTRE) / CENTRE, -1, 1);
}

/** The editor offers 50 to 150, but games with edited data go beyond. */
export function speedOf(tempo: number): number {
  return clamp(tempo, MIN_TEMPO, MAX_TEMPO) / 100;
}
