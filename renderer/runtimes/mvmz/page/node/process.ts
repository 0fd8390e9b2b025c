import { EventEmitter } from 'events';

/** The NW.js that MV 1.6 and MZ ask for at least. */
const NW_VERSION = '0.48.4';
const NODE_VERSION = 'v14.12.0';
/** The game's disk is all there is, so its root is also the home, data and temporary folder. */
export const ROOT = '/';
const HOME_VARIABLES = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TEMP', 'TMP'];
const NS_PER_MS = 1e6;
const NS_PER_SECOND = 1e9;

/** The same made-up machine on every system: it matches the disk's `/` paths and tells nothing of the player's. */
export function createProcess(page: string): EventEmitter {
  const output = { write: (text: unknown): void => console.log(String(text)) };
  return Object.assign(new EventEmitter(), {
    title: 'nw',
    platform: 'linux',
    arch: 'x64',
    pid: 1,
    version: NODE_VERSION,
    // With `versions.node`, MZ's audio and effect libraries take their Node branch and crash.
    versions: {
      nw: NW_VERSION,
      'node-webkit': NW_VERSION,
      'nw-flavor': 'normal',
      chromium: /Chrome\/([\d.]+)/.exec(navigator.userAgent)?.[1] ?? '85.0.0.0',
    },
    mainModule: { filename: ROOT + page },
    execPath: `${ROOT}Game`,
    argv: [`${ROOT}Game`],
    execArgv: [],
    env: {
      ...Object.fromEntries(HOME_VARIABLES.map((name) => [name, ROOT])),
      USER: 'player',
      USERNAME: 'player',
      LANG: `${navigator.language.replace('-', '_')}.UTF-8`,
    },
    stdout: output,
    stderr: output,
    cwd: () => ROOT,
    chdir() {},
    nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => task(...args)),
    uptime: () => performance.now() / 1000,
    hrtime([seconds, nanoseconds] = [0, 0]) {
      const elapsed = Math.round(performance.now() * NS_PER_MS) - seconds * NS_PER_SECOND - nanoseconds;
      return [Math.floor(elapsed / NS_PER_SECOND), elapsed % NS_PER_SECOND];
    },
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
  });
}

export function createOs(): object {
  const memory = 4 * 2 ** 30;
  return {
    EOL: '\n',
    platform: () => 'linux',
    type: () => 'Linux',
    arch: () => 'x64',
    release: () => '5.0.0',
    endianness: () => 'LE',
    hostname: () => 'localhost',
    homedir: () => ROOT,
    tmpdir: () => ROOT,
    userInfo: () => ({ username: 'player', homedir: ROOT, uid: 0, gid: 0, shell: null }),
    cpus: () => [{ model: 'CPU', speed: 0, times: {} }],
    totalmem: () => memory,
    freemem: () => memory,
    uptime: () => performance.now() / 1000,
    networkInterfaces: () => ({}),
  };
}
