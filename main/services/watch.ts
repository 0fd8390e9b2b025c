import { readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { FilesChanged, type ChangedFiles } from '../../playback/protocol/watch';
import type { EngineProject } from '../project';
import type { HostContext, Service } from './service';

/** Editors save in several steps, so changes are passed on once there has been none for this long. */
const SETTLE_MS = 200;

/** With `--test-play`, tells the page which of the open game's files have changed. */
export function watchService(context: Pick<HostContext, 'options' | 'emit'>): Service {
  let stop: (() => void) | undefined;
  return {
    gameOpened({ id, project }) {
      stop?.();
      stop = undefined;
      if (!context.options.testPlay || project.runs !== 'engine' || project.isInZip) return;
      const root = statSync(project.path).isDirectory() ? project.path : dirname(project.path);
      stop = watchFolders(root, (paths) => {
        project.files.forget();
        context.emit(FilesChanged, { game: id, ...classify(project, paths) });
      });
    },
    dispose: () => stop?.(),
  };
}

function classify(project: EngineProject, paths: string[]): Omit<ChangedFiles, 'game'> {
  const changed = new Set(paths.map((path) => path.toLowerCase()));
  const hasChanged = (resource: Parameters<EngineProject['dataPath']>[0]): boolean =>
    changed.has(project.dataPath(resource).toLowerCase());
  const numbers = new Set(paths.map((path) => Number(/\d+/.exec(posix.basename(path))?.[0])));
  return {
    maps: [...numbers].filter((id) => id > 0 && hasChanged({ kind: 'map', id })),
    folders: [...new Set(paths.map((path) => path.split('/')[0]))].filter((name) => project.files.list(name)),
    database: hasChanged({ kind: 'database' }),
  };
}

/** A folder and those directly in it: Node cannot watch a whole tree on every system. Paths use `/`. */
function watchFolders(root: string, onChange: (paths: string[]) => void): () => void {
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
      console.error(`koma: changes in ${root} may go unnoticed: ${(error as Error).message}`);
    }
  }

  watchAll();
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}
