import type { GuestPlace } from '../../../../../playback/protocol/guest-play';
import { joinPath } from '../../../../../playback/sandbox/paths';
import { LOCAL_STORAGE_FILE } from '../browser/local-storage';
import { isLoading } from '../engine/engine';
import type { Disk } from '../node/disk';
import { sceneName, world } from './world';

/** All that it takes to start the game again as it is now. */
export function describePlace(disk: Disk, contentDir: string): GuestPlace {
  const folder = joinPath(contentDir, 'save');
  const saves = disk.find('stat', folder)?.isDirectory ? disk.ask({ op: 'list', path: folder }, 'scandir') : [];
  const files = [LOCAL_STORAGE_FILE, ...saves.map(({ name }) => joinPath(folder, name))].flatMap((path) => {
    const bytes = disk.find('read', path);
    return bytes ? [{ path, bytes: new Uint8Array(bytes) }] : [];
  });
  return { title: String(world.$dataSystem?.gameTitle ?? ''), start: startHere(), files };
}

/** Undefined at a moment that the game's own save code cannot hold. */
function startHere(): GuestPlace['start'] {
  const { DataManager, JsonEx, $gameMap, $gameMessage, $gameSystem, SceneManager } = world;
  const scene = sceneName();
  if (scene === 'title' || scene === 'gameover' || !$gameMap?.mapId()) return { kind: 'boot' };
  const isAtRest =
    scene === 'map' && !isLoading(world) && !SceneManager.isSceneChanging?.() && !$gameMessage?.isBusy?.();
  if (!isAtRest || !JsonEx || !DataManager?.makeSaveContents) return undefined;
  try {
    $gameSystem?.onBeforeSave?.();
    return { kind: 'snapshot', json: JsonEx.stringify(DataManager.makeSaveContents()) };
  } catch {
    // A plugin has put something there that cannot be saved.
    return undefined;
  }
}
