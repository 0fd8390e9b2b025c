/** The editor's "encrypt" option: a fixed header, then the file with its first 16 bytes XORed with a key. */

const HEADER = Uint8Array.of(0x52, 0x50, 0x47, 0x4d, 0x56, 0, 0, 0, 0, 3, 1, 0, 0, 0, 0, 0);
const KEY_BYTES = 16;

/** `hex` is `encryptionKey` in System.json. Without one, the engines XOR with zeros. */
export function parseKey(hex: unknown): Uint8Array {
  const digits = typeof hex === 'string' ? hex : '';
  return Uint8Array.from({ length: KEY_BYTES }, (_, i) => parseInt(digits.slice(2 * i, 2 * i + 2), 16) || 0);
}

export function encrypt(plain: Uint8Array, key: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(HEADER.length + plain.length);
  bytes.set(HEADER);
  bytes.set(plain, HEADER.length);
  mask(bytes.subarray(HEADER.length), key);
  return bytes;
}

export function decrypt(encrypted: Uint8Array, key: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(encrypted.subarray(HEADER.length));
  mask(bytes, key);
  return bytes;
}

function mask(bytes: Uint8Array, key: Uint8Array): void {
  for (let i = 0; i < Math.min(KEY_BYTES, bytes.length); i++) bytes[i] ^= key[i];
}
