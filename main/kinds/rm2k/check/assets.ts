import { posix } from 'node:path';
import { readMusicLink } from '../../../../formats/audio';
import { namingFile } from '../../../../formats/binary';
import { decodeImage } from '../../../../formats/images';
import { LIMITS } from '../../../../formats/limits';
import { isStockName } from '../../../../formats/rtp';
import { foldName } from '../../../../formats/text';
import { ASSET_FOLDERS, IMAGE_FOLDERS } from '../../../../engines/rm2k/playback/files/assets';
import { withoutExtension } from '../../../../playback/files';
import type { Rm2kProject } from '../project';
import type { AssetMatch, AssetUse } from '../../../check/survey';
import { findLinkTarget } from '../../../../engines/rm2k/playback/files/links';

const ASSET_FILE = /\.(bmp|png|xyz|opus|og[agv]|wav|midi?|mp3|flac|m4a|wma|webm|mp4|avi|mpe?g|wmv)$/i;
const LINK_FILE = /\.link(\.wav)?$/i;

/** Finds the files that a 2000/2003 or JSON game's names stand for. */
export class EngineAssets {
  readonly files: readonly string[];

  constructor(private readonly project: Rm2kProject) {
    this.files = ASSET_FOLDERS.flatMap((folder) => [...project.files.walk(folder)]).filter((path) =>
      ASSET_FILE.test(path),
    );
  }

  match({ folder, name, isPrefix }: AssetUse): AssetMatch {
    const written = `${folder}/${name.replace(/[\\¥₩]/g, '/')}`;
    if (isPrefix) {
      const paths = this.files.filter((path) => foldName(path).startsWith(foldName(written)));
      return paths.length > 0 ? { kind: 'game', paths, asWritten: true } : { kind: 'missing' };
    }
    const found = this.project.findAsset(folder, name);
    if (found?.origin === 'game') {
      const { path } = found;
      const asWritten = [path, withoutExtension(path)].includes(posix.join(folder, name));
      return { kind: 'game', paths: [path, ...this.linkTarget(path)], asWritten };
    }
    return found || isStockName(folder, name) ? { kind: 'stock', isAtHand: found !== undefined } : { kind: 'missing' };
  }

  checkImage(path: string): void {
    if (!IMAGE_FOLDERS.some((folder) => foldName(path).startsWith(foldName(`${folder}/`)))) return;
    const bytes = this.project.files.read(path, LIMITS.assetBytes) as Uint8Array;
    namingFile(path, () => decodeImage(bytes));
  }

  /** Ineluki's patch plays music through a small file that names the real one. */
  private linkTarget(path: string): string[] {
    const { files, description } = this.project;
    const link = LINK_FILE.test(path) ? readMusicLink(path, files.read(path) as Uint8Array) : undefined;
    const target = link && findLinkTarget(files, path, link, description.codePage);
    return target ? [target] : [];
  }
}
