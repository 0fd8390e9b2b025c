import { readMidiTimes, tempoAt, type TempoChange } from './midi';
import { mp3Seconds } from './mp3';
import { readOggTimes } from './ogg';
import { sniffAudio } from './sniff';
import { readWav, wavSeconds, holdsMp3 } from './wav';

/**
 * All that game logic may know of a piece of music, in seconds at normal tempo. It plays from `start`
 * to `length`, then again and again from `loopStart`.
 */
export interface MusicTiming {
  start: number;
  length: number;
  /** Equal to `length` in a jingle that plays once and stays silent. */
  loopStart: number;
  /** Empty unless the music is MIDI. */
  tempoMap: TempoChange[];
  /** Plain samples, as opposed to MP3 in a WAV's wrapping. */
  isWav?: boolean;
}

/** Reads a track's timing without decoding it. Undefined if the file is not audio whose length can be told. */
export function readTimeline(bytes: Uint8Array): MusicTiming | undefined {
  const sampled = (length: number, loopStart = 0): MusicTiming => ({ start: 0, length, loopStart, tempoMap: [] });
  try {
    switch (sniffAudio(bytes)) {
      case 'midi':
        return readMidiTimes(bytes);
      case 'wav': {
        const wav = readWav(bytes);
        return { ...sampled(wavSeconds(wav)), isWav: !holdsMp3(wav) };
      }
      case 'mp3':
        return sampled(mp3Seconds(bytes));
      case 'ogg': {
        const times = readOggTimes(bytes);
        return times && sampled(times.length, times.loopStart);
      }
      default:
        return undefined;
    }
  } catch {
    // The audio player meets the same damage and tells the player about it.
    return undefined;
  }
}

// Below, `elapsed` is the seconds since the music began, times its tempo (1 for 100%).

/** Whether the music has reached its end at least once. */
export function hasPlayedOnce(timeline: MusicTiming, elapsed: number): boolean {
  return timeline.start + elapsed >= timeline.length;
}

/** The place in the file, in seconds, with loops taken. */
export function positionAt({ start, length, loopStart }: MusicTiming, elapsed: number): number {
  const position = start + elapsed;
  if (position < length) return position;
  return loopStart < length ? loopStart + ((position - length) % (length - loopStart)) : length;
}

/** What events read as the MIDI play position. Sampled music counts in whole seconds. */
export function midiTicksAt(timeline: MusicTiming, elapsed: number): number {
  // A jingle that does not loop runs on in silence, so an event that waits for a later position goes on.
  const seconds = timeline.loopStart < timeline.length ? positionAt(timeline, elapsed) : timeline.start + elapsed;
  if (timeline.tempoMap.length === 0) return Math.floor(seconds);
  const tempo = tempoAt(timeline.tempoMap, 'seconds', seconds);
  // The slack keeps rounding from turning an exact beat into the tick before it.
  return Math.floor(tempo.tick + (seconds - tempo.seconds) * tempo.ticksPerSecond + 1e-6);
}
