import { Buffer } from 'buffer';
import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import { codedError } from './errors';

export interface FsOptions {
  encoding?: BufferEncoding | 'buffer' | null;
  flag?: string;
  flags?: string;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}

/** Node takes a record, an encoding's name, or a mode that means nothing here. */
export function optionsOf(given: unknown): FsOptions {
  if (typeof given === 'string') return { encoding: given as BufferEncoding };
  return typeof given === 'object' && given !== null ? given : {};
}

export function pathOf(given: unknown): string {
  if (typeof given === 'string') return given;
  if (given instanceof URL) return decodeUrlPath(given.pathname);
  if (given instanceof Uint8Array) return Buffer.from(given).toString();
  throw codedError('ERR_INVALID_ARG_TYPE', `The "path" argument must be a string. Received ${typeof given}`, TypeError);
}

/** A copy, never a view. Like the Node in MV, it writes anything that is not bytes as text. */
export function bytesOf(data: unknown, options?: unknown): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  const { encoding } = optionsOf(options);
  return new Uint8Array(Buffer.from(String(data), encoding && encoding !== 'buffer' ? encoding : 'utf8'));
}

export function contentsOf(bytes: Uint8Array, options: unknown): string | Buffer {
  const { encoding } = optionsOf(options);
  const buffer = Buffer.from(bytes);
  return encoding && encoding !== 'buffer' ? buffer.toString(encoding) : buffer;
}
