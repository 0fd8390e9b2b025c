import { bigEndian, hasSignature } from '../binary';

const KBPS = {
  mpeg1: [
    [0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448],
    [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
    [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  ],
  mpeg2: [
    [0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256],
    [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
    [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
  ],
};
const MPEG1_RATES = [44100, 48000, 32000];
/** By the header's version bits: MPEG 2.5, reserved, MPEG 2, MPEG 1. */
const RATE_DIVISORS = [4, 0, 2, 1];
const ID3_HEADER_SIZE = 10;
/** How much padding or junk may come before the first frame. */
const SEARCH_LIMIT = 65_536;
/** One header is four likely bytes; it takes a chain of them to tell music from noise. */
const FRAMES_AS_PROOF = 3;

interface Frame {
  size: number;
  seconds: number;
}

function frameAt(bytes: Uint8Array, offset: number): Frame | undefined {
  if (bytes[offset] !== 0xff) return undefined;
  const header = bigEndian(bytes, offset + 1, 2);
  const divisor = RATE_DIVISORS[(header >> 11) & 3];
  const layer = 4 - ((header >> 9) & 3);
  if (header >> 13 !== 7 || divisor === 0 || layer === 4) return undefined;
  const kbps = (divisor === 1 ? KBPS.mpeg1 : KBPS.mpeg2)[layer - 1][(header >> 4) & 15];
  const rate = MPEG1_RATES[(header >> 2) & 3] / divisor;
  if (!kbps || !rate) return undefined;
  const samples = layer === 1 ? 384 : layer === 3 && divisor !== 1 ? 576 : 1152;
  const slotSize = layer === 1 ? 4 : 1;
  const slots = Math.floor((samples * kbps * 125) / rate / slotSize) + ((header >> 1) & 1);
  return { size: slots * slotSize, seconds: samples / rate };
}

function startsChain(bytes: Uint8Array, start: number): boolean {
  let offset = start;
  for (let count = 0; count < FRAMES_AS_PROOF && offset !== bytes.length; count++) {
    const frame = frameAt(bytes, offset);
    if (!frame) return false;
    offset += frame.size;
  }
  return true;
}

/** The offset of the first MPEG audio frame, past ID3 tags and padding, or -1. */
export function findMp3Start(bytes: Uint8Array): number {
  let start = 0;
  while (hasSignature(bytes, 'ID3', start)) {
    const size = bytes.subarray(start + 6, start + ID3_HEADER_SIZE).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
    start += ID3_HEADER_SIZE + size;
  }
  const end = Math.min(bytes.length, start + SEARCH_LIMIT);
  for (let offset = start; offset < end; offset++) if (startsChain(bytes, offset)) return offset;
  return -1;
}

/** Adds up the frames, which is right for variable bit rates too and takes no decoding. */
export function mp3Seconds(bytes: Uint8Array): number {
  let seconds = 0;
  let offset = findMp3Start(bytes);
  while (offset >= 0 && offset < bytes.length) {
    const frame = frameAt(bytes, offset);
    seconds += frame?.seconds ?? 0;
    offset = frame ? offset + frame.size : bytes.indexOf(0xff, offset + 1);
  }
  return seconds;
}
