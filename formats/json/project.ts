import type { Database, MapData, MapTree } from '../lcf';
import { writeJsonDatabase, writeJsonMap, writeJsonTree } from './documents';
import { writeEntry, type ProjectSettings } from './entry';

// Paths count from the folder of the entry file, whose name is free as long as it ends in `.koma`.
export const ENTRY_FILE = 'game.koma';
export const DATABASE_FILE = 'data/database.json';
export const TREE_FILE = 'data/tree.json';

export function mapFile(id: number): string {
  return `data/Map${String(id).padStart(4, '0')}.json`;
}

export type DocumentKind = 'project' | 'database' | 'tree' | 'map';

export function schemaFile(kind: DocumentKind): string {
  return `${kind}.schema.json`;
}

export interface JsonProject {
  readonly settings: ProjectSettings;
  readonly database: Database;
  readonly tree: MapTree;
  readonly maps: Iterable<readonly [id: number, map: MapData]>;
}

/** Each file's path and text, one at a time. Given a `schemaFolder`, the files point editors at the schemas there. */
export function* writeProject(
  { settings, database, tree, maps }: JsonProject,
  schemaFolder?: string,
): Generator<[path: string, text: string]> {
  const schema = (kind: DocumentKind): string | undefined =>
    schemaFolder && `${kind === 'project' ? '' : '../'}${schemaFolder}/${schemaFile(kind)}`;
  yield [ENTRY_FILE, writeEntry(settings, schema('project'))];
  yield [DATABASE_FILE, writeJsonDatabase(database, settings, schema('database'))];
  yield [TREE_FILE, writeJsonTree(tree, settings, schema('tree'))];
  for (const [id, map] of maps) yield [mapFile(id), writeJsonMap(map, settings, schema('map'))];
}
