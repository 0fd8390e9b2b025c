import { CodedError, phrase, translate, wordingOf, type Wording } from '../../../../locale/phrase';
import type { GameFile, RemoteGameSource } from '../content';
import { decodeDatabase, decodeMap, decodeTree } from '../content/data';
import type { RemoteContent } from '../content/remote';
import type { Backend } from '../../../../playback/protocol/channel';
import type { Notice } from '../../../../playback/protocol/notices';
import { FilesChanged, WatchFiles, type ChangedFiles } from '../protocol';
import type { DataResource } from '../timeline/fingerprint';
import type { Debugger } from './debugger';

/** How long a game waits before it asks again for a map that could not be read. */
const RETRY_MS = 300;

export interface Reloading {
  debug: Debugger;
  source: RemoteGameSource;
  /** For a file that is only checked, so that the game's fingerprint stays that of what it plays. */
  plainSource: RemoteGameSource;
  notice(notice: Notice): void;
  redraw(): void;
  /** States from before a map changed no longer fit it, so rewinding must not reach them. */
  forgetHistory(): void;
}

/** Takes up a game's files as they are saved. Returns a function that stops it. */
export function followChanges(backend: Backend, game: string, reloading: Reloading): () => void {
  const watch = (on: boolean): void => {
    if (backend.hasDisk) backend.call(WatchFiles, { game, on }).catch(() => undefined);
  };
  let underWay = Promise.resolve();
  const stopListening = backend.on(FilesChanged, (changed) => {
    // In order, so that an older version of a map never wins.
    if (changed.game === game) underWay = underWay.then(() => reload(changed, reloading));
  });
  watch(true);
  return () => {
    stopListening();
    watch(false);
  };
}

/** In test play, a map that cannot be read is named once, and the game waits for it instead of ending. */
export function waitingForFixes(
  supply: RemoteContent['supply'],
  isTestPlay: () => boolean,
  notice: Reloading['notice'],
): RemoteContent['supply'] {
  let told = '';
  return async (need) => {
    try {
      await supply(need);
      told = '';
    } catch (error) {
      if (!isTestPlay()) throw error;
      const text = phrase('reload.waiting', { cause: wordingOf(error) });
      if (told !== translate(text, 'en')) notice({ kind: 'other', level: 'warning', text });
      told = translate(text, 'en');
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  };
}

export async function reload(changed: Omit<ChangedFiles, 'game'>, reloading: Reloading): Promise<void> {
  const { debug, source, plainSource } = reloading;
  const { content } = debug.game;
  const { description } = source;
  const tell = (text: Wording): void => reloading.notice({ kind: 'other', level: 'info', text });
  const refuse = (cause: Wording): void =>
    reloading.notice({ kind: 'other', level: 'warning', text: phrase('reload.failed', { cause }) });
  const taken = (file: GameFile) => (): void => {
    reloading.forgetHistory();
    tell(phrase('reload.done', { file: file.name }));
  };
  async function take(from: RemoteGameSource, resource: DataResource, use: (file: GameFile) => void): Promise<void> {
    try {
      const file = await from.read(resource);
      if (!file) throw new CodedError(phrase('game.dataMissing', { kind: resource.kind }));
      use(file);
    } catch (error) {
      refuse(wordingOf(error));
    }
  }

  // They are loaded again when they are next drawn.
  const prefixes = changed.folders.map((folder) => `${folder.toLowerCase()}/`);
  for (const key of content.images.keys()) {
    if (prefixes.some((prefix) => key.toLowerCase().startsWith(prefix))) content.images.delete(key);
  }
  reloading.redraw();
  if (changed.tree)
    await take(source, { kind: 'tree' }, (file) => debug.edit.replaceTree(decodeTree(file, description), taken(file)));
  for (const id of changed.maps)
    await take(source, { kind: 'map', id }, (file) =>
      debug.edit.replaceMap(id, decodeMap(file, description), taken(file)),
    );
  if (changed.database) {
    await take(plainSource, { kind: 'database' }, (file) => {
      decodeDatabase(file, description);
      tell(phrase('reload.database'));
    });
  }
  if (changed.settings?.mistake) refuse(changed.settings.mistake);
  else if (changed.settings) tell(phrase('reload.reopen', { file: changed.settings.file }));
}
