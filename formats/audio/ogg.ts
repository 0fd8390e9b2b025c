import { hasSignature, littleEndian } from '../binary';

const PAGE_HEADER_SIZE = 27;
const OPUS_RATE = 48_000;
/** The top half of the position of a page on which no packet ends. */
const NO_POSITION = 0xffffffff;
/** Comments may hold cover art; the loop tags are short. */
const LONGEST_LOOP_TAG = 40;

export interface OggTimes {
  /** Where a pass ends: at the loop's end if there is one, else at the end of the file. */
  length: number;
  loopStart: number;
}

interface Stream {
  /** The identification and comment packets. */
  headers: Uint8Array[];
  lastPosition: number;
}

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

function readFirstStream(bytes: Uint8Array): Stream {
  const stream: Stream = { headers: [], lastPosition: 0 };
  const serial = littleEndian(bytes, 14, 4);
  let parts: Uint8Array[] = [];
  let page = 0;
  while (hasSignature(bytes, 'OggS', page)) {
    const sizes = bytes.subarray(page + PAGE_HEADER_SIZE, page + PAGE_HEADER_SIZE + bytes[page + 26]);
    const isOurs = littleEndian(bytes, page + 14, 4) === serial;
    let offset = page + PAGE_HEADER_SIZE + sizes.length;
    for (const size of sizes) {
      if (isOurs && stream.headers.length < 2) {
        parts.push(bytes.subarray(offset, offset + size));
        if (size < 255) {
          stream.headers.push(join(parts));
          parts = [];
        }
      }
      offset += size;
    }
    if (isOurs && offset <= bytes.length && littleEndian(bytes, page + 10, 4) !== NO_POSITION) {
      stream.lastPosition = littleEndian(bytes, page + 6, 6);
    }
    page = offset;
  }
  return stream;
}

function readLoopTags(packet: Uint8Array, start: number): Map<string, number> {
  const tags = new Map<string, number>();
  let offset = start + 4 + littleEndian(packet, start, 4);
  let count = littleEndian(packet, offset, 4);
  for (offset += 4; count > 0 && offset < packet.length; count--) {
    const size = littleEndian(packet, offset, 4);
    const text = String.fromCharCode(...packet.subarray(offset + 4, offset + 4 + Math.min(size, LONGEST_LOOP_TAG)));
    const match = /^LOOP_?(START|LENGTH|END)=\s*(\d+)/i.exec(text);
    if (match) tags.set(match[1].toUpperCase(), Number(match[2]));
    offset += 4 + size;
  }
  return tags;
}

/** The length and loop of Ogg Vorbis or Opus, in seconds. The tags count samples. */
export function readOggTimes(bytes: Uint8Array): OggTimes | undefined {
  const { headers, lastPosition } = readFirstStream(bytes);
  if (headers.length < 2) return undefined;
  const isOpus = hasSignature(headers[0], 'OpusHead');
  const rate = isOpus ? OPUS_RATE : hasSignature(headers[0], '\x01vorbis') ? littleEndian(headers[0], 12, 4) : 0;
  if (rate === 0) return undefined;
  const total = Math.max(0, lastPosition - (isOpus ? littleEndian(headers[0], 10, 2) : 0));
  const tags = readLoopTags(headers[1], isOpus ? 'OpusTags'.length : '\x03vorbis'.length);
  const start = Math.min(tags.get('START') ?? 0, total);
  const span = tags.get('LENGTH');
  const end = span === undefined ? (tags.get('END') ?? total) : start + span;
  return { length: (end > start ? Math.min(end, total) : total) / rate, loopStart: start / rate };
}
