import type { Backend, Reply } from '../../playback/protocol/channel';
import { valueOf } from '../../playback/protocol/handlers';

/** A way to reach a host in another process. */
export interface Link {
  call(name: string, input: unknown): Promise<Reply>;
  listen(listener: (name: string, payload: unknown) => void): void;
}

export function linkedBackend(kind: Backend['kind'], link: Link): Backend {
  const signals = new EventTarget();
  link.listen((name, detail) => signals.dispatchEvent(new CustomEvent(name, { detail })));
  return {
    kind,
    call: async ({ name }, input) => valueOf(await link.call(name, input)),
    on({ name }, listener) {
      const relay = (event: Event): void => listener((event as CustomEvent).detail);
      signals.addEventListener(name, relay);
      return () => signals.removeEventListener(name, relay);
    },
  };
}
