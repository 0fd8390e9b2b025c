import { cbc, ctr, ecb } from '@noble/ciphers/aes.js';
import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { Buffer } from 'buffer';
import { codedError } from './errors';
import { bytesOf, contentsOf } from './fs-arguments';

const HASHES = { md5, sha1, sha256, sha512 };
const AES_BLOCK_BYTES = 16;

type Direction = 'encrypt' | 'decrypt';

/** The part of Node's `crypto` that plugins use to sign saves and to hide data files. */
export function createCrypto(): object {
  return {
    randomBytes: (length: number) => crypto.getRandomValues(Buffer.alloc(length)),
    randomUUID: () => crypto.randomUUID(),
    createHash: (name: string) => digester(hashNamed(name).create()),
    createHmac: (name: string, key: unknown) => digester(hmac.create(hashNamed(name), bytesOf(key))),
    createCipheriv: (name: string, key: unknown, iv: unknown) => aes('encrypt', name, bytesOf(key), bytesOf(iv)),
    createDecipheriv: (name: string, key: unknown, iv: unknown) => aes('decrypt', name, bytesOf(key), bytesOf(iv)),
    createCipher: (name: string, password: unknown) => aes('encrypt', name, ...keyFromPassword(name, password)),
    createDecipher: (name: string, password: unknown) => aes('decrypt', name, ...keyFromPassword(name, password)),
  };
}

function hashNamed(name: string): (typeof HASHES)[keyof typeof HASHES] {
  const key = name.toLowerCase().replace('-', '');
  if (!Object.hasOwn(HASHES, key)) throw codedError('ERR_CRYPTO_INVALID_DIGEST', `Koma has no digest ${name}.`);
  return HASHES[key as keyof typeof HASHES];
}

function digester(state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }): object {
  return {
    update(data: unknown, encoding?: string) {
      state.update(bytesOf(data, encoding));
      return this;
    },
    digest: (encoding?: string) => contentsOf(state.digest(), encoding),
  };
}

function parseCipher(name: string): { keyBytes: number; mode: string } {
  const match = /^aes-?(128|192|256)(?:-(cbc|ctr|ecb))?$/.exec(name.toLowerCase());
  if (!match) throw codedError('ERR_CRYPTO_UNKNOWN_CIPHER', `Koma has no cipher ${name}.`);
  return { keyBytes: Number(match[1]) / 8, mode: match[2] ?? 'cbc' };
}

/** All the output comes from `final`, which callers append to that of `update` anyway. */
function aes(direction: Direction, name: string, key: Uint8Array, iv: Uint8Array): object {
  const { mode } = parseCipher(name);
  const cipher = mode === 'ecb' ? ecb(key) : mode === 'ctr' ? ctr(key, iv) : cbc(key, iv);
  const chunks: Uint8Array[] = [];
  return {
    update(data: unknown, inputEncoding?: string, outputEncoding?: string) {
      chunks.push(bytesOf(data, inputEncoding));
      return contentsOf(new Uint8Array(), outputEncoding);
    },
    final: (encoding?: string) => contentsOf(cipher[direction](Buffer.concat(chunks)), encoding),
  };
}

/** OpenSSL's EVP_BytesToKey with MD5 and no salt. */
function keyFromPassword(name: string, password: unknown): [key: Uint8Array, iv: Uint8Array] {
  const { keyBytes } = parseCipher(name);
  const blocks: Uint8Array[] = [];
  while (blocks.length * md5.outputLen < keyBytes + AES_BLOCK_BYTES) {
    blocks.push(md5(Buffer.concat([...blocks.slice(-1), bytesOf(password)])));
  }
  const bytes = Buffer.concat(blocks);
  return [bytes.subarray(0, keyBytes), bytes.subarray(keyBytes, keyBytes + AES_BLOCK_BYTES)];
}
