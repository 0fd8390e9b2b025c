import { createServer, type AddressInfo, type Server } from 'node:net';
import type { Session } from 'electron';
import type { GuestSite } from '../sandbox/site';
import { textResponse } from '../services/responses';

export const GUEST_SCHEME = 'koma-game';
const LOCAL_URL = /^(data|blob|about|devtools):/;
const NETWORK_URL = /^(https?|wss?):/;

/** Makes a session serve one game and nothing else. Returns a function that stops it. */
export async function confineSession(session: Session, origin: string, site: GuestSite): Promise<() => void> {
  const isOwn = (url: string): boolean => url.startsWith(`${origin}/`);
  // Neither the page's policy nor the request filter sees WebRTC or speculative connections. A proxy does.
  const deadEnd = site.allowsNetwork ? undefined : await listenAndHangUp();
  await session.setProxy(
    deadEnd
      ? { proxyRules: `127.0.0.1:${(deadEnd.address() as AddressInfo).port}`, proxyBypassRules: '<-loopback>' }
      : { mode: 'system' },
  );
  await session.closeAllConnections();

  session.protocol.handle(GUEST_SCHEME, (request) =>
    isOwn(request.url) ? site.respond(request) : textResponse(403, 'A game may read only its own files.'),
  );
  session.webRequest.onBeforeRequest(({ url, resourceType }, decide) => {
    const granted = site.allowsNetwork && NETWORK_URL.test(url) && resourceType !== 'mainFrame';
    decide({ cancel: !(isOwn(url) || LOCAL_URL.test(url) || granted) });
  });
  if (site.allowsNetwork) waiveCors(session);
  session.setPermissionRequestHandler((_contents, permission, decide) => decide(permission === 'pointerLock'));
  session.setPermissionCheckHandler((_contents, permission) => permission === 'pointerLock');
  session.setSpellCheckerEnabled(false);
  session.removeAllListeners('will-download').on('will-download', (event) => event.preventDefault());

  return () => {
    session.protocol.unhandle(GUEST_SCHEME);
    session.webRequest.onBeforeRequest((_details, decide) => decide({ cancel: true }));
    session.webRequest.onSendHeaders(null);
    session.webRequest.onHeadersReceived(null);
    deadEnd?.close();
  };
}

/** NW.js has no same-origin policy, so the servers of online games send no CORS headers. This adds them. */
function waiveCors({ webRequest }: Session): void {
  const filter = { urls: ['http://*/*', 'https://*/*'] };
  const asked = new Map<number, Map<string, string>>();
  webRequest.onSendHeaders(filter, ({ id, requestHeaders }) => {
    asked.set(id, new Map(Object.entries(requestHeaders).map(([name, value]) => [name.toLowerCase(), value])));
  });
  webRequest.onErrorOccurred(filter, ({ id }) => void asked.delete(id));
  webRequest.onHeadersReceived(filter, ({ id, responseHeaders = {} }, decide) => {
    const request = asked.get(id);
    asked.delete(id);
    const origin = request?.get('origin');
    if (!request || !origin) return decide({});
    const own = Object.entries(responseHeaders).filter(([name]) => !/^access-control-/i.test(name));
    const method = request.get('access-control-request-method');
    decide({
      // Such a server has no answer to a preflight either.
      ...(method && { statusLine: 'HTTP/1.1 200 OK' }),
      responseHeaders: {
        ...Object.fromEntries(own),
        'access-control-allow-origin': origin,
        'access-control-allow-credentials': 'true',
        'access-control-allow-methods': method ?? '',
        'access-control-allow-headers': request.get('access-control-request-headers') ?? '',
        'access-control-expose-headers': own.map(([name]) => name).join(),
      },
    });
  });
}

function listenAndHangUp(): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', reject).listen(0, '127.0.0.1', () => resolve(server.unref()));
  });
}
