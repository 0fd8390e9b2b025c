import type { MvmzWebBuild } from '../../../engines/mvmz/detect';
import { saveFormatOf } from '../../../engines/mvmz/save-format';
import { CloseGuest, OpenGuest } from '../../../playback/protocol/guest';
import { handle } from '../../../playback/protocol/handlers';
import { WEB_GAME_FOLDER, type WebManifest } from '../../../playback/protocol/web-build';
import { encodeUrlPath, joinPath } from '../../../playback/sandbox/paths';
import { savesIn } from '../../../playback/saves/transfer';
import { StorageOverlay } from '../../sandbox/storage-overlay';
import type { WebGame } from '../../web';

/** The game's own page keeps its `save` folder in `localStorage`. */
export function hostWebGame({ id, game }: WebManifest): WebGame {
  const { maker, page, contentDir } = game as MvmzWebBuild;
  const folder = joinPath(contentDir, 'save');
  // The game writes from another page, so each use starts from a fresh listing.
  const disk = (): StorageOverlay => new StorageOverlay(localStorage, id);
  return {
    handlers: [
      handle(OpenGuest, () => ({ url: `${WEB_GAME_FOLDER}/${encodeUrlPath(page)}` })),
      handle(CloseGuest, () => undefined),
    ],
    saves: {
      format: saveFormatOf(maker),
      list: () => savesIn(folder, disk()),
      write: ({ name, bytes }) => disk().write(joinPath(folder, name), bytes),
    },
  };
}
