import { RELAY_URL } from '../../../../../playback/protocol/guest-disk';
import { wrap } from '../engine/engine';

/**
 * NW.js has no same-origin policy, so the servers of online games send no CORS headers. In a browser, requests go
 * through the host instead. It offers that only where the network is allowed; otherwise they meet the page's policy.
 */
export function relayForeignRequests(): void {
  // Taken before anything else wraps them.
  const PlainRequest = XMLHttpRequest;
  const { open } = XMLHttpRequest.prototype;
  let isOffered: boolean | undefined;

  function askHost(): boolean {
    const xhr = new PlainRequest();
    open.call(xhr, 'GET', RELAY_URL, false);
    xhr.send();
    return xhr.status === 204;
  }

  function relayed(given: string | URL): string | undefined {
    const url = new URL(given, document.baseURI);
    if (!/^https?:$/.test(url.protocol) || url.origin === location.origin || !(isOffered ??= askHost()))
      return undefined;
    return `${location.origin}${RELAY_URL}?${new URLSearchParams({ url: url.href })}`;
  }

  wrap(XMLHttpRequest.prototype, 'open', () => {
    return function (method, url, ...rest) {
      open.call(this, method, relayed(url) ?? url, ...rest);
    };
  });
  wrap(window, 'fetch', (fetch) => async (resource, init) => {
    const isRequest = resource instanceof Request;
    const url = relayed(isRequest ? resource.url : resource);
    if (!url || !isRequest) return fetch.call(window, url ?? resource, init);
    const { method, headers, signal } = resource;
    const body = method === 'GET' || method === 'HEAD' ? undefined : await resource.arrayBuffer();
    return fetch.call(window, url, { method, headers, signal, body, ...init });
  });
}
