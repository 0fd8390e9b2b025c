import { posix } from 'node:path';
import { FilesChanged, WatchFiles, type ChangedFiles } from '../../../engines/rm2k/playback/protocol';
import type { DataResource } from '../../../engines/rm2k/playback/timeline/fingerprint';
import { wordingOf } from '../../../locale/phrase';
import { watchService } from '../../project/watch';
import type { HostContext, Service } from '../../services/service';
import { asRm2k, type Rm2kProject } from './project';
import { describeJson } from './project/describe';

/** In test play, tells the page which of its game's files have changed. */
export function reloadService(context: HostContext): Service {
  return watchService(context, WatchFiles, 1, ({ id, project }, paths) =>
    context.emit(FilesChanged, { game: id, ...classify(asRm2k(project), paths) }),
  );
}

function classify(project: Rm2kProject, paths: string[]): Omit<ChangedFiles, 'game'> {
  const changed = new Set(paths.map((path) => path.toLowerCase()));
  const hasChanged = (resource: DataResource): boolean => changed.has(project.dataPath(resource).toLowerCase());
  const numbers = new Set(paths.map((path) => Number(/\d+/.exec(posix.basename(path))?.[0])));
  const { data } = project;
  return {
    maps: [...numbers].filter((id) => id > 0 && hasChanged({ kind: 'map', id })),
    folders: [...new Set(paths.map((path) => path.split('/')[0]))].filter((name) => project.files.list(name)),
    database: hasChanged({ kind: 'database' }),
    tree: hasChanged({ kind: 'tree' }),
    ...(data.format === 'json' && changed.has(data.entry.toLowerCase()) && { settings: check(project, data.entry) }),
  };
}

function check(project: Rm2kProject, file: string): ChangedFiles['settings'] {
  try {
    describeJson(project, file, project.options);
    return { file };
  } catch (error) {
    return { file, mistake: wordingOf(error) };
  }
}
