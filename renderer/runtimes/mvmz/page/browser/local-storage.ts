import { readRecord } from '../../../../../engines/mvmz/detect';
import type { Disk } from '../node/disk';

export const LOCAL_STORAGE_FILE = 'koma-local-storage.json';
const VERSION = 1;

/**
 * Keeps `localStorage` in a file beside the game's saves, where some plugins put the saves themselves. It is then
 * backed up and exported with them, and survives a change of origin.
 */
export function createLocalStorage(disk: Disk): Storage {
  const stored = readRecord({ read: (path) => disk.find('read', path) }, LOCAL_STORAGE_FILE).items;
  const items = new Map<string, string>(Object.entries(stored ?? {}));
  let dirty = false;

  function changed(): void {
    if (dirty) return;
    dirty = true;
    queueMicrotask(() => {
      dirty = false;
      const json = JSON.stringify({ version: VERSION, items: Object.fromEntries(items) });
      disk.attempt({ op: 'write', path: LOCAL_STORAGE_FILE, bytes: new TextEncoder().encode(json) });
    });
  }

  const methods = {
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: unknown) => items.get(String(key)) ?? null,
    setItem(key: unknown, value: unknown): void {
      if (items.get(String(key)) === String(value)) return;
      items.set(String(key), String(value));
      changed();
    },
    removeItem(key: unknown): void {
      if (items.delete(String(key))) changed();
    },
    clear(): void {
      items.clear();
      changed();
    },
  };

  return new Proxy(Object.create(methods) as Storage, {
    get: (target, key) => (key === 'length' ? items.size : (Reflect.get(target, key) ?? items.get(String(key)))),
    has: (target, key) => key in target || items.has(String(key)),
    set: (_target, key, value) => (methods.setItem(key, value), true),
    deleteProperty: (_target, key) => (methods.removeItem(key), true),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_target, key) =>
      items.has(String(key))
        ? { value: items.get(String(key)), writable: true, enumerable: true, configurable: true }
        : undefined,
  });
}
