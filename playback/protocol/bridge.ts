import type { Reply } from './channel';

export const CALL_CHANNEL = 'koma:call';
export const SIGNAL_CHANNEL = 'koma:signal';
export const BRIDGE_NAME = 'komaBridge';

/** All that Electron's preload gives the page. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>;
  listen(listener: (name: string, payload: unknown) => void): void;
  /** The path of a dropped `File`. */
  pathOf(file: object): string;
}
