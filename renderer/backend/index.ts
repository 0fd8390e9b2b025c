import { BRIDGE_NAME, type Bridge, type HostLink } from '../../playback/protocol/bridge';
import { NO_CAPABILITIES, type Backend, type HostCapabilities } from '../../playback/protocol/channel';
import { valueOf } from '../../playback/protocol/handlers';
import { connectOverHttp } from './http-link';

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
