import { EventEmitter } from 'events';
import { codedError, type NodeError } from './errors';
import { createHttpClient } from './http';

export interface NativeOutlets {
  refused(power: string): void;
  openLink(url: string): void;
}

/** Functions whose honest answer is "no": Steam is not running, the achievement is not set. */
const QUESTION = /^(initAPI|is[A-Z]|has[A-Z]|restartAppIfNecessary)/;
/** How plugins open a web page through the shell of each system. */
const OPENS_LINK = /^(?:start|open|xdg-open|explorer)\s+(?:""\s+)?"?(https?:\/\/[^\s"]+)/;

/** What `require` returns for a module with native powers. Loading it is harmless, and using it does nothing. */
export function createNativeModule(name: string, power: string, outlets: NativeOutlets): unknown {
  const refuse = (): NodeError => {
    outlets.refused(power);
    return codedError('EPERM', `Koma does not allow games ${power}.`);
  };
  const failLater = (...args: unknown[]): unknown => failingHandle(refuse(), args.at(-1));
  const failNow = (): never => {
    throw refuse();
  };

  if (name === 'child_process') {
    return {
      exec(...args: unknown[]) {
        const url = OPENS_LINK.exec(String(args[0]))?.[1];
        if (!url) return failLater(...args);
        outlets.openLink(url);
        return inert(() => {});
      },
      execFile: failLater,
      spawn: () => failLater(),
      fork: () => failLater(),
      execSync: failNow,
      execFileSync: failNow,
      spawnSync: () => ({ error: refuse(), status: null, stdout: '', stderr: '' }),
    };
  }
  if (name === 'dns') return inert(refuse, { lookup: failLater, resolve: failLater, resolve4: failLater });
  if (name === 'http' || name === 'https') {
    return inert(() => outlets.refused('raw network access'), createHttpClient(`${name}:`));
  }
  if (name === 'net' || name === 'tls') {
    // Their last argument hears of success only.
    const connect = (): unknown => failLater();
    return inert(refuse, { connect, createConnection: connect });
  }
  if (name === 'electron') return inert(refuse, { shell: { openExternal: outlets.openLink } });
  // Greenworks returns whether Steam is there; the others return a client.
  return inert(refuse, /greenworks/i.test(name) ? { init: () => !refuse() } : {});
}

/** A child process or a request that fails once the script has had time to listen. */
function failingHandle(error: NodeError, done: unknown): unknown {
  const events = new EventEmitter();
  const handle: unknown = inert(() => {}, { on: listen, once: listen, addListener: listen });
  function listen(name: string, listener: () => void): unknown {
    events.on(name, listener);
    return handle;
  }
  setTimeout(() => {
    if (typeof done === 'function') done(error, '', '');
    else if (events.listenerCount('error') > 0) events.emit('error', error);
  });
  return handle;
}

/** Has every member, and each can be called or constructed to no effect. */
function inert(onUse: () => void, members: Record<PropertyKey, unknown> = {}, name = ''): unknown {
  const target = function (): void {};
  return new Proxy(target, {
    get(_target, key) {
      if (Object.hasOwn(members, key)) return members[key];
      if (key === 'then') return undefined;
      if (key === Symbol.toPrimitive || key === 'toString' || key === 'toJSON') return () => '';
      if (key === 'prototype' || typeof key === 'symbol') return Reflect.get(target, key);
      return inert(onUse, {}, key);
    },
    set: (_target, key, value) => Reflect.set(members, key, value),
    apply() {
      onUse();
      return QUESTION.test(name) ? false : inertResult(onUse);
    },
    construct: () => inert(onUse) as object,
  });
}

/** A call may be taken to return a promise, so its result is one too, of a stub that is not. */
function inertResult(onUse: () => void): unknown {
  const settled = Promise.resolve(inert(onUse));
  return inert(onUse, { then: settled.then.bind(settled), finally: settled.finally.bind(settled) });
}
