import type { Wording } from '../../../locale/phrase';

/** Volume runs from 0 to 100, tempo is in percent, and balance runs from 0 (left) over 50 to 100. */
export interface SoundRequest {
  name: string;
  volume: number;
  tempo: number;
  balance: number;
}

/** The music that should be heard now, as the game's state has it. */
export interface MusicRequest extends SoundRequest {
  /** Changes whenever the music starts over, even with the same name. */
  serial: number;
  /** Seconds since it began, times its tempo. */
  elapsed: number;
  /** From 0 to 1 while it fades in or out. */
  fade: number;
}

/** The player's own settings, each from 0 to 100. */
export interface Volumes {
  masterVolume: number;
  musicVolume: number;
  soundVolume: number;
}

export type AudioFolder = 'Music' | 'Sound';

/** Where the audio player gets its files and leaves its complaints. */
export interface AudioSource {
  /** A file by the name the game gave it; undefined if there is none. The bytes are not changed. */
  read(folder: AudioFolder, name: string): Promise<Uint8Array | undefined>;
  /** SF2, SF3 or DLS: the player's own, else the bundled one. The buffer is taken over. */
  readSoundFont(): Promise<ArrayBuffer>;
  /** Called once for each thing that cannot be played. */
  report(message: Wording): void;
}

/** A piece of music that is sounding. */
export interface Track {
  setLevels(music: MusicRequest, masterGain: number): void;
  stop(): void;
}
