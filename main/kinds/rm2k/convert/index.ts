import { buildFolder, writeUnder } from '../../../output/staged-folder';
import { dataFilesOf, mapIdsOnDisk, type Rm2kProject } from '../project';
import { SCHEMA_FOLDER, writeAsJson } from './to-json';
import { writeAsLcf } from './to-lcf';
import type { Conversion } from '../../kind';

const VERSION_CONTROL = /^\.(git|hg|svn)(\/|$)/;
const JSON_ONLY = new RegExp(`^([^/]+\\.koma|${SCHEMA_FOLDER}/\\w+\\.schema\\.json)$`, 'i');

/** Writes a game in its other form, with all its other files, to a new or empty folder. */
export async function convertGame(project: Rm2kProject, folder: string, to: string | undefined): Promise<Conversion> {
  const { path, data: source, options } = project;
  const form = source.format === 'json' ? 'lcf' : 'json';
  if (to !== undefined && to !== form) throw new Error(`${path} is already in the ${to.toUpperCase()} form.`);

  const data = new Set(dataFilesOf(project));
  const others = [...project.files.walk()].filter(
    (file) => !data.has(file) && !VERSION_CONTROL.test(file) && !JSON_ONLY.test(file),
  );
  return buildFolder({ folder, source: project.path }, async (staged) => {
    for (const file of others) await writeUnder(staged, file, project.files.read(file) as Uint8Array);
    let warnings: string[] = [];
    if (source.format === 'json')
      warnings = await writeAsLcf(project, source.entry, staged, options.encoding !== undefined);
    else await writeAsJson(project, staged);
    return { form, maps: mapIdsOnDisk(project).length, otherFiles: others.length, warnings };
  });
}
