import type { Reply } from './channel';

export const CALL_CHANNEL = 'koma:call';
export const SIGNAL_CHANNEL = 'koma:signal';
export const BRIDGE_NAME = 'komaBridge';

/** A way to reach a host in another process. */
export interface HostLink {
  call(name: string, input: unknown): Promise<Reply>;
  listen(listener: (name: string, payload: unknown) => void): void;
}

/** All that Electron's preload gives the page. */
export interface Bridge extends HostLink {
  /** The path of a dropped `File`. */
  pathOf(file: object): string;
}
