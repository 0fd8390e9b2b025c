import { posix } from 'node:path';
import type { Rm2kProject } from '../project';

/** The ids of the map files that a game has, whether or not its tree lists them. */
export function mapIdsOnDisk(project: Rm2kProject): number[] {
  const pathOf = (id: number): string => project.dataPath({ kind: 'map', id });
  const ids = project.files.fileNames(posix.dirname(pathOf(1))).map((name) => Number(/^map(\d+)\./i.exec(name)?.[1]));
  return [...new Set(ids)]
    .filter((id) => id >= 0 && project.files.findFile(pathOf(id)) !== undefined)
    .sort((a, b) => a - b);
}

/** The paths of the database, the tree and the maps, as the disk spells them. */
export function dataFilesOf(project: Rm2kProject): string[] {
  const maps = mapIdsOnDisk(project).map((id) => project.dataPath({ kind: 'map', id }));
  return [project.dataPath({ kind: 'database' }), project.dataPath({ kind: 'tree' }), ...maps].flatMap(
    (path) => project.files.findFile(path) ?? [],
  );
}
