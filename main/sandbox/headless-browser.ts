import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { findBrowsers, startBrowser, type BrowserProcess } from './browser-process';
import { serveSitesOnLoopback, type LoopbackSites } from './loopback-sites';
import type { GuestSite } from './site';

const START_PATIENCE_MS = 60_000;
const HOW_TO_GET_ONE =
  'Install Chromium, Chrome or Edge, or set KOMA_CHROMIUM to its path. With no display, Electron may need xvfb-run.';

/** Stands where the shell does: it frames one guest at a time, with the player's restrictions, and relays messages. */
const HOST_PAGE = `<!doctype html><body style="margin: 0"><script>
const socket = new WebSocket(location.href.replace('http', 'ws'));
let frame;
socket.onclose = () => close();
socket.onmessage = ({ data }) => {
  const { url, command } = JSON.parse(data);
  if (command) return frame.contentWindow.postMessage(command, '*');
  frame?.remove();
  frame = Object.assign(document.createElement('iframe'), { width: 1280, height: 960 });
  frame.sandbox = 'allow-scripts allow-same-origin';
  frame.src = url;
  document.body.append(frame);
};
onmessage = ({ source, data }) => {
  if (source === frame?.contentWindow) socket.send(JSON.stringify({ url: frame.src, message: data }));
};
</script>`;

/** No browser can be run here; the message says what is missing. */
export class NoBrowserError extends Error {}

/** A browser with no window and no network, in which guests run one after another. */
export class HeadlessBrowser {
  private guest?: { url: string; onMessage(message: unknown): void };

  private constructor(
    private readonly sites: LoopbackSites,
    private readonly socket: WebSocket,
    /** Resolves when the browser has gone. */
    readonly exited: Promise<unknown>,
    readonly close: () => Promise<void>,
  ) {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      const { url, message } = JSON.parse(String(data)) as { url: string; message: unknown };
      if (url === this.guest?.url) this.guest.onMessage(message);
    });
  }

  static async launch(): Promise<HeadlessBrowser> {
    const path = `/${randomUUID()}`;
    // It is also the proxy, at which all that is not for a game's own site ends.
    const server = createServer((request, response) => {
      if (request.url === path) response.writeHead(200, { 'content-type': 'text/html' }).end(HOST_PAGE);
      else request.destroy();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const origin = `http://${host}`;
    const sockets = new WebSocketServer({
      server,
      path,
      verifyClient: (client: { origin: string }) => client.origin === origin,
    });
    const sites = await serveSitesOnLoopback(() => origin);
    const close = async (browser?: BrowserProcess): Promise<void> => {
      await browser?.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await sites.close();
    };

    const network = { deadEnd: host, direct: [host, sites.frameSource.replace('http://', '')] };
    const causes: string[] = [];
    for (const program of findBrowsers()) {
      const browser = startBrowser(program, origin + path, network);
      const tooLate = delay(START_PATIENCE_MS, 'it did not open a page', { ref: false });
      const result = await Promise.race([once(sockets, 'connection'), browser.exited, tooLate]);
      if (typeof result !== 'string')
        return new HeadlessBrowser(sites, result[0], browser.exited, () => close(browser));
      causes.push(`${program.path} did not start (${result}).`);
      await browser.close();
    }
    await close();
    const cause = causes.join(' ') || 'Neither is installed.';
    throw new NoBrowserError(
      `This game needs Chromium or Electron to run without a window. ${cause} ${HOW_TO_GET_ONE}`,
    );
  }

  /** Replaces the guest with a new one, on a new origin. What it sends is a stranger's, and must be checked. */
  open(site: GuestSite, fragment: string, onMessage: (message: unknown) => void): void {
    const url = new URL(this.sites.mount('guest', site) + fragment).href;
    this.guest = { url, onMessage };
    this.socket.send(JSON.stringify({ url }));
  }

  post(command: object): void {
    this.socket.send(JSON.stringify({ command }));
  }
}
