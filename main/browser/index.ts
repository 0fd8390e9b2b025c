import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { LaunchOptions } from '../../playback/protocol/launch';
import { pack, unpack } from '../../playback/packing';
import { createGuestServers } from '../sandbox/loopback-sites';
import { Host } from '../services/host';
import { listenOnLoopback } from '../services/http-adapter';
import { bytesResponse, OPAQUE_BYTES, textResponse } from '../services/responses';
import { spawn } from 'node:child_process';

export interface BrowserHost {
  readonly url: string;
  close(): Promise<void>;
}

const TOKEN_BYTES = 18;
const CALLS = 'call/';

/** Serves the player to a browser on loopback. Port 0 takes any free one. */
export async function serveToBrowser(userDir: string, options: LaunchOptions, port: number): Promise<BrowserHost> {
  // The token is the first part of the path, not a cookie, because cookies also go to every other port.
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const signals = new SignalStreams();
  const host = new Host({ userDir, options, send: (name, payload) => signals.send(name, payload) });
  // The page may be at 127.0.0.1 or at localhost.
  let pageOrigin = '';
  host.mount(await createGuestServers(host, () => pageOrigin));

  const server = await listenOnLoopback(port, async (request) => {
    const refusal = refusalOf(request, server.port, token);
    if (refusal) return textResponse(403, refusal);
    const { origin, pathname } = new URL(request.url);
    pageOrigin = origin;
    if (pathname === `/${token}`) return new Response(null, { status: 308, headers: { location: `/${token}/` } });
    const path = pathname.slice(`/${token}/`.length);
    if (path === 'signals/') return signals.open();
    if (request.method !== 'POST' || !path.startsWith(CALLS)) return host.respond(path, request);
    const input = unpack(new Uint8Array(await request.arrayBuffer()));
    return bytesResponse(pack(await host.dispatch(path.slice(CALLS.length), input)), OPAQUE_BYTES);
  });

  return {
    url: `http://127.0.0.1:${server.port}/${token}/`,
    async close() {
      await host.dispose();
      await server.close();
    },
  };
}

/**
 * Why a request must be refused, if it must. Host stops DNS rebinding, Origin stops other sites' pages, and the token
 * stops other users of this machine.
 */
function refusalOf(request: Request, port: number, token: string): string | undefined {
  const url = new URL(request.url);
  if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(request.headers.get('host') ?? '')) {
    return 'Koma answers only to its loopback address.';
  }
  const origin = request.headers.get('origin');
  if (origin !== null && origin !== url.origin) return 'Koma answers only its own page.';
  const given = Buffer.from(url.pathname.split('/')[1]);
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
    return 'Open the whole address that Koma printed, with its token.';
  }
  return undefined;
}

/** Signals to the open pages, as server-sent events. */
class SignalStreams {
  private readonly pages = new Set<ReadableStreamDefaultController<Uint8Array>>();

  open(): Response {
    let page: ReadableStreamDefaultController<Uint8Array>;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.pages.add((page = controller));
        // Headers wait for the first bytes of the body, and the page waits for the headers.
        page.enqueue(Buffer.from(':\n\n'));
      },
      cancel: () => void this.pages.delete(page),
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store' } });
  }

  send(name: string, payload: unknown): void {
    const event = `data: ${Buffer.from(pack([name, payload])).toString('base64')}\n\n`;
    for (const page of this.pages) page.enqueue(Buffer.from(event));
  }
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function openInBrowser(url: string): void {
  const [command, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(command, [...args, url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('koma: no browser could be started; open that address yourself.'))
    .unref();
}
