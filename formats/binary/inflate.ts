import { Inflate } from 'fflate';
import { phrase } from '../../locale/phrase';
import { FormatError } from './format-error';

/** Deflate cannot shrink anything further than this. */
const MAX_RATIO = 1032;
/** Small steps bound what a bomb can unpack to before it is noticed. */
const STEP_BYTES = 16 * 1024;
/** More input than this without output is no deflate stream; its largest stored block is 64 KiB. */
const MAX_BARREN_BYTES = 256 * 1024;
const ZLIB_HEADER_BYTES = 2;

/** The first `size` bytes of a raw deflate stream. What comes after them is never unpacked. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  if (size > packed.length * MAX_RATIO) throw new FormatError(phrase('data.packedCutShort'));
  const output = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    output.set(piece.subarray(0, size - filled), filled);
    filled = Math.min(size, filled + piece.length);
  });
  try {
    for (let at = 0; at < packed.length && filled < size; at += STEP_BYTES) {
      const isLast = at + STEP_BYTES >= packed.length;
      stream.push(packed.subarray(at, at + STEP_BYTES), isLast);
      // Junk after the stream's end would only pile up.
      if (at > 2 * filled + MAX_BARREN_BYTES) break;
    }
  } catch (cause) {
    throw new FormatError(phrase('data.packedDamaged'), { cause });
  }
  if (filled < size) throw new FormatError(phrase('data.packedCutShort'));
  return output;
}

export function inflateZlib(packed: Uint8Array, size: number): Uint8Array {
  return inflate(packed.subarray(ZLIB_HEADER_BYTES), size);
}
