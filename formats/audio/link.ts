import { sniffAudio } from './sniff';

const LONGEST_LINK = 500;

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
