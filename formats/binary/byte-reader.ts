import { phrase } from '../../locale/phrase';
import { FormatError } from './format-error';

const MAX_VARINT_BYTES = 5;

/** A cursor over bytes. Every read is checked against `end`, so junk gives a `FormatError`. */
export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public position = 0,
    public end = bytes.length,
  ) {}

  get remaining(): number {
    return this.end - this.position;
  }

  /** Moves past `count` bytes and returns where they start. */
  skip(count: number): number {
    const start = this.position;
    if (!(count >= 0 && start >= 0 && count <= this.end - start)) throw this.cutShort(count);
    this.position = start + count;
    return start;
  }

  /** The next `count` bytes, as a view. */
  take(count: number): Uint8Array {
    return this.bytes.subarray(this.skip(count), this.position);
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    const at = this.skip(2);
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  i32(): number {
    const at = this.skip(4);
    const { bytes } = this;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  /** Exact up to 2^53. */
  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }

  u32BigEndian(): number {
    const at = this.skip(4);
    const { bytes } = this;
    return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
  }

  f64(): number {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.skip(8), 8).getFloat64(0, true);
  }

  /** A signed 32-bit number in groups of seven bits, highest first. */
  varint(): number {
    const { bytes, end } = this;
    let at = this.position;
    if (at < end && bytes[at] < 0x80) {
      this.position = at + 1;
      return bytes[at];
    }
    const last = Math.min(end, at + MAX_VARINT_BYTES);
    let value = 0;
    while (at < last) {
      const byte = bytes[at++];
      value = (value << 7) | (byte & 0x7f);
      if (byte < 0x80) {
        this.position = at;
        return value;
      }
    }
    if (at >= end) throw this.cutShort(this.remaining + 1);
    throw new FormatError(phrase('data.badNumber', { position: this.position }));
  }

  private cutShort(wanted: number): FormatError {
    const left = Math.max(0, this.remaining);
    return new FormatError(phrase('data.cutShortAt', { position: this.position, wanted: wanted >>> 0, left }));
  }
}
