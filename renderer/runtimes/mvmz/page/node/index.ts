import { Buffer } from 'buffer';
import { EventEmitter } from 'events';
import path from 'path-browserify';
import { readRecord } from '../../../../../engines/mvmz/detect';
import type { GuestBoot } from '../../../../../playback/protocol/guest-page';
import { createCrypto } from './crypto';
import type { Disk } from './disk';
import { createFs } from './fs';
import type { NativeOutlets } from './native-modules';
import { createNw, type NwOptions } from './nw';
import { createOs, createProcess } from './process';
import { ModuleLoader } from './require';
import { createAssert, createQueryString, createUrl, createUtil, createZlib } from './small-modules';

export type NodeOutlets = NativeOutlets & Pick<NwOptions, 'quit' | 'fullScreen'>;

/** Gives the page the globals of NW.js, so that the game takes its desktop paths and saves to files. */
export function installNode(boot: GuestBoot, disk: Disk, outlets: NodeOutlets): void {
  const manifest = { window: {}, ...readRecord({ read: (file) => disk.find('read', file) }, 'package.json') };
  const nw = createNw({ ...outlets, manifest, testPlay: boot.testPlay });
  const process = createProcess({ page: boot.page, quit: outlets.quit });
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
    setImmediate: (task: () => void, ...args: unknown[]) => setTimeout(task, 0, ...args),
    clearImmediate: (id: number) => clearTimeout(id),
  });
  // MZ restarts on F5 through the extension API.
  const scope = window as { chrome?: object };
  Object.assign((scope.chrome ??= {}), { runtime: { reload: () => location.reload() } });
}
