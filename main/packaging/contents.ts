import { posix } from 'node:path';
import { EXFONT, FONT_FOLDER, findAssetIn, type FileIndex } from '../../playback/files';
import { check, surveyGame } from '../check';
import { unusedAssets, usedAssets, type UsedAsset } from '../check/asset-rules';
import { count, tally } from '../check/report';
import type { EngineProject, Project } from '../project';
import { reasonToExclude } from './exclusions';
import type { PackageOptions } from './options';

/** What goes into a build of a game, and what does not. */
export interface Contents {
  /** How to read each file, by its path in the build's copy of the game. */
  readonly files: Map<string, () => Uint8Array>;
  /** How many files were left out for each reason. */
  readonly excluded: Map<string, number>;
  readonly pruned: readonly string[];
  /** The licence and credit files of the RTPs that were drawn on. */
  readonly rtpNotices: string[];
  readonly notes: string[];
}

const RTP_NOTICE_FILE = /^(authors|copying|credits|licen[cs]e|eula)(\.(md|txt))?$/i;
const NAMES_SHOWN = 3;

export function chooseContents(project: Project, { prune, includeRtp }: PackageOptions): Contents {
  const survey = surveyGame(project);
  const findings = check(survey);
  const unreadable = findings.find(({ kind }) => kind === 'unreadable-file');
  // An old download may hold a damaged map that nobody reaches, but in a JSON project this is a slip of the hand.
  if (unreadable && project.runs === 'engine' && project.description.format === 'json')
    throw new Error(unreadable.message);

  const used = usedAssets(survey);
  const named = new Set(used.flatMap(({ match }) => (match.kind === 'game' ? match.paths : [])));
  const unused = new Set(prune ? unusedAssets(survey, used) : []);
  const contents: Contents = {
    files: new Map(),
    excluded: new Map(),
    pruned: [...unused].sort(),
    rtpNotices: [],
    notes: [],
  };
  for (const path of [...project.files.walk()].sort()) {
    const reason = named.has(path) || unused.has(path) ? undefined : reasonToExclude(path);
    if (reason) contents.excluded.set(reason, (contents.excluded.get(reason) ?? 0) + 1);
    else if (!unused.has(path)) contents.files.set(path, () => project.files.read(path) as Uint8Array);
  }
  if (project.runs === 'engine') {
    addProgramExFont(project, contents);
    addStockAssets(project, used, includeRtp ?? false, contents);
  }
  const { error } = tally(findings);
  if (prune && unreadable)
    contents.notes.push(`Nothing was pruned, since a file could not be read: ${unreadable.message}`);
  if (error > 0) contents.notes.push(`koma check finds ${count(error, 'error')} in this game.`);
  return contents;
}

/** The symbols may live in RPG_RT.exe, which stays behind. */
function addProgramExFont(project: EngineProject, { files }: Contents): void {
  if (findAssetIn(project.files, FONT_FOLDER, EXFONT) !== undefined) return;
  const symbols = project.read({ kind: 'asset', folder: FONT_FOLDER, name: EXFONT });
  if (symbols) files.set(`${EXFONT}.png`, () => symbols.bytes);
}

function describeSome(assets: readonly UsedAsset[]): string {
  const names = assets.slice(0, NAMES_SHOWN).map(({ use }) => `${use.folder}/${use.name}`);
  return `${count(assets.length, 'RTP file')} (${names.join(', ')}${assets.length > NAMES_SHOWN ? ', …' : ''})`;
}

/** They are copied under the names that the game uses, so the build needs no RTP and no translation. */
function addStockAssets(
  project: EngineProject,
  used: readonly UsedAsset[],
  isAsked: boolean,
  contents: Contents,
): void {
  const stock = used.filter(({ match }) => match.kind === 'stock');
  const needed = stock.filter(({ places }) => places.length > 0);
  if (!isAsked) {
    if (needed.length > 0)
      contents.notes.push(
        `The game names ${describeSome(needed)} that the build lacks; --rtp DIR or --with-rtp copies them in.`,
      );
    return;
  }
  const sources = new Set<FileIndex>();
  const added = new Set<string>();
  for (const { use } of stock) {
    const found = project.findAsset(use.folder, use.name);
    if (!found) continue;
    // Into the game's own folder, however that is spelt.
    const folder = project.files.resolve(use.folder) ?? use.folder;
    const path = posix.join(folder, use.name.replaceAll('\\', '/') + posix.extname(found.path));
    if (added.has(path.toLowerCase())) continue;
    added.add(path.toLowerCase());
    sources.add(found.files);
    contents.files.set(path, () => found.files.read(found.path) as Uint8Array);
  }
  if (added.size === 0 && needed.length > 0) {
    throw new Error(`No RTP that holds any of the game's ${describeSome(needed)} was found; give one with --rtp DIR.`);
  }
  for (const rtp of sources) {
    const names = rtp.fileNames().filter((name) => RTP_NOTICE_FILE.test(name));
    contents.rtpNotices.push(...names.map((name) => new TextDecoder().decode(rtp.read(name))));
  }
  if (added.size > 0) {
    contents.notes.push(
      `Copied in ${count(added.size, 'RTP file')}. They are not yours or Koma's: the official RTP may be shipped only by owners of ` +
        'that RPG Maker, and a free replacement only with its credits. Read its licence before you publish.',
    );
  }
  const lacking = needed.filter(({ match }) => match.kind === 'stock' && !match.isAtHand);
  if (lacking.length > 0) contents.notes.push(`The RTP lacks ${describeSome(lacking)} that the game names.`);
}
