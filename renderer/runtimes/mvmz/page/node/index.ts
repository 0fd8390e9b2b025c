import { Buffer } from 'buffer';
import { EventEmitter } from 'events';
import path from 'path-browserify';
import { StringDecoder } from 'string_decoder';
import { readRecord } from '../../../../../engines/mvmz/detect';
import type { GuestBoot } from '../../../../../playback/protocol/guest-page';
import type { WindowRequests } from '../browser/window-requests';
import { Closing } from './closing';
import { createCrypto } from './crypto';
import type { Disk } from './disk';
import { createFs } from './fs';
import type { NativeOutlets } from './native-modules';
import { createNw } from './nw';
import { createOs, createProcess } from './process';
import { ModuleLoader } from './require';
import { createAssert, createQueryString, createStream, createUrl, createUtil, createZlib } from './small-modules';
import { createVm } from './vm';

export type NodeOutlets = NativeOutlets & WindowRequests;

/** Gives the page the globals of NW.js, so that the game takes its desktop paths and saves to files. */
export function installNode(boot: GuestBoot, disk: Disk, outlets: NodeOutlets): void {
  const manifest = { window: {}, ...readRecord({ read: (file) => disk.find('read', file) }, 'package.json') };
  const { width, height } = Object(manifest.window) as Record<string, unknown>;
  if (width && height) outlets.resizeTo(Number(width), Number(height));
  const [windowEvents, events] = [new EventEmitter(), createProcess(boot.page)];
  const closing = new Closing(windowEvents, events, outlets);
  if (boot.web) closing.followTab();
  const process = Object.assign(events, { exit: closing.quit });
  const nw = createNw({ ...outlets, manifest, windowEvents, closing, testPlay: boot.testPlay });
  const fs = createFs(disk);
  const builtIn = {
    fs,
    'fs/promises': fs.promises,
    path: Object.assign(path, { win32: path }),
    buffer: { Buffer },
    events: EventEmitter,
    process,
    os: createOs(),
    crypto: createCrypto(),
    zlib: createZlib(),
    stream: createStream(),
    string_decoder: { StringDecoder },
    vm: createVm(),
    util: createUtil(),
    url: createUrl(),
    querystring: createQueryString(),
    assert: createAssert(),
    'nw.gui': nw,
  };
  // NW.js resolves from the page's folder in some releases and from the app's root in others.
  const require = new ModuleLoader(disk, builtIn, outlets).requireFrom(boot.contentDir, '');
  const __dirname = `/${boot.contentDir}`;
  Object.assign(nw, { require, process, Buffer, global: window, __dirname });
  Object.assign(window, {
    require,
    process,
    nw,
    Buffer,
    global: window,
    __dirname,
    close: closing.close,
    setImmediate: (task: () => void, ...args: unknown[]) => setTimeout(task, 0, ...args),
    clearImmediate: (id: number) => clearTimeout(id),
  });
  // MZ restarts on F5 through the extension API.
  const scope = window as { chrome?: object };
  Object.assign((scope.chrome ??= {}), { runtime: { reload: () => location.reload() } });
}
