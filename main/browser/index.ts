import { randomBytes } from 'node:crypto';
import type { LaunchOptions } from '../../playback/protocol/launch';
import { pack, unpack } from '../../playback/packing';
import { createGuestServers } from '../sandbox/loopback-sites';
import { Host } from '../services/host';
import { listenOnLoopback } from '../services/http-adapter';
import { bytesResponse, OPAQUE_BYTES, textResponse } from '../services/responses';
import { refusalOf } from './guard';
import { SignalStreams } from './signal-streams';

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
