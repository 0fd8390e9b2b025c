import type { Content, Need } from '../../state/content';
import { isFon, readFon } from '../../../../formats/font/fon';
import { usableFont } from '../../../../formats/font/glyph';
import { EXFONT, FONT_FOLDER, GAME_ROOT } from '../files/assets';
import { AssetNotices, type Notify } from './asset-notices';
import { runLater } from './jobs';
import { bytesJob, contentJob, imageJob, needJob, type FontReader } from './loading';
import type { GameFile, RemoteGameSource, Resource } from './source';

export interface RemoteContent {
  readonly content: Content;
  /** Rejects, naming the file, when a map is missing or damaged. */
  supply(need: Need): Promise<void>;
  /** Never rejects, and may be asked again while it is under way. */
  supplyImage(folder: string, name: string): Promise<void>;
  /** A sound, piece of music or movie. Undefined, after a notice, if it cannot be had. */
  readAsset(folder: string, name: string): Promise<Uint8Array | undefined>;
}

/** `loadContent` for a page, which has to wait for its files. */
export async function loadRemoteContent(source: RemoteGameSource, notify: Notify): Promise<RemoteContent> {
  const { description } = source;
  const notices = new AssetNotices(description, notify);
  // The reader of outline fonts is large, and few games bring one.
  let readFont: FontReader = (bytes, codePage) => usableFont(() => readFon(bytes, codePage));
  // A game may have hundreds of these, so they are all asked for at once. A failure is reported when its turn comes.
  const early = new Map(
    description.scriptFiles?.map((name) => [name, source.read({ kind: 'asset', folder: GAME_ROOT, name })]),
  );
  void Promise.allSettled(early.values());
  async function read(resource: Resource): Promise<GameFile | undefined> {
    const asked = resource.kind === 'asset' && resource.folder === GAME_ROOT ? early.get(resource.name) : undefined;
    const file = await (asked ?? source.read(resource));
    const isFont = resource.kind === 'asset' && resource.folder === FONT_FOLDER && resource.name !== EXFONT;
    if (file && isFont && !isFon(file.bytes)) ({ readFont } = await import('../../../../formats/font'));
    return file;
  }
  const readAnyFont: FontReader = (bytes, codePage) => readFont(bytes, codePage);
  const withFonts = { description, read };
  const content = await runLater(contentJob(description, notices, notify, readAnyFont), withFonts);
  const underWay = new Map<string, Promise<void>>();
  return {
    content,
    supply: (need) => runLater(needJob(content, need, description, notices, readAnyFont), withFonts),
    supplyImage(folder, name) {
      const key = `${folder}/${name}`;
      const loading =
        underWay.get(key) ??
        runLater(imageJob(content, folder, name, notices, readAnyFont), withFonts).finally(() => underWay.delete(key));
      underWay.set(key, loading);
      return loading;
    },
    readAsset: (folder, name) => runLater(bytesJob(folder, name, notices), source),
  };
}
