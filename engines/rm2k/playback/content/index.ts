import type { Content, Need } from '../../state/content';
import { readFont } from '../../../../formats/font';
import { AssetNotices, type Notify } from './asset-notices';
import { runNow } from './jobs';
import { contentJob, imageJob, needJob } from './loading';
import type { GameSource } from './source';

export { decodeDatabase, decodeMap, decodeTree } from './data';
export type * from './source';

/** A game's `Content`, and the means to add to it what `step` and `draw` ask for. */
export interface LoadedContent {
  readonly content: Content;
  /** Throws, naming the file, when a map is missing or damaged. */
  supply(need: Need): void;
  supplyImage(folder: string, name: string): void;
}

/** `notify` hears once of each missing or damaged asset, and of each patch that the game wants. */
export function loadContent(source: GameSource, notify: Notify = () => undefined): LoadedContent {
  const { description } = source;
  const notices = new AssetNotices(description, notify);
  const content = runNow(contentJob(description, notices, notify, readFont), source);
  return {
    content,
    supply: (need) => runNow(needJob(content, need, description, notices, readFont), source),
    supplyImage: (folder, name) => runNow(imageJob(content, folder, name, notices, readFont), source),
  };
}
