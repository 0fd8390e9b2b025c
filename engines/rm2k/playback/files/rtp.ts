import type { LcfEdition } from '../../../../formats/lcf';
import { countByLanguage, homeOf, stockFolder, stockFolderNames, type StockAsset } from '../../../../formats/rtp';
import { foldName, textCodec, type CodePage } from '../../../../formats/text';
import { findAssetIn } from './assets';
import { withoutExtension, type FileIndex } from '../../../../playback/files/file-index';

export type AssetName = readonly [folder: string, name: string];

export interface FoundAsset {
  readonly files: FileIndex;
  readonly path: string;
}

/** The code pages of the RTPs whose names are not ASCII. */
const STOCK_CODE_PAGES: CodePage[] = [932, 949, 950];

/** How many of an RTP's files bear the names of each language. */
export function languagesOf(rtp: FileIndex, edition: LcfEdition): number[] {
  const names = stockFolderNames(edition).flatMap((folder) =>
    rtp.fileNames(folder).map((file): AssetName => [folder, withoutExtension(file)]),
  );
  return countByLanguage(edition, names);
}

export interface RtpUser {
  readonly edition: LcfEdition;
  readonly codePage: CodePage;
  /** Some of the assets that the game names, which show the language of the RTP it was made with. */
  assetNames(): AssetName[];
}

/** Finds a game's stock assets in RTPs of any language. */
export class RtpFinder {
  private readonly rtpLanguages = new Map<string, number[]>();
  private gameNames?: AssetName[];

  constructor(
    private readonly rtps: readonly FileIndex[],
    private readonly game: RtpUser,
  ) {}

  find(givenFolder: string, givenName: string): FoundAsset | undefined {
    const [folder, name] = homeOf(givenFolder, givenName);
    const { edition } = this.game;
    // The editions share much of their art, so the other one's table is worth a try.
    for (const table of [edition, edition === 2000 ? 2003 : 2000] as const) {
      for (const [index, files] of this.rtps.entries()) {
        for (const alias of [...this.translations(table, index, folder, name), name]) {
          const path = findAssetIn(files, folder, alias);
          if (path !== undefined) return { files, path };
        }
      }
    }
    return undefined;
  }

  /** The asset's names, those in the RTP's own language first. */
  private translations(table: LcfEdition, rtp: number, folder: string, name: string): string[] {
    const asset = this.identify(table, folder, name);
    if (!asset) return [];
    const key = `${table}/${rtp}`;
    const counts = this.rtpLanguages.get(key) ?? languagesOf(this.rtps[rtp], table);
    this.rtpLanguages.set(key, counts);
    const languages = [...asset.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
    return languages.map((language) => asset[language]).filter((alias) => alias !== '');
  }

  private identify(table: LcfEdition, folder: string, name: string): StockAsset | undefined {
    const { byName } = stockFolder(table, folder);
    const folded = foldName(name);
    const assets = byName.get(folded);
    if (!assets) return this.identifyMisread(byName, name);
    if (assets.length === 1) return assets[0];
    const counts = countByLanguage(table, (this.gameNames ??= this.game.assetNames()));
    const fit = (asset: StockAsset): number =>
      Math.max(...asset.map((alias, language) => (alias === folded ? (counts[language] ?? 0) : 0)));
    return assets.reduce((best, asset) => (fit(asset) > fit(best) ? asset : best));
  }

  /** A translated game keeps the bytes of its first language's names. */
  private identifyMisread(byName: ReadonlyMap<string, StockAsset[]>, name: string): StockAsset | undefined {
    const bytes = textCodec(this.game.codePage).encode(name);
    for (const codePage of STOCK_CODE_PAGES) {
      const assets = byName.get(foldName(textCodec(codePage).decode(bytes)));
      if (assets) return assets[0];
    }
    return undefined;
  }
}
