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
  session.setPermissionRequestHandler((_contents, permission, decide) => decide(permission === 'pointerLock'));
  session.setPermissionCheckHandler((_contents, permission) => permission === 'pointerLock');
  session.setSpellCheckerEnabled(false);
  session.removeAllListeners('will-download').on('will-download', (event) => event.preventDefault());

  return () => {
    session.protocol.unhandle(GUEST_SCHEME);
    session.webRequest.onBeforeRequest((_details, decide) => decide({ cancel: true }));
    deadEnd?.close();
  };
}

function listenAndHangUp(): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', reject).listen(0, '127.0.0.1', () => resolve(server.unref()));
  });
}
