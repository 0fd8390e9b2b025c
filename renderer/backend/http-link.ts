import type { Reply } from '../../playback/protocol/channel';
import { pack, unpack } from '../../playback/packing';
import type { HostLink } from '../../playback/protocol/bridge';

const HOST_GONE = 'Koma is no longer running. Start it again and open the address that it prints.';

/** The link to `koma play --browser`. The page's own address carries the token. */
export async function connectOverHttp(): Promise<HostLink> {
  const signals = new EventSource('signals/');
  await new Promise((resolve) => (signals.onopen = signals.onerror = resolve));
  return {
    async call(name, input) {
      try {
        const response = await fetch(`call/${name}`, { method: 'POST', body: pack(input) });
        if (!response.ok) return { ok: false, message: await response.text() };
        return unpack(new Uint8Array(await response.arrayBuffer())) as Reply;
      } catch {
        return { ok: false, message: HOST_GONE };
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
