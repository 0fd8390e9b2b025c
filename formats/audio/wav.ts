import decodeCleanWav from '@audio/decode-wav';
import { CodedError, phrase } from '../../locale/phrase';
import { hasSignature, littleEndian, signatureBytes } from '../binary';
import { findMp3Start, mp3Seconds } from './mp3';

const Codec = { pcm: 1, msAdpcm: 2, float: 3, aLaw: 6, muLaw: 7, imaAdpcm: 0x11, mpeg: 0x50, mp3: 0x55 } as const;
const EXTENSIBLE = 0xfffe;
const RIFF_HEADER_SIZE = 12;
const CHUNK_HEADER_SIZE = 8;
const PLAIN_FORMAT_SIZE = 16;
const MAX_CHANNELS = 8;
const MAX_RATE = 384_000;

/** Samples from -1 to 1, one array a channel. */
export interface Pcm {
  channels: Float32Array[];
  sampleRate: number;
}

export interface Wav {
  codec: number;
  channels: number;
  sampleRate: number;
  blockSize: number;
  bitsPerSample: number;
  data: Uint8Array;
}

function isChunkName(bytes: Uint8Array, offset: number): boolean {
  return bytes.subarray(offset, offset + 4).every((byte) => byte >= 0x20 && byte < 0x7f);
}

function findChunk(bytes: Uint8Array, name: string): Uint8Array | undefined {
  let offset = RIFF_HEADER_SIZE;
  while (offset + CHUNK_HEADER_SIZE <= bytes.length) {
    const start = offset + CHUNK_HEADER_SIZE;
    const size = littleEndian(bytes, offset + 4, 4);
    if (hasSignature(bytes, name, offset)) {
      // A recorder that was stopped early leaves the size at zero, with the samples behind it.
      return size === 0 && !isChunkName(bytes, start) ? bytes.subarray(start) : bytes.subarray(start, start + size);
    }
    offset = start + size;
    // Chunks of odd size should be padded, but some writers leave the padding out.
    if (size % 2 === 1 && !isChunkName(bytes, offset)) offset++;
  }
  return undefined;
}

/** Finds the format and the samples, trusting no size field further than the file goes. */
export function readWav(bytes: Uint8Array): Wav {
  const format = findChunk(bytes, 'fmt ');
  if (!format || format.length < PLAIN_FORMAT_SIZE) throw new CodedError(phrase('audio.wavNoFormat'));
  const tag = littleEndian(format, 0, 2);
  const wav: Wav = {
    codec: tag === EXTENSIBLE ? littleEndian(format, 24, 2) : tag,
    channels: littleEndian(format, 2, 2),
    sampleRate: littleEndian(format, 4, 4),
    blockSize: littleEndian(format, 12, 2),
    bitsPerSample: littleEndian(format, 14, 2),
    data: findChunk(bytes, 'data') ?? new Uint8Array(),
  };
  if (holdsMp3(wav)) return wav;
  if (wav.channels < 1 || wav.channels > MAX_CHANNELS || wav.sampleRate < 1 || wav.sampleRate > MAX_RATE) {
    throw new CodedError(phrase('audio.wavFormat', { channels: wav.channels, rate: wav.sampleRate }));
  }
  if (!isAdpcm(wav)) {
    // The block size follows from the other fields, and is the one that writers get wrong.
    wav.bitsPerSample = Math.ceil(wav.bitsPerSample / 8) * 8;
    wav.blockSize = (wav.channels * wav.bitsPerSample) / 8;
  }
  return wav;
}

export function holdsMp3({ codec }: Wav): boolean {
  return codec === Codec.mp3 || codec === Codec.mpeg;
}

/** The MPEG frames inside a WAV file, as a plain MP3 file. */
export function unwrapMp3({ data }: Wav): Uint8Array {
  return data.subarray(Math.max(0, findMp3Start(data)));
}

function isAdpcm({ codec }: Wav): boolean {
  return codec === Codec.msAdpcm || codec === Codec.imaAdpcm;
}

/** ADPCM blocks open with whole samples for each channel, and go on with two samples a byte. */
function adpcmFrames({ codec, channels }: Wav, size: number): number {
  const [headerSize, headerFrames] = codec === Codec.msAdpcm ? [7, 2] : [4, 1];
  const rest = size - headerSize * channels;
  return rest < 0 ? 0 : headerFrames + Math.floor((rest * 2) / channels);
}

function frameCount(wav: Wav): number {
  if (wav.blockSize === 0) return 0;
  const blocks = Math.floor(wav.data.length / wav.blockSize);
  if (!isAdpcm(wav)) return blocks;
  return blocks * adpcmFrames(wav, wav.blockSize) + adpcmFrames(wav, wav.data.length % wav.blockSize);
}

export function wavSeconds(wav: Wav): number {
  return holdsMp3(wav) ? mp3Seconds(wav.data) : frameCount(wav) / wav.sampleRate;
}

/** Writes a well-formed WAV file; a last block that is cut short is filled with zeros. */
export function writeWav(wav: Wav): Uint8Array {
  const formatSize = PLAIN_FORMAT_SIZE + (wav.codec === Codec.pcm ? 0 : 2);
  const dataStart = RIFF_HEADER_SIZE + 2 * CHUNK_HEADER_SIZE + formatSize;
  const dataSize = Math.ceil(wav.data.length / wav.blockSize) * wav.blockSize;
  const bytes = new Uint8Array(dataStart + dataSize);
  const view = new DataView(bytes.buffer);
  bytes.set(signatureBytes('RIFF'), 0);
  view.setUint32(4, bytes.length - CHUNK_HEADER_SIZE, true);
  bytes.set(signatureBytes('WAVEfmt '), 8);
  view.setUint32(16, formatSize, true);
  view.setUint16(20, wav.codec, true);
  view.setUint16(22, wav.channels, true);
  view.setUint32(24, wav.sampleRate, true);
  view.setUint32(28, wav.sampleRate * wav.blockSize, true);
  view.setUint16(32, wav.blockSize, true);
  view.setUint16(34, wav.bitsPerSample, true);
  bytes.set(signatureBytes('data'), dataStart - CHUNK_HEADER_SIZE);
  view.setUint32(dataStart - 4, dataSize, true);
  bytes.set(wav.data, dataStart);
  return bytes;
}

/** Decodes PCM, float, G.711 and both kinds of ADPCM. A file without samples gives no channels. */
export function decodeWav(wav: Wav): Pcm {
  const frames = frameCount(wav);
  if (frames === 0) return { channels: [], sampleRate: wav.sampleRate };
  try {
    // The decoder believes every header field, so it is given a header made from the checked ones.
    const { channelData } = decodeCleanWav(writeWav(wav));
    return { channels: channelData.map((samples) => samples.subarray(0, frames)), sampleRate: wav.sampleRate };
  } catch (cause) {
    throw new CodedError(phrase('audio.wavSamples', { codec: wav.codec.toString(16), bits: wav.bitsPerSample }), {
      cause,
    });
  }
}
