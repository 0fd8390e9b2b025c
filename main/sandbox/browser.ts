import { CloseGuest, OpenGuest } from '../../playback/protocol/guest';
import { handle } from '../../playback/protocol/handlers';
import type { HostContext, Service } from '../services/service';
import { serveSitesOnLoopback } from './loopback-sites';
import { openSite } from './open-site';

/** Hosts MV and MZ games for a page in a browser. */
export async function createGuestServers(context: HostContext, pageOrigin: () => string): Promise<Service> {
  const sites = await serveSitesOnLoopback(pageOrigin);
  return {
    frameSources: [sites.frameSource],
    handlers: [
      handle(OpenGuest, ({ gameId }) => ({ url: sites.mount(gameId, openSite(context, gameId)) })),
      handle(CloseGuest, ({ gameId }) => sites.unmount(gameId)),
    ],
    dispose: () => sites.close(),
  };
}
