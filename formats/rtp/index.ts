import type { LcfEdition } from '../lcf';
import { foldName } from '../text';
import { NAMES_2000 } from './names-2000';
import { NAMES_2003 } from './names-2003';

/** One stock asset's folded name in each language of its RTP; '' where a language lacks it. */
export type StockAsset = readonly string[];

export interface StockFolder {
  readonly assets: readonly StockAsset[];
  /** A name can mean different assets in different languages. */
  readonly byName: ReadonlyMap<string, StockAsset[]>;
}

const TABLES = { 2000: NAMES_2000, 2003: NAMES_2003 };
const parsed = new Map<string, StockFolder>();

export function stockFolderNames(edition: LcfEdition): string[] {
  return Object.keys(TABLES[edition]);
}

export function stockFolder(edition: LcfEdition, folder: string): StockFolder {
  const name = folder.toLowerCase();
  let found = parsed.get(edition + name);
  if (!found) {
    const lines = Object.hasOwn(TABLES[edition], name) ? TABLES[edition][name].trim().split('\n') : [];
    const assets = lines.map((line) => line.split('|').map(foldName));
    const byName = new Map<string, StockAsset[]>();
    for (const asset of assets) {
      for (const alias of new Set(asset)) if (alias) byName.set(alias, [...(byName.get(alias) ?? []), asset]);
    }
    parsed.set(edition + name, (found = { assets, byName }));
  }
  return found;
}

/** A name such as `..\System\x` stands for `x` in another folder. */
export function homeOf(folder: string, name: string): [folder: string, name: string] {
  const [, other, rest] = /^\.\.[/\\¥₩]+(\w+)[/\\¥₩]+(.+)$/.exec(name) ?? [];
  const known = [...stockFolderNames(2000), ...stockFolderNames(2003)];
  const home = other && known.find((each) => each.toLowerCase() === other.toLowerCase());
  return home ? [home, rest] : [folder, name];
}

/** Whether some RTP has an asset of this name. */
export function isStockName(givenFolder: string, givenName: string): boolean {
  const [folder, name] = homeOf(givenFolder, givenName);
  const folded = foldName(name);
  return stockFolder(2000, folder).byName.has(folded) || stockFolder(2003, folder).byName.has(folded);
}

/** For each language of an edition's RTP, how many of these assets go by their name in it. */
export function countByLanguage(
  edition: LcfEdition,
  names: Iterable<readonly [folder: string, name: string]>,
): number[] {
  const counts: number[] = [];
  for (const [folder, name] of names) {
    const folded = foldName(name);
    for (const asset of stockFolder(edition, folder).byName.get(folded) ?? []) {
      asset.forEach((alias, language) => (counts[language] = (counts[language] ?? 0) + Number(alias === folded)));
    }
  }
  return counts;
}
