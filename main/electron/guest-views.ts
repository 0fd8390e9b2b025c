import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { session, type BrowserWindow, type CustomScheme, type WebContents, type WebPreferences } from 'electron';
import { CloseGuest, OpenGuest, type GuestAddress } from '../../playback/protocol/guest';
import { GUEST_CHANNELS } from '../../playback/protocol/guest-disk';
import type { GuestFile } from '../../playback/protocol/guest-play';
import { handle } from '../../playback/protocol/handlers';
import { appRoot } from '../app-root';
import { openSite, type GuestSite } from '../sandbox/site';
import type { HostContext, Service } from '../services/service';
import { confineSession, GUEST_SCHEME } from './guest-session';

export const guestSchemes: CustomScheme[] = [
  {
    scheme: GUEST_SCHEME,
    privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, corsEnabled: true },
  },
];

interface Guest extends Required<GuestAddress> {
  gameId: string;
  origin: string;
  site: GuestSite;
  release(): void;
  contents?: WebContents;
}

/**
 * Hosts one sandboxed game at a time in a `<webview>` of the window. Unlike a native view it lies within the
 * page, so the shell can draw over it, and unlike an iframe it has a session of its own.
 */
export function createGuestViews(window: BrowserWindow, context: HostContext): Service {
  let guest: Guest | undefined;

  async function open(gameId: string, files?: GuestFile[]): Promise<GuestAddress> {
    close();
    const site = openSite(context, gameId, files);
    const name = `game-${createHash('sha256').update(gameId).digest('hex').slice(0, 24)}`;
    const origin = `${GUEST_SCHEME}://${name}`;
    const address = { url: origin + site.pagePath, partition: `persist:${name}` };
    const release = await confineSession(session.fromPartition(address.partition), origin, site);
    guest = { ...address, gameId, origin, site, release };
    return address;
  }

  function close(): void {
    const contents = guest?.contents;
    guest?.release();
    guest = undefined;
    if (!contents || contents.isDestroyed()) return;
    // Asking would not stop a hung game. Nothing is lost, since every write is complete before it returns.
    const pid = contents.getOSProcessId();
    if (pid > 0 && !contents.isCrashed()) process.kill(pid, 'SIGKILL');
  }

  window.webContents.on('will-attach-webview', (event, preferences, { src, partition }) => {
    if (guest && src.split('#')[0] === guest.url && partition === guest.partition)
      Object.assign(preferences, preferencesFor(guest));
    else event.preventDefault();
  });
  window.webContents.on('did-attach-webview', (_event, contents) => {
    if (guest) confineContents(contents, guest);
  });

  return {
    handlers: [
      handle(OpenGuest, ({ gameId, files }) => open(gameId, files)),
      handle(CloseGuest, ({ gameId }) => (guest?.gameId === gameId ? close() : undefined)),
    ],
    dispose: close,
  };
}

function preferencesFor({ site }: Guest): WebPreferences {
  return {
    preload: join(appRoot(), 'out/preload/guest.cjs'),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    nodeIntegrationInWorker: false,
    webviewTag: false,
    webSecurity: true,
    // Online games of the NW.js years mostly speak plain HTTP.
    allowRunningInsecureContent: site.allowsNetwork,
    safeDialogs: true,
    spellcheck: false,
    autoplayPolicy: 'no-user-gesture-required',
  };
}

function confineContents(contents: WebContents, guest: Guest): void {
  guest.contents = contents;
  // The sender decides whose disk it is; the message has no say.
  contents.ipc.on(GUEST_CHANNELS.disk, (event, request: unknown) => {
    event.returnValue = guest.site.handleDiskRequest(request);
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => {
    if (!event.url.startsWith(`${guest.origin}/`)) event.preventDefault();
  });
  contents.on('will-prevent-unload', (event) => event.preventDefault());
  if (!guest.site.allowsNetwork) contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}
