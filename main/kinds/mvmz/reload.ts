import { GuestFilesChanged, WatchGuestFiles } from '../../../playback/protocol/guest-debug';
import { watchService } from '../../project/watch';
import type { HostContext, Service } from '../../services/service';

/** As far as `www/img/pictures/Chapter/Scene`. */
const FOLDER_DEPTH = 5;
const RELOADED = /(?:^|\/)(data\/[^/]+\.json|img\/.+\.(?:png_?|rpgmvp|webp|jpg)|js\/.+\.js)$/i;

/** In test play, tells the page which of its game's data files, images and scripts have changed. */
export function reloadService(context: HostContext): Service {
  return watchService(context, WatchGuestFiles, FOLDER_DEPTH, ({ id, project }, changed) => {
    const paths = changed.flatMap((path) => (project.files.findFile(path) && RELOADED.exec(path)?.[1]) || []);
    if (paths.length > 0) context.emit(GuestFilesChanged, { game: id, paths });
  });
}
