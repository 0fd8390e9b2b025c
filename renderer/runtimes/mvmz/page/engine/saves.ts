import type { Disk } from '../node/disk';
import { wrap, type Engine, type SaveIndex } from './engine';

/** A plugin may write its file a little after the game has moved on. */
const LATE_WRITE_MS = 1000;

/** Lists saves that the game's index has lost, and reports those that will not load. */
export function guardSaves(engine: Engine, disk: Disk, onDamaged: (path: string, hasBackup: boolean) => void): void {
  const { DataManager, StorageManager } = engine;
  if (!DataManager || !StorageManager) return;
  /** MZ names its saves, where MV numbers them. */
  const keyOf = (slot: number): string | number => DataManager.makeSavename?.(slot) ?? slot;
  const pathOf = (slot: number): string =>
    StorageManager.filePath?.(String(keyOf(slot))) ?? StorageManager.localFilePath?.(slot) ?? '';

  function complete(index: SaveIndex, firstSlot: number): SaveIndex {
    for (let slot = firstSlot; slot <= DataManager!.maxSavefiles(); slot++) {
      const file = !index[slot] && StorageManager!.exists(keyOf(slot)) && disk.find('stat', pathOf(slot));
      if (!file) continue;
      const title = engine.$dataSystem?.gameTitle ?? '';
      const unknown = { characters: [], faces: [], playtime: '' };
      index[slot] = { globalId: DataManager!._globalId, title, timestamp: file.mtimeMs, ...unknown };
    }
    return index;
  }

  if (DataManager.isGlobalInfoLoaded) {
    let completed: SaveIndex | undefined;
    wrap(DataManager, 'isGlobalInfoLoaded', (isLoaded) => () => {
      const index = DataManager._globalInfo;
      // MZ keeps its autosave in slot 0, where MV keeps the index.
      if (Array.isArray(index) && index !== completed) completed = complete(index, 0);
      return isLoaded.call(DataManager);
    });
  } else {
    wrap(DataManager, 'loadGlobalInfo', (load) => (...args) => {
      try {
        const index = load.apply(DataManager, args) ?? [];
        return Array.isArray(index) ? complete(index, 1) : index;
      } catch (error) {
        if (error instanceof SyntaxError) return complete([], 1);
        throw error;
      }
    });
  }

  function failed(slot: number): void {
    const path = pathOf(slot);
    if (path && disk.find('stat', path)) onDamaged(path, disk.find('readBackup', path) !== undefined);
  }
  wrap(DataManager, 'loadGame', (loadGame) => (...args) => {
    const { reads } = disk;
    // A plugin that loads from elsewhere says nothing about the file.
    const blame = (): void => (disk.reads > reads ? failed(args[0]) : undefined);
    const result = loadGame.apply(DataManager, args);
    if (result instanceof Promise) result.catch(blame);
    else if (result === false) blame();
    return result;
  });
}

/** Reports a save that wrote no file, which a player would otherwise find out about too late. */
export function noticeFilelessSaves({ DataManager }: Engine, disk: Disk, report: () => void): void {
  wrap(DataManager, 'saveGame', (saveGame) => (...args) => {
    const { writes } = disk;
    const result = saveGame.apply(DataManager, args);
    const check = (saved: unknown): void => {
      if (saved !== false) setTimeout(() => disk.writes === writes && report(), LATE_WRITE_MS);
    };
    // The game tells of a save that fails.
    Promise.resolve(result).then(check, () => undefined);
    return result;
  });
}

/** The two change places, so nothing is lost. */
export function restoreBackup(disk: Disk, path: string): void {
  const bytes = disk.find('readBackup', path);
  if (bytes) disk.attempt({ op: 'write', path, bytes });
}
