import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { scrypt } from '@noble/hashes/scrypt.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { Buffer } from 'buffer';
import { AES_BLOCK_BYTES, Cipher, parseCipher } from './ciphers';
import { codedError } from './errors';
import { withCallback } from './fs';
import { bytesOf, contentsOf } from './fs-arguments';

const HASHES = { md5, sha1, sha224, sha256, sha384, sha512 };
const SCRYPT_COSTS = { N: 16384, r: 8, p: 1 };

/** The part of Node's `crypto` that plugins use to sign saves and to hide data files. */
export function createCrypto(): object {
  // The Node in MV lets the digest be left out.
  const pbkdf2Sync = (...[password, salt, rounds, length, digest = 'sha1']: unknown[]): Buffer =>
    Buffer.from(
      pbkdf2(hashNamed(String(digest)), bytesOf(password), bytesOf(salt), { c: Number(rounds), dkLen: Number(length) }),
    );
  const scryptSync = (...[password, salt, length, costs]: unknown[]): Buffer =>
    Buffer.from(
      scrypt(bytesOf(password), bytesOf(salt), { ...SCRYPT_COSTS, ...(costs as object), dkLen: Number(length) }),
    );
  return {
    pbkdf2Sync,
    pbkdf2: withCallback(pbkdf2Sync),
    scryptSync,
    scrypt: withCallback(scryptSync),
    randomBytes: (length: number) => crypto.getRandomValues(Buffer.alloc(length)),
    randomUUID: () => crypto.randomUUID(),
    createHash: (name: string) => digester(hashNamed(name).create()),
    createHmac: (name: string, key: unknown) => digester(hmac.create(hashNamed(name), bytesOf(key))),
    createCipheriv: (name: string, key: unknown, iv: unknown) => new Cipher('encrypt', name, bytesOf(key), bytesOf(iv)),
    createDecipheriv: (name: string, key: unknown, iv: unknown) =>
      new Cipher('decrypt', name, bytesOf(key), bytesOf(iv)),
    createCipher: (name: string, password: unknown) => new Cipher('encrypt', name, ...keyFromPassword(name, password)),
    createDecipher: (name: string, password: unknown) =>
      new Cipher('decrypt', name, ...keyFromPassword(name, password)),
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
