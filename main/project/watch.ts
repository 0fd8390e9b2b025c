import { readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Call } from '../../playback/protocol/channel';
import { handle } from '../../playback/protocol/handlers';
import type { HostContext, OpenedGame, Service } from '../services/service';
import { printError } from '../terminal';

/** Editors save in several steps, so changes are passed on once there has been none for this long. */
const SETTLE_MS = 200;

/** Watches a game's folder for as long as the page asks, through `call`. */
export function watchService(
  context: HostContext,
  call: Call<{ game: string; on: boolean }, void>,
  depth: number,
  onChange: (game: OpenedGame, paths: string[]) => void,
): Service {
  const stops = new Map<string, () => void>();
  const setWatching = handle(call, ({ game: id, on }) => {
    stops.get(id)?.();
    stops.delete(id);
    if (!on) return;
    const game = context.game(id);
    const { path, files, isInZip } = game.project;
    if (isInZip) return;
    const changed = (paths: string[]): void => {
      files.forget();
      onChange(game, paths);
    };
    stops.set(id, watchFolders(statSync(path).isDirectory() ? path : dirname(path), changed, depth));
  });
  return { handlers: [setWatching], dispose: () => stops.forEach((stop) => stop()) };
}

/** A folder and `depth` levels of those in it: Node cannot watch a whole tree on every system. Paths use `/`. */
export function watchFolders(root: string, onChange: (paths: string[]) => void, depth = 1): () => void {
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

  function foldersFrom(folder: string, levels: number): string[] {
    const inside = (levels > 0 ? readdirSync(join(root, folder), { withFileTypes: true }) : []).filter(
      (entry) => entry.isDirectory() && !entry.name.startsWith('.') && entry.name !== 'node_modules',
    );
    return [folder, ...inside.flatMap(({ name }) => foldersFrom(posix.join(folder, name), levels - 1))];
  }

  function watchAll(): void {
    try {
      for (const folder of foldersFrom('', depth).filter((name) => !watchers.has(name))) {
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
