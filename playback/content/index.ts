import type { Content, Need } from '../../engine/state/content';
import { AssetNotices, type Notify } from './asset-notices';
import { runLater, runNow } from './jobs';
import { bytesJob, contentJob, imageJob, needJob } from './loading';
import type { GameSource, RemoteGameSource } from './source';

export { decodeDatabase, decodeMap, decodeTree } from './data';
export type * from './source';

/** A game's `Content`, and the means to add to it what `step` and `draw` ask for. */
export interface LoadedContent {
  readonly content: Content;
  /** Throws, naming the file, when a map is missing or damaged. */
  supply(need: Need): void;
  supplyImage(folder: string, name: string): void;
}

export interface RemoteContent {
  readonly content: Content;
  /** Rejects, naming the file, when a map is missing or damaged. */
  supply(need: Need): Promise<void>;
  /** Never rejects, and may be asked again while it is under way. */
  supplyImage(folder: string, name: string): Promise<void>;
  /** A sound, piece of music or movie. Undefined, after a notice, if it cannot be had. */
  readAsset(folder: string, name: string): Promise<Uint8Array | undefined>;
}

/** `notify` hears once of each missing or damaged asset, and of each patch that the game wants. */
export function loadContent(source: GameSource, notify: Notify = () => undefined): LoadedContent {
  const { description } = source;
  const notices = new AssetNotices(description.edition.engine, notify);
  const content = runNow(contentJob(description, notices, notify), source);
  return {
    content,
    supply: (need) => runNow(needJob(content, need, description, notices), source),
    supplyImage: (folder, name) => runNow(imageJob(content, folder, name, notices), source),
  };
}

export async function loadRemoteContent(source: RemoteGameSource, notify: Notify): Promise<RemoteContent> {
  const { description } = source;
  const notices = new AssetNotices(description.edition.engine, notify);
  const content = await runLater(contentJob(description, notices, notify), source);
  const underWay = new Map<string, Promise<void>>();
  return {
    content,
    supply: (need) => runLater(needJob(content, need, description, notices), source),
    supplyImage(folder, name) {
      const key = `${folder}/${name}`;
      const loading =
        underWay.get(key) ??
        runLater(imageJob(content, folder, name, notices), source).finally(() => underWay.delete(key));
      underWay.set(key, loading);
      return loading;
    },
    readAsset: (folder, name) => runLater(bytesJob(folder, name, notices), source),
  };
}
