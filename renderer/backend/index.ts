import { BRIDGE_NAME, type Bridge } from '../../playback/protocol/bridge';
import type { Backend } from '../../playback/protocol/channel';
import { connectOverHttp } from './http-link';
import { linkedBackend } from './linked-backend';

/** Present only in Electron. */
export const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;

/** One page serves Electron, `--browser` and static web builds; this finds out which it is in. */
export async function connect(): Promise<Backend> {
  if (bridge) return linkedBackend('electron', bridge);
  if (document.querySelector('meta[name="koma-host"][content="web"]'))
    return (await import('../web')).createWebBackend();
  return linkedBackend('browser', await connectOverHttp());
}
