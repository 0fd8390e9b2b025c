import { CodedError, phrase, wordingOf } from '../../../../locale/phrase';
import type { RemoteGameSource } from '../content';
import { decodeMap } from '../content/data';
import type { Backend } from '../../../../playback/protocol/channel';
import type { Notice } from '../../../../playback/protocol/notices';
import { FilesChanged, type ChangedFiles } from '../protocol';
import type { Debugger } from './debugger';

export interface Reloading {
  debug: Debugger;
  source: RemoteGameSource;
  notice(notice: Notice): void;
  redraw(): void;
  /** States from before a map changed no longer fit it, so rewinding must not reach them. */
  forgetHistory(): void;
}

/** Takes up a game's files as they are saved. Returns a function that stops it. */
export function followChanges(backend: Backend, gameId: string, reloading: Reloading): () => void {
  let underWay = Promise.resolve();
  return backend.on(FilesChanged, (changed) => {
    // In order, so that an older version of a map never wins.
    if (changed.game === gameId) underWay = underWay.then(() => reload(changed, reloading));
  });
}

export async function reload(
  { maps, folders, database }: Omit<ChangedFiles, 'game'>,
  reloading: Reloading,
): Promise<void> {
  const { content } = reloading.debug.game;
  // They are loaded again when they are next drawn.
  const prefixes = folders.map((folder) => `${folder.toLowerCase()}/`);
  for (const key of content.images.keys()) {
    if (prefixes.some((prefix) => key.toLowerCase().startsWith(prefix))) content.images.delete(key);
  }
  reloading.redraw();
  for (const id of maps) if (content.maps.has(id)) await reloadMap(id, reloading);
  if (database)
    reloading.notice({
      kind: 'other',
      level: 'info',
      text: phrase('reload.database'),
    });
}

async function reloadMap(id: number, reloading: Reloading): Promise<void> {
  const { debug, source } = reloading;
  try {
    const file = await source.read({ kind: 'map', id });
    if (!file) throw new CodedError(phrase('reload.mapMissing', { id }));
    debug.edit.replaceMap(id, decodeMap(file, source.description), () => {
      reloading.forgetHistory();
      reloading.notice({ kind: 'other', level: 'info', text: phrase('reload.done', { file: file.name }) });
    });
  } catch (error) {
    reloading.notice({
      kind: 'game-warning',
      level: 'warning',
      text: phrase('reload.failed', { cause: wordingOf(error) }),
    });
  }
}
