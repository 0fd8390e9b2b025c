import { jsonSchemas, writeProject, type JsonProject } from '../../../../formats/json';
import type { MapData } from '../../../../formats/lcf';
import { decodeDatabase, decodeMap, decodeTree } from '../../../../engines/rm2k/playback/content';
import { writeUnder } from '../../../output/staged-folder';
import { mapIdsOnDisk, type Rm2kProject } from '../project';
import { iniOf } from '../project/describe';

export const SCHEMA_FOLDER = 'schema';

/** The project's files, and the schemas that they point editors at. */
export async function writeJsonProject(project: JsonProject, folder: string): Promise<void> {
  for (const [path, text] of writeProject(project, SCHEMA_FOLDER)) await writeUnder(folder, path, text);
  for (const [name, text] of jsonSchemas()) await writeUnder(folder, `${SCHEMA_FOLDER}/${name}`, text);
}

export async function writeAsJson(project: Rm2kProject, folder: string): Promise<void> {
  const { description } = project;
  const { scheduler, edition, codePage, patches } = description;
  function* maps(): Generator<[number, MapData]> {
    for (const id of mapIdsOnDisk(project))
      yield [id, decodeMap(project.readData({ kind: 'map', id }), description, true)];
  }
  // Not the description's title, which falls back on the folder's name.
  const title = iniOf(project.files, 'RPG_RT.ini', codePage).get('RPG_RT', 'GameTitle') ?? '';
  const database = decodeDatabase(project.readData({ kind: 'database' }), description, true);
  const tree = decodeTree(project.readData({ kind: 'tree' }), description, true);
  await writeJsonProject(
    { settings: { title, scheduler, edition, codePage, patches }, database, tree, maps: maps() },
    folder,
  );
}
