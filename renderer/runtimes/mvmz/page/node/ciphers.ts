import { cbc, ctr, ecb } from '@noble/ciphers/aes.js';
import { Buffer } from 'buffer';
import { Transform } from 'readable-stream';
import { StringDecoder } from 'string_decoder';
import { codedError } from './errors';
import { bytesOf } from './fs-arguments';

export const AES_BLOCK_BYTES = 16;

export function parseCipher(name: string): { keyBytes: number; mode: string } {
  const match = /^aes-?(128|192|256)(?:-(cbc|ctr|ecb))?$/.exec(name.toLowerCase());
  if (!match) throw codedError('ERR_CRYPTO_UNKNOWN_CIPHER', `Koma has no cipher ${name}.`);
  return { keyBytes: Number(match[1]) / 8, mode: match[2] ?? 'cbc' };
}

/** AES in pieces. As in Node, `update` returns all that can be known so far. */
export class Cipher extends Transform {
  private readonly mode: string;
  /** The block's worth of input that has not been turned into output; in CTR mode, that has. */
  private rest: Buffer = Buffer.alloc(0);
  private pads = true;
  private decoder?: StringDecoder;

  constructor(
    private readonly direction: 'encrypt' | 'decrypt',
    name: string,
    private readonly key: Uint8Array,
    private iv: Uint8Array,
  ) {
    super();
    const { keyBytes, mode } = parseCipher(name);
    if (key.length !== keyBytes) throw codedError('ERR_CRYPTO_INVALID_KEYLEN', 'Invalid key length');
    this.mode = mode;
  }

  setAutoPadding(on = true): this {
    this.pads = on;
    return this;
  }

  update(data: unknown, inputEncoding?: string, outputEncoding?: string): Buffer | string {
    const before = this.rest.length;
    const input = Buffer.concat([this.rest, bytesOf(data, inputEncoding)]);
    const isCounter = this.mode === 'ctr';
    // The last block may be padding.
    const heldBack = this.direction === 'decrypt' && this.pads && !isCounter ? 1 : 0;
    const blocks = Math.max(0, Math.floor((input.length - heldBack) / AES_BLOCK_BYTES));
    const end = blocks * AES_BLOCK_BYTES;
    const output = this.run(isCounter ? input : input.subarray(0, end), false);
    if (isCounter) this.iv = counterAfter(this.iv, blocks);
    else if (end > 0) this.iv = (this.direction === 'encrypt' ? output : input).subarray(end - AES_BLOCK_BYTES, end);
    this.rest = input.subarray(end);
    return this.encode(output.subarray(isCounter ? before : 0), outputEncoding, 'write');
  }

  final(encoding?: string): Buffer | string {
    return this.encode(this.mode === 'ctr' ? Buffer.alloc(0) : this.run(this.rest, this.pads), encoding, 'end');
  }

  override _transform(chunk: Buffer, _encoding: string, done: (error: null, output: unknown) => void): void {
    done(null, this.update(chunk));
  }

  override _flush(done: (error: Error | null, output?: unknown) => void): void {
    try {
      this.push(this.final());
    } catch (error) {
      return done(error as Error);
    }
    done(null);
  }

  private run(input: Uint8Array, pads: boolean): Buffer {
    const { mode, key } = this;
    const [iv, options] = [bytesOf(this.iv), { disablePadding: !pads }];
    const cipher = mode === 'ecb' ? ecb(key, options) : mode === 'ctr' ? ctr(key, iv) : cbc(key, iv, options);
    return Buffer.from(cipher[this.direction](bytesOf(input)));
  }

  /** A character, or a group of base64, may lie across two pieces. */
  private encode(bytes: Buffer, encoding: string | undefined, step: 'write' | 'end'): Buffer | string {
    if (!encoding || encoding === 'buffer') return bytes;
    return (this.decoder ??= new StringDecoder(encoding as BufferEncoding))[step](bytes);
  }
}

function counterAfter(counter: Uint8Array, blocks: number): Uint8Array {
  const sum = BigInt.asUintN(8 * AES_BLOCK_BYTES, BigInt(`0x${Buffer.from(counter).toString('hex')}`) + BigInt(blocks));
  return Buffer.from(sum.toString(16).padStart(2 * AES_BLOCK_BYTES, '0'), 'hex');
}
