import { messageOf } from '../../locale/phrase';
import { handle } from '../../playback/protocol/handlers';
import {
  AddFolder,
  AddPlayTime,
  ForgetGame,
  ListGames,
  ScanProgress,
  StopScan,
  type LibraryGame,
} from '../../playback/protocol/shell';
import { settingsFor } from '../../playback/settings';
import type { OpenOptions, Project } from '../project';
import { bytesResponse, textResponse } from '../services/responses';
import type { HostContext, Service } from '../services/service';
import { printLog } from '../terminal';
import type { LibraryFile } from './library-file';
import { Covers } from './covers';
import { COVERS_ROUTE, type Library } from './library';

export function libraryService(context: HostContext, libraryFile: LibraryFile, library: Library): Service {
  const covers = new Covers(context.userDir);
  /** As last listed: covers are served for these alone. */
  let listed: LibraryGame[] = [];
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
  const remember = (project: Project): void => {
    try {
      library.remember(project, Date.now());
    } catch (error) {
      // The game plays all the same; the player hears of it when play time is first stored.
      printLog(`${project.path} was not added to the library: ${messageOf(error)}`);
    }
  };
  return {
    handlers: [
      handle(ListGames, async () => (listed = await library.list())),
      handle(AddFolder, (folder) => library.addFolder(folder, (state) => context.emit(ScanProgress, state))),
      handle(StopScan, () => library.stopScan()),
      handle(AddPlayTime, ({ path, seconds }) => libraryFile.addPlayTime(path, seconds, Date.now())),
      handle(ForgetGame, (path) => {
        const { id } = library.entryAt(path);
        libraryFile.remove(path);
        return covers.forget(id);
      }),
    ],
    routes: [{ prefix: COVERS_ROUTE, respond: respondWithCover }],
    gameOpened({ id, project }) {
      void covers.forget(id);
      // After the answer has gone, so that the page need not wait for the disk.
      setImmediate(remember, project);
    },
    dispose: () => library.stopScan(),
  };
}
