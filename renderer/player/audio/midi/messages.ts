import type { MidiSong } from '../../../../formats/audio';

export const PROCESSOR_NAME = 'koma-midi';

/** The synthesiser's outputs, each with a voice of its own. */
export const Part = { music: 0, sound: 1 } as const;
export type Part = (typeof Part)[keyof typeof Part];

export type SynthOrder =
  | { type: 'soundFont'; bytes: ArrayBuffer }
  | { type: 'play'; part: Part; song: MidiSong; position: number }
  | { type: 'speed'; part: Part; speed: number }
  | { type: 'stop'; part: Part };

/** The reply to `soundFont`. */
export interface SynthReply {
  error?: string;
}
