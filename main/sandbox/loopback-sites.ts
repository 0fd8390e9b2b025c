import { randomBytes } from 'node:crypto';
import { fromDiskJson, toDiskJson } from '../../playback/sandbox/disk-json';
import { DISK_URL, RELAY_URL } from '../../playback/protocol/guest-disk';
import { listenOnLoopback } from '../services/http-adapter';
import { textResponse } from '../services/responses';
import { CloseGuest, OpenGuest } from '../../playback/protocol/guest';
import { handle } from '../../playback/protocol/handlers';
import type { HostContext, Service } from '../services/service';
import { openSite, type GuestSite } from './site';

export interface LoopbackSites {
  /** Covers every guest's origin, for the shell's `frame-src`. */
  readonly frameSource: string;
  /** Returns the URL of the game's page. */
  mount(gameId: string, site: GuestSite): string;
  unmount(gameId: string): void;
  close(): Promise<void>;
}

const SECRET_BYTES = 16;

/**
 * Serves guests to a browser. Each gets a secret name under `localhost`: an origin, and a process, of its own
 * that no other page can guess.
 */
export async function serveSitesOnLoopback(shellOrigin: () => string): Promise<LoopbackSites> {
  const mounted = new Map<string, { origin: string; site: GuestSite }>();

  const server = await listenOnLoopback(0, async (request) => {
    const url = new URL(request.url);
    const site = [...mounted.values()].find(({ origin }) => origin === url.origin)?.site;
    const sender = request.headers.get('origin');
    if (!site) return textResponse(403, 'No game is served under this host name.');
    if (sender !== null && sender !== url.origin) return textResponse(403, 'Only the game may ask for its files.');
    if (request.method === 'POST' && url.pathname === DISK_URL) {
      return textResponse(200, toDiskJson(site.handleDiskRequest(fromDiskJson(await request.text()))));
    }
    if (url.pathname === RELAY_URL) {
      return site.allowsNetwork ? relayRequest(request) : textResponse(403, 'The game may not use the network.');
    }
    const response = site.respond(request);
    response.headers.append('content-security-policy', `frame-ancestors 'self' ${shellOrigin()}`);
    response.headers.set('cross-origin-resource-policy', 'same-origin');
    return response;
  });

  return {
    frameSource: `http://*.localhost:${server.port}`,
    mount(gameId, site) {
      const origin = `http://${randomBytes(SECRET_BYTES).toString('hex')}.localhost:${server.port}`;
      mounted.set(gameId, { origin, site });
      return origin + site.pagePath;
    },
    unmount: (gameId) => void mounted.delete(gameId),
    close: () => server.close(),
  };
}

/** Hosts sandboxed games for a page in a browser. */
export async function createGuestServers(context: HostContext, pageOrigin: () => string): Promise<Service> {
  const sites = await serveSitesOnLoopback(pageOrigin);
  return {
    frameSources: [sites.frameSource],
    handlers: [
      handle(OpenGuest, ({ gameId, files }) => ({ url: sites.mount(gameId, openSite(context, gameId, files)) })),
      handle(CloseGuest, ({ gameId }) => sites.unmount(gameId)),
    ],
    dispose: () => sites.close(),
  };
}

/** What describes one leg of the journey, or belongs to the game's own origin. */
const NOT_SENT = /^(host|connection|keep-alive|content-length|accept-encoding|cookie|referer|origin|sec-.*)$/;
const NOT_RETURNED = /^(connection|keep-alive|content-(length|encoding)|transfer-encoding|set-cookie|clear-site-data)$/;

const headersWithout = (headers: Headers, names: RegExp): Headers =>
  new Headers([...headers].filter(([name]) => !names.test(name)));

/** Makes a request for a game in a browser that has been allowed the network. With no `url`, it only says that it would. */
async function relayRequest(request: Request): Promise<Response> {
  const url = new URL(request.url).searchParams.get('url');
  if (url === null) return new Response(null, { status: 204 });
  if (!/^https?:\/\//.test(url)) return textResponse(400, 'Only http and https are relayed.');
  const headers = headersWithout(request.headers, NOT_SENT);
  // Koma's own servers, and so other games, refuse a foreign origin.
  headers.set('origin', 'null');
  try {
    const body = request.body && (await request.arrayBuffer());
    const answer = await fetch(url, { method: request.method, headers, body });
    const returned = headersWithout(answer.headers, NOT_RETURNED);
    // A stranger's page must never run as the game's.
    returned.set('content-security-policy', 'sandbox');
    return new Response(answer.body, { status: answer.status, headers: returned });
  } catch {
    // A browser cannot follow this, so the game sees the network error that it expects.
    return Response.redirect('about:blank');
  }
}
