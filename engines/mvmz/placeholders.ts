import { encode } from 'fast-png';

const IMAGE_SIZE = 192;
const SQUARE_SIZE = 8;
/** Two translucent greys: plain to see, yet what lies under a missing picture stays readable. */
const SQUARE_COLOURS = [
  [200, 200, 200, 112],
  [96, 96, 96, 112],
];

export function placeholderPng(): Uint8Array {
  const data = Uint8Array.from({ length: IMAGE_SIZE ** 2 }, (_, pixel) => {
    const column = Math.floor((pixel % IMAGE_SIZE) / SQUARE_SIZE);
    const row = Math.floor(pixel / IMAGE_SIZE / SQUARE_SIZE);
    return (column + row) % 2;
  });
  return encode({ width: IMAGE_SIZE, height: IMAGE_SIZE, data, channels: 1, depth: 8, palette: SQUARE_COLOURS });
}

const SAMPLE_RATE = 8000;
const SAMPLES = SAMPLE_RATE / 10;
const WAV_HEADER_BYTES = 44;
const PCM = 1;
const SILENT_SAMPLE = 0x80;

/** A tenth of a second of 8-bit mono silence. Browsers decode by content, and `<video>` plays it too. */
export function silentWav(): Uint8Array {
  const bytes = new Uint8Array(WAV_HEADER_BYTES + SAMPLES).fill(SILENT_SAMPLE);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // Length of the format chunk.
  view.setUint16(20, PCM, true);
  view.setUint16(22, 1, true); // Channels.
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE, true); // Bytes a second.
  view.setUint16(32, 1, true); // Bytes a sample.
  view.setUint16(34, 8, true); // Bits a sample.
  view.setUint32(40, SAMPLES, true);
  return bytes;
}
