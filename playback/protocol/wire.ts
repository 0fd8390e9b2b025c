/** Requests and answers over HTTP: a length, JSON, then the bytes of each Uint8Array that the JSON points to. */
const LENGTH_BYTES = 4;
const BYTES_TAG = '$bytes';

export function pack(value: unknown): Uint8Array<ArrayBuffer> {
  const blobs: Uint8Array[] = [];
  let blobBytes = 0;
  const json = JSON.stringify({ value }, function (this: Record<string, unknown>, key, converted: unknown) {
    // Node's Buffer has been through toJSON by now, so look at the original.
    const original = this[key];
    if (!(original instanceof Uint8Array)) return converted;
    blobs.push(original);
    blobBytes += original.length;
    return { [BYTES_TAG]: [blobBytes - original.length, blobBytes] };
  });
  const head = new TextEncoder().encode(json);
  const packet = new Uint8Array(LENGTH_BYTES + head.length + blobBytes);
  new DataView(packet.buffer).setUint32(0, head.length, true);
  let offset = LENGTH_BYTES;
  for (const part of [head, ...blobs]) {
    packet.set(part, offset);
    offset += part.length;
  }
  return packet;
}

/** The arrays in the answer are views of `packet`. */
export function unpack(packet: Uint8Array): unknown {
  try {
    const headEnd = LENGTH_BYTES + new DataView(packet.buffer, packet.byteOffset, packet.length).getUint32(0, true);
    const blobs = packet.subarray(headEnd);
    const json = new TextDecoder().decode(packet.subarray(LENGTH_BYTES, headEnd));
    return JSON.parse(json, (_key, value) => {
      const span: unknown = value?.[BYTES_TAG];
      if (!Array.isArray(span)) return value;
      if (!(span[1] <= blobs.length)) throw new RangeError('cut short');
      return blobs.subarray(span[0], span[1]);
    }).value;
  } catch (cause) {
    throw new Error('The message is damaged.', { cause });
  }
}
