import { joinPath } from '../../playback/sandbox/paths';
import type { GuestBuild } from '../../playback/protocol/web-build';
import { StorageOverlay } from '../sandbox/storage-overlay';
import type { SaveBox } from './save-transfer';

/** The `save` folder of an MV or MZ game, which its own page keeps in `localStorage`. */
export function guestSaves({ engine, contentDir }: GuestBuild, gameId: string): SaveBox {
  const folder = joinPath(contentDir, 'save');
  // The game writes from another page, so each use starts from a fresh listing.
  const disk = (): StorageOverlay => new StorageOverlay(localStorage, gameId);
  return {
    extension: engine === 'MV' ? '.rpgsave' : '.rmmzsave',
    list() {
      const files = disk();
      return (files.list(folder) ?? []).flatMap(({ name }) => {
        const path = joinPath(folder, name);
        const bytes = files.read(path);
        return bytes ? { name, bytes, modified: files.stat(path)?.mtimeMs ?? 0 } : [];
      });
    },
    // Plugins keep files of their own beside the saves, in forms that only they know.
    admit: (files) => [...files],
    write: ({ name, bytes }) => disk().write(joinPath(folder, name), bytes),
  };
}
