import { Buffer } from 'buffer';
import { deflateSync, decompressSync, gunzipSync, gzipSync, inflateSync, unzlibSync, zlibSync } from 'fflate';
import stream from 'readable-stream';
import { decodeUrlPath, encodeUrlPath } from '../../../../../playback/sandbox/paths';
import { codedError } from './errors';
import { withCallback } from './fs';
import { bytesOf } from './fs-arguments';

type Call = (...args: unknown[]) => unknown;

export function createZlib(): object {
  const codecs = {
    deflate: zlibSync,
    inflate: unzlibSync,
    deflateRaw: deflateSync,
    inflateRaw: inflateSync,
    gzip: gzipSync,
    gunzip: gunzipSync,
    unzip: decompressSync,
  };
  const zlib: Record<string, Call> = {};
  for (const [name, codec] of Object.entries(codecs)) {
    zlib[`${name}Sync`] = (data) =>
      Buffer.from(codec(bytesOf(data instanceof ArrayBuffer ? new DataView(data) : data)));
    zlib[name] = withCallback(zlib[`${name}Sync`]);
  }
  return zlib;
}

export function createStream(): object {
  // The library leaves this one out of its form for browsers.
  stream.Readable.from = (source) => {
    const items = (async function* () {
      yield* typeof source === 'string' || source instanceof Uint8Array ? [source] : source;
    })();
    return new stream.Readable({
      objectMode: true,
      read() {
        items.next().then(
          ({ done, value }) => this.push(done ? null : value),
          (error: Error) => this.destroy(error),
        );
      },
    });
  };
  return stream;
}

export function createUtil(): object {
  const inspect = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  return {
    inspect,
    TextDecoder,
    TextEncoder,
    isArray: Array.isArray,
    deprecate: (original: Call) => original,
    format(template: unknown, ...values: unknown[]) {
      const text = String(template).replace(/%[sdifjoO%]/g, (code) =>
        code === '%%' ? '%' : values.length > 0 ? inspect(values.shift()) : code,
      );
      return [text, ...values.map(inspect)].join(' ');
    },
    inherits(child: { prototype: object; super_?: unknown }, parent: { prototype: object }) {
      child.super_ = parent;
      Object.setPrototypeOf(child.prototype, parent.prototype);
    },
    promisify: (original: Call) =>
      function (this: unknown, ...args: unknown[]) {
        return new Promise((resolve, reject) => {
          original.call(this, ...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
        });
      },
  };
}

export function createUrl(): object {
  return {
    URL,
    URLSearchParams,
    fileURLToPath: (url: string | URL) => decodeUrlPath(new URL(url).pathname),
    // A URL of the page's own origin, since that is where the disk's files can be loaded from.
    pathToFileURL: (path: string) => new URL(encodeUrlPath(path), location.origin),
    parse(text: string) {
      const { href, protocol, host, hostname, port, pathname, search, hash } = new URL(text, location.href);
      return { href, protocol, host, hostname, port, pathname, search, hash, path: pathname + search };
    },
  };
}

export function createQueryString(): object {
  return {
    escape: encodeURIComponent,
    unescape: decodeURIComponent,
    parse: (text: string) => Object.fromEntries(new URLSearchParams(text)),
    stringify: (fields: Record<string, string>) => String(new URLSearchParams(fields)),
  };
}

export function createAssert(): object {
  function ok(value: unknown, message = 'Assertion failed'): void {
    if (!value) throw codedError('ERR_ASSERTION', message);
  }
  return Object.assign(ok, {
    ok,
    strictEqual: (a: unknown, b: unknown, message?: string) => ok(Object.is(a, b), message),
  });
}
