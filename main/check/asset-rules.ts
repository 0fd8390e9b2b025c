import { FormatError } from '../../formats/binary';
import { allUses, isAssetUse, type AssetMatch, type AssetUse, type Findings, type Place, type Survey } from './survey';

export interface UsedAsset {
  readonly use: AssetUse;
  readonly match: AssetMatch;
  /** Empty when only dormant settings name it. */
  readonly places: readonly Place[];
}

/** The editors start every game with dozens of these, and makers delete the files of those they never use. */
const OFTEN_IDLE = new Set(['animation', 'chipset', 'tileset', 'enemy']);

function entriesInUse(survey: Survey): Set<string> {
  const entries = new Set<string>();
  for (const { use } of allUses(survey))
    if (!isAssetUse(use) && OFTEN_IDLE.has(use.to)) entries.add(`${use.to} ${use.id}`);
  return entries;
}

/** Each name that the game gives, once. */
export function usedAssets(survey: Survey): UsedAsset[] {
  const byName = new Map<string, UsedAsset & { places: Place[] }>();
  const inUse = entriesInUse(survey);
  for (const { use, place, owner } of allUses(survey)) {
    if (!isAssetUse(use)) continue;
    const key = `${use.folder}/${use.name}${use.isPrefix ? '*' : ''}`;
    let used = byName.get(key);
    if (!used) byName.set(key, (used = { use, match: survey.match(use), places: [] }));
    const isIdle = owner && OFTEN_IDLE.has(owner.to) && !inUse.has(`${owner.to} ${owner.id}`);
    if (!use.isDormant && !isIdle) used.places.push(place);
  }
  return [...byName.values()];
}

/** None when a file could not be read: it might name any of them. */
export function unusedAssets(survey: Survey, used: readonly UsedAsset[] = usedAssets(survey)): string[] {
  if (survey.findings.some(({ kind }) => kind === 'unreadable-file')) return [];
  const paths = new Set(used.flatMap(({ match }) => (match.kind === 'game' ? match.paths : [])));
  return survey.assetFiles.filter((path) => !paths.has(path) && !survey.mayBeAskedFor(path));
}

export function checkAssets(survey: Survey, findings: Findings): void {
  const used = usedAssets(survey);
  for (const { use, match, places } of used) {
    const name = `${use.folder}/${use.name}${use.isPrefix ? '…' : ''}`;
    for (const place of places) {
      if (match.kind === 'missing') findings.add('error', 'missing-asset', `${name} is missing`, place);
      else if (match.kind === 'game' && !match.asWritten) {
        findings.add('warning', 'windows-only-name', `${name} is spelt ${match.paths[0]} on disk`, place);
      }
    }
    if (match.kind === 'stock' && places.length > 0) {
      const message = match.isAtHand
        ? 'from the RTP: players need one too, unless you package with --with-rtp'
        : 'of the RTP that no RTP found here holds; --rtp DIR names another';
      findings.add('note', 'stock-asset', message, { file: name });
    }
  }
  checkImages(survey, used, findings);
  for (const path of unusedAssets(survey, used)) {
    findings.add('note', 'unused-asset', 'named nowhere, which koma package --prune leaves out', { file: path });
  }
}

function checkImages(survey: Survey, used: readonly UsedAsset[], findings: Findings): void {
  const paths = used.flatMap(({ match, places }) => (match.kind === 'game' && places.length > 0 ? match.paths : []));
  for (const file of new Set(paths)) {
    try {
      survey.checkImage?.(file);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      findings.add('error', 'damaged-image', error.message, { file });
    }
  }
}
