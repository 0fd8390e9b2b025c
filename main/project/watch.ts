import { readdirSync, watch, type FSWatcher } from 'node:fs';
import { join, posix } from 'node:path';
import { printError } from '../terminal';

/** Editors save in several steps, so changes are passed on once there has been none for this long. */
const SETTLE_MS = 200;

/** A folder and those directly in it: Node cannot watch a whole tree on every system. Paths use `/`. */
export function watchFolders(root: string, onChange: (paths: string[]) => void): () => void {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function note(folder: string, name: string | null): void {
    changed.add(posix.join(folder, name ?? ''));
    clearTimeout(timer);
    timer = setTimeout(settle, SETTLE_MS).unref();
  }

  function settle(): void {
    const paths = [...changed];
    changed.clear();
    // A folder that was replaced needs a new watcher.
    for (const path of paths) {
      watchers.get(path)?.close();
      watchers.delete(path);
    }
    watchAll();
    onChange(paths);
  }

  function watchAll(): void {
    try {
      const folders = readdirSync(root, { withFileTypes: true }).filter(
        (entry) => entry.isDirectory() && !entry.name.startsWith('.'),
      );
      for (const folder of ['', ...folders.map(({ name }) => name)].filter((name) => !watchers.has(name))) {
        const watcher = watch(join(root, folder), { persistent: false }, (_event, name) => note(folder, name));
        watchers.set(
          folder,
          watcher.on('error', () => watchers.delete(folder)),
        );
      }
    } catch (error) {
      printError(`changes in ${root} may go unnoticed: ${(error as Error).message}`);
    }
  }

  watchAll();
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}
