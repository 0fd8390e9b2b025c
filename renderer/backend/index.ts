import { phrase, translate } from '../../locale/phrase';
import { BRIDGE_NAME, type Bridge, type HostLink } from '../../playback/protocol/bridge';
import { NO_CAPABILITIES, type Backend, type HostCapabilities, type Reply } from '../../playback/protocol/channel';
import { valueOf } from '../../playback/protocol/handlers';
import { pack, unpack } from '../../playback/packing';

const DESKTOP: HostCapabilities = { canPickFolders: true, canShowFolders: true, hasOwnWindow: true, hasDisk: true };
const BROWSER: HostCapabilities = { ...NO_CAPABILITIES, hasDisk: true };

/** Present only in Electron. */
export const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;

/** One page serves Electron, `--browser` and static web builds; this finds out which it is in. */
export async function connect(): Promise<Backend> {
  if (bridge) return linkedBackend(DESKTOP, bridge);
  if (document.querySelector('meta[name="koma-host"][content="web"]'))
    return (await import('../web')).createWebBackend();
  return linkedBackend(BROWSER, await connectOverHttp());
}

function linkedBackend(capabilities: HostCapabilities, link: HostLink): Backend {
  const signals = new EventTarget();
  link.listen((name, detail) => signals.dispatchEvent(new CustomEvent(name, { detail })));
  return {
    ...capabilities,
    call: async ({ name }, input) => valueOf(await link.call(name, input)),
    on({ name }, listener) {
      const relay = (event: Event): void => listener((event as CustomEvent).detail);
      signals.addEventListener(name, relay);
      return () => signals.removeEventListener(name, relay);
    },
  };
}

const KEEPALIVE_BYTES = 65_536;
const HOST_GONE = phrase('page.hostGone');

/** The link to `koma play --browser`. The page's own address carries the token. */
async function connectOverHttp(): Promise<HostLink> {
  const signals = new EventSource('signals/');
  await new Promise((resolve) => (signals.onopen = signals.onerror = resolve));
  // A request outlives its page only with `keepalive`, for which all requests share one allowance.
  let keepaliveBytes = 0;
  addEventListener('pagehide', () => (keepaliveBytes = KEEPALIVE_BYTES));
  return {
    async call(name, input) {
      try {
        const body = pack(input);
        const keepalive = body.length <= keepaliveBytes;
        if (keepalive) keepaliveBytes -= body.length;
        const response = await fetch(`call/${name}`, { method: 'POST', body, keepalive });
        if (!response.ok) return { ok: false, message: await response.text() };
        return unpack(new Uint8Array(await response.arrayBuffer())) as Reply;
      } catch {
        return { ok: false, message: translate(HOST_GONE, 'en'), wording: HOST_GONE };
      }
    },
    listen(listener) {
      signals.onmessage = ({ data }: MessageEvent<string>) => {
        const [name, payload] = unpack(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))) as [string, unknown];
        listener(name, payload);
      };
    },
  };
}
