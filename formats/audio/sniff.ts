import { hasTag } from './bytes';
import { findMp3Start } from './mp3';
import { findMidiHeader } from './midi';

/** `other` is a container that a browser may decode (FLAC, MP4, WebM) but whose length is not read here. */
export type AudioKind = 'wav' | 'midi' | 'ogg' | 'mp3' | 'other' | 'unknown';

/** Tells the format by content: games name MIDI `.wav` and Ogg `.mp3`. */
export function sniffAudio(bytes: Uint8Array): AudioKind {
  if (hasTag(bytes, 0, 'RIFF') && hasTag(bytes, 8, 'WAVE')) return 'wav';
  if (hasTag(bytes, 0, 'OggS')) return 'ogg';
  if (hasTag(bytes, 0, 'fLaC') || hasTag(bytes, 4, 'ftyp') || hasTag(bytes, 0, '\x1a\x45\xdf\xa3')) return 'other';
  if (findMidiHeader(bytes) >= 0) return 'midi';
  return findMp3Start(bytes) >= 0 ? 'mp3' : 'unknown';
}
