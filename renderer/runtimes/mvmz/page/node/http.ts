import { Buffer } from 'buffer';
import { Readable, Writable } from 'readable-stream';
import { codedError } from './errors';

interface RequestOptions {
  protocol?: string;
  hostname?: string;
  host?: string;
  port?: string | number;
  path?: string;
  method?: string;
  headers?: Record<string, unknown>;
  auth?: string;
  timeout?: number;
}

/** A request of Node's, sent by the page's `fetch`. It therefore gets through only where the network is allowed. */
class ClientRequest extends Writable {
  private readonly headers = new Headers();
  private readonly body: Uint8Array[] = [];
  private readonly stopper = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly url: URL,
    private readonly options: RequestOptions,
  ) {
    super({ autoDestroy: false });
    for (const [name, value] of Object.entries(options.headers ?? {})) this.setHeader(name, value);
    if (options.auth) this.setHeader('authorization', `Basic ${Buffer.from(options.auth).toString('base64')}`);
    if (options.timeout) this.setTimeout(options.timeout);
    this.once('finish', () => void this.send());
  }

  setHeader(name: string, value: unknown): void {
    this.headers.set(name, String(value));
  }

  getHeader(name: string): string | undefined {
    return this.headers.get(name) ?? undefined;
  }

  removeHeader(name: string): void {
    this.headers.delete(name);
  }

  setTimeout(ms: number, listener?: () => void): this {
    if (listener) this.once('timeout', listener);
    clearTimeout(this.timer);
    if (ms > 0) this.timer = setTimeout(() => this.emit('timeout'), ms);
    return this;
  }

  setNoDelay(): void {}

  setSocketKeepAlive(): void {}

  abort(): void {
    this.destroy();
  }

  override _write(chunk: Uint8Array, _encoding: string, done: () => void): void {
    this.body.push(chunk);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearTimeout(this.timer);
    this.stopper.abort();
    // In Node an error that nobody listens for ends the program. Being offline should not end a game.
    done(this.listenerCount('error') > 0 ? error : null);
  }

  private async send(): Promise<void> {
    const { url, headers, stopper } = this;
    const method = this.options.method?.toUpperCase() ?? 'GET';
    const body = method === 'GET' || method === 'HEAD' ? undefined : new Uint8Array(Buffer.concat(this.body));
    let message: Readable;
    try {
      const response = await fetch(url.href, { method, headers, body, signal: stopper.signal });
      message = messageOf(response, Buffer.from(await response.arrayBuffer()));
    } catch {
      return void this.destroy(codedError('ECONNREFUSED', `connect ECONNREFUSED ${url.host}`));
    }
    clearTimeout(this.timer);
    message.once('end', () => this.destroy());
    this.emit('response', message);
  }
}

function messageOf({ status, statusText, headers }: Response, body: Buffer): Readable {
  const message = new Readable({ autoDestroy: true, read() {} });
  message.push(body);
  message.push(null);
  // The browser has unpacked the body already.
  const named = [...headers].filter(([name]) => name !== 'content-encoding');
  return Object.assign(message, {
    statusCode: status,
    statusMessage: statusText,
    httpVersion: '1.1',
    complete: true,
    headers: { ...Object.fromEntries(named), 'content-length': String(body.length) },
  });
}

function urlOf(protocol: string, base: string | URL | undefined, options: RequestOptions): URL {
  const url = new URL(base ?? `${options.protocol ?? protocol}//localhost`);
  if (options.hostname) url.hostname = options.hostname;
  else if (options.host) url.host = options.host;
  if (options.port) url.port = String(options.port);
  return options.path ? new URL(url.origin + options.path.replace(/^\/?/, '/')) : url;
}

/** The client's half of `http` or `https`. */
export function createHttpClient(protocol: string): Record<string, unknown> {
  function request(...args: unknown[]): ClientRequest {
    const base = typeof args[0] === 'string' || args[0] instanceof URL ? (args.shift() as string | URL) : undefined;
    const options = (typeof args[0] === 'object' && args[0]) || {};
    const sent = new ClientRequest(urlOf(protocol, base, options), options);
    return typeof args.at(-1) === 'function' ? sent.once('response', args.at(-1) as () => void) : sent;
  }
  return { request, get: (...args: unknown[]) => request(...args).end(), Agent: class {}, globalAgent: {} };
}
