import { messageOf } from '../../locale/phrase';
import { handle } from '../../playback/protocol/handlers';
import * as shell from '../../playback/protocol/shell';
import { settingsFor } from '../../playback/settings';
import type { OpenOptions } from '../project';
import { bytesResponse, textResponse } from '../services/responses';
import type { HostContext, OpenedGame, Service } from '../services/service';
import { printLog } from '../terminal';
import { Covers } from './covers';
import { COVERS_ROUTE, type Library } from './library';
import type { Entry } from './library-file';

export function libraryService(context: HostContext, library: Library): Service {
  const covers = new Covers(context.userDir);
  /** As last listed: covers are served for these alone. */
  let listed: Entry[] = [];
  /** Paths at which a game has just been opened for the first time. */
  const newPlaces = new Set<string>();
  const optionsFor = (id: string): OpenOptions => ({
    userDir: context.userDir,
    rtp: context.options.rtp,
    encoding: settingsFor(context.settings.read(), id).encoding,
  });
  const respondWithCover = async (id: string): Promise<Response> => {
    const game = listed.find((each) => each.id === id);
    const cover = game && (await covers.coverOf(game, () => optionsFor(id)));
    return cover ? bytesResponse(cover, 'image/png') : textResponse(404, 'This game has no cover.');
  };
  const remember = (game: OpenedGame): void => {
    try {
      library.remember(game, Date.now());
      if (game.isNewHere) newPlaces.add(game.path);
    } catch (error) {
      // The game plays all the same; the player hears of it when play time is first stored.
      printLog(`${game.path} was not added to the library: ${messageOf(error)}`);
    }
  };
  const choose = (path: string, choices: Partial<Entry>): void => {
    library.change(path, choices);
    library.secure(path);
  };
  return {
    handlers: [
      handle(shell.ListGames, () => library.list((listed = library.entries()))),
      handle(shell.AddFolder, (folder) =>
        library.addFolder(folder, (state) => context.emit(shell.ScanProgress, state)),
      ),
      handle(shell.StopScan, () => library.stopScan()),
      handle(shell.Rescan, () => library.rescan()),
      handle(shell.ListFolders, () => library.folders()),
      handle(shell.ForgetFolder, (folder) => library.forgetFolder(folder)),
      handle(shell.AddPlayTime, ({ path, seconds }) => library.addPlayTime(path, seconds, Date.now())),
      handle(shell.EditGame, ({ path, ...choices }) => choose(path, choices)),
      handle(shell.SetCover, ({ path, png }) => {
        const { id, ownCover } = library.entryAt(path);
        choose(path, { ownCover: png ? covers.keepOwn(id, png) : '' });
        return covers.dropOwn(ownCover);
      }),
      handle(shell.ForgetGame, async (path) => {
        const { id, ownCover } = library.entryAt(path);
        library.forget(path);
        await Promise.all([covers.forget(id), covers.dropOwn(ownCover)]);
      }),
      handle(shell.ListOtherSaves, (path) => (context.options.saveDir ? [] : library.otherSaves(path))),
      handle(shell.TakeSavesOffer, (path) =>
        newPlaces.delete(path) && !context.options.saveDir
          ? library.otherSaves(path).find(({ lastSaved }) => lastSaved > 0)
          : undefined,
      ),
      handle(shell.UseSaves, ({ path, id }) => library.useSaves(path, id)),
    ],
    routes: [{ prefix: COVERS_ROUTE, respond: respondWithCover }],
    gameOpened(game) {
      library.stopRescan();
      void covers.forget(game.id);
      // After the reply has gone, so that the page need not wait for the disk.
      setImmediate(remember, game);
    },
    dispose() {
      library.stopScan();
      library.stopRescan();
    },
  };
}
