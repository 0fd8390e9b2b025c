export const ascii = (text: string) => Array.from(text, (c) => c.charCodeAt(0));
export const le = (value: number, size: number) =>
  Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256);
const be = (value: number, size: number) => le(value, size).reverse();

export const chunk = (name: string, body: number[], size = body.length) => [...ascii(name), ...le(size, 4), ...body];
export const riff = (...chunks: number[][]) => Uint8Array.from(chunk('RIFF', [...ascii('WAVE'), ...chunks.flat()]));

export function formatChunk({ codec = 1, channels = 1, rate = 8000, blockSize = 2, bits = 16 } = {}) {
  return chunk(
    'fmt ',
    [le(codec, 2), le(channels, 2), le(rate, 4), le(rate * blockSize, 4), le(blockSize, 2), le(bits, 2)].flat(),
  );
}

/** Silent MPEG-1 layer 3 frames at 128 kbit/s and 44.1 kHz. */
export const mp3Frames = (count: number) =>
  Array.from({ length: count }, () => [0xff, 0xfb, 0x90, 0x00, ...Array(413).fill(0)]).flat();

/** A MIDI file at 100 ticks a beat, from events of [ticks since the last one (under 16384), ...bytes]. */
export function midiFile(...tracks: number[][][]) {
  const chunks = tracks.map((events) => {
    const body = events.flatMap(([delta, ...bytes]) => [0x80 | (delta >> 7), delta & 127, ...bytes]);
    return [...ascii('MTrk'), ...be(body.length + 4, 4), ...body, 0, 0xff, 0x2f, 0];
  });
  return Uint8Array.from([
    ...ascii('MThd'),
    ...be(6, 4),
    ...be(1, 2),
    ...be(tracks.length, 2),
    ...be(100, 2),
    ...chunks.flat(),
  ]);
}
export const noteOn = (delta: number, key = 60) => [delta, 0x90, key, 100];
export const noteOff = (delta: number, key = 60) => [delta, 0x80, key, 0];
export const loopMark = (delta: number) => [delta, 0xb0, 111, 0];
export const tempo = (delta: number, bpm: number) => [delta, 0xff, 0x51, 3, ...be(60e6 / bpm, 3)];

/** The headers and last page of an Ogg Vorbis file at 1000 Hz; it holds no sound. */
export function oggFile(samples: number, comments: string[]) {
  const page = (position: number, packet: number[]) => {
    const sizes = [...Array(Math.floor(packet.length / 255)).fill(255), packet.length % 255];
    return [...ascii('OggS'), 0, 0, ...le(position, 8), ...le(7, 4), ...le(0, 8), sizes.length, ...sizes, ...packet];
  };
  const tags = comments.flatMap((text) => [...le(text.length, 4), ...ascii(text)]);
  return Uint8Array.from([
    ...page(0, [...ascii('\x01vorbis'), ...le(0, 4), 2, ...le(1000, 4)]),
    ...page(0, [...ascii('\x03vorbis'), ...le(0, 4), ...le(comments.length, 4), ...tags]),
    ...page(samples, [0]),
  ]);
}
