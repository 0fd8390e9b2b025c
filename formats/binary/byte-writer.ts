const FIRST_CAPACITY = 64;

function varintSize(value: number): number {
  let size = 1;
  for (let rest = value >>> 7; rest !== 0; rest >>>= 7) size++;
  return size;
}

/** A growing buffer; the counterpart of `ByteReader`. */
export class ByteWriter {
  length = 0;
  private buffer = new Uint8Array(FIRST_CAPACITY);

  u8(value: number): void {
    const at = this.extend(1);
    this.buffer[at] = value;
  }

  u16(value: number): void {
    const at = this.extend(2);
    this.buffer[at] = value;
    this.buffer[at + 1] = value >> 8;
  }

  u32(value: number): void {
    this.u16(value);
    this.u16(value >> 16);
  }

  u32BigEndian(value: number): void {
    for (let shift = 24; shift >= 0; shift -= 8) this.u8(value >> shift);
  }

  f64(value: number): void {
    const at = this.extend(8);
    new DataView(this.buffer.buffer).setFloat64(at, value, true);
  }

  varint(value: number): void {
    if (value >= 0 && value < 0x80) return this.u8(value);
    for (let group = varintSize(value) - 1; group > 0; group--) this.u8((value >>> (7 * group)) | 0x80);
    this.u8(value & 0x7f);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.extend(bytes.length);
    this.buffer.set(bytes, at);
  }

  /** The bytes after their length as a varint. */
  sized(bytes: Uint8Array): void {
    this.varint(bytes.length);
    this.bytes(bytes);
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }

  private extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.buffer.length) {
      const larger = new Uint8Array(Math.max(this.length, this.buffer.length * 2));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    return start;
  }
}
