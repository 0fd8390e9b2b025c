import { hasSignature } from '../binary';
import { findMp3Start } from './mp3';
import { findMidiHeader } from './midi';

const LONGEST_LINK = 500;

/** `other` is a container that a browser may decode (FLAC, MP4, WebM) but whose length is not read here. */
export type AudioKind = 'wav' | 'midi' | 'ogg' | 'mp3' | 'other' | 'unknown';

/** Tells the format by content: games name MIDI `.wav` and Ogg `.mp3`. */
export function sniffAudio(bytes: Uint8Array): AudioKind {
  if (hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'WAVE', 8)) return 'wav';
  if (hasSignature(bytes, 'OggS')) return 'ogg';
  if (hasSignature(bytes, 'fLaC') || hasSignature(bytes, 'ftyp', 4) || hasSignature(bytes, '\x1a\x45\xdf\xa3'))
    return 'other';
  if (findMidiHeader(bytes) >= 0) return 'midi';
  return findMp3Start(bytes) >= 0 ? 'mp3' : 'unknown';
}

/**
 * Ineluki's MP3 patch stands a text file, `NAME.link.wav`, in for music. Returns the bytes of its first
 * line: a path from the game's folder, in the game's code page. Undefined for anything else.
 */
export function readMusicLink(name: string, bytes: Uint8Array): Uint8Array | undefined {
  if (!/\.link(\.wav)?$/i.test(name) || bytes.length > LONGEST_LINK || sniffAudio(bytes) !== 'unknown')
    return undefined;
  const lineEnd = bytes.findIndex((byte) => byte < 0x20);
  const line = lineEnd < 0 ? bytes : bytes.subarray(0, lineEnd);
  return line.length > 0 ? line : undefined;
}
