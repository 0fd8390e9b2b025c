import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SingleGame } from '../../playback/protocol/launch';
import { WEB_GAME_FOLDER, WEB_MANIFEST_FILE } from '../../playback/protocol/web-build';
import type { EngineBuild, GuestBuild, WebManifest } from '../../playback/protocol/web-build';
import { mapIdsOnDisk } from '../kinds/rm2k/convert/data-files';
import { guestWebFiles } from '../sandbox/web-site';
import { writeUnder } from '../output/write-file';
import type { EngineProject, GuestProject, Project } from '../project';
import { builtPath } from './player-files';

export interface Site {
  readonly project: Project;
  readonly paths: readonly string[];
  readonly id: string;
  readonly revision: string;
  readonly singleGame: SingleGame;
}

/** A file host sends no policy, so the page brings its own. */
const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function engineBuild(project: EngineProject, files: readonly string[]): EngineBuild {
  const pathOf = (resource: Parameters<EngineProject['dataPath']>[0]): string =>
    project.files.findFile(project.dataPath(resource)) as string;
  return {
    runs: 'engine',
    // Players have no use for a warning about programs that are not there.
    description: { ...project.description, patches: [] },
    database: pathOf({ kind: 'database' }),
    tree: pathOf({ kind: 'tree' }),
    maps: Object.fromEntries(mapIdsOnDisk(project).map((id) => [id, pathOf({ kind: 'map', id })])),
    files,
  };
}

async function guestBuild(
  root: string,
  project: GuestProject,
  { id, paths }: Site,
  folder: string,
): Promise<GuestBuild> {
  const runtime = await readFile(builtPath(root, 'guest', 'runtime.js'));
  const page = project.files.findFile(project.layout.page) as string;
  const layout = { ...project.layout, page };
  for (const [path, bytes] of guestWebFiles({ files: project.files, layout }, id, paths, runtime)) {
    await writeUnder(join(folder, WEB_GAME_FOLDER), path, bytes);
  }
  return { runs: 'guest', engine: layout.engine, page, contentDir: layout.contentDir };
}

/** Turns a folder that holds the page and the game into a site that needs nothing of its server. */
export async function finishSite(root: string, site: Site, folder: string): Promise<void> {
  const { project, paths, id, revision, singleGame } = site;
  const game = project.runs === 'engine' ? engineBuild(project, paths) : await guestBuild(root, project, site, folder);
  await writeFile(
    join(folder, WEB_MANIFEST_FILE),
    JSON.stringify({ id, revision, singleGame, game } satisfies WebManifest),
  );

  const head = [
    `<title>${escapeHtml(singleGame.title)}</title>`,
    '<meta name="koma-host" content="web" />',
    `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`,
  ];
  const page = join(folder, 'index.html');
  await writeFile(
    page,
    (await readFile(page, 'utf8')).replace(/<title>[^<]*<\/title>/, () => head.join('\n    ')),
  );
  // GitHub Pages otherwise drops files whose names start with an underscore.
  await writeFile(join(folder, '.nojekyll'), '');
}
