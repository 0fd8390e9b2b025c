import type { Reloaded } from '../../../../../playback/protocol/guest-debug';
import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import { isLoading, wrap } from '../engine/engine';
import type { LoopListener } from '../loop/frame-driver';
import type { Threads } from './threads';
import { currentMapId, hurryTransfer, isScene, NO_FADE, readData, rowsOf, type MapFile, type World } from './world';

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
/** An image's path without its extension, which differs when it is encrypted, and without a cache's suffix. */
const stemOf = (url: string): string =>
  decodeUrlPath(url)
    .replace(/\.\w+(:.*)?$/, '')
    .toLowerCase();

/** Takes up maps, the database and images as they are saved. The party stays where it is. */
export class Reloader implements LoopListener {
  /** Each database file as it last was on the disk. */
  private readonly saved = new Map<string, Promise<unknown>>();
  /** How often each image has changed. */
  private readonly versions = new Map<string, number>();
  private underWay: Promise<unknown> = Promise.resolve();
  private redrawsMap = false;

  constructor(
    private readonly world: World,
    private readonly threads: Threads,
  ) {
    for (const { src } of world.DataManager?._databaseFiles ?? [])
      this.saved.set(
        src,
        readData(`data/${src}`).catch(() => undefined),
      );
    // A page keeps the images that it has seen, by their addresses.
    wrap(world.Bitmap, 'load', (load) => (url) => {
      const version = world.$dataSystem?.hasEncryptedImages ? 0 : this.versions.get(stemOf(url));
      return load.call(world.Bitmap, version ? `${url}?${version}` : url);
    });
  }

  /** In order, so that an older version of a file never wins. */
  reload(paths: string[]): Promise<Reloaded> {
    const result = this.underWay.then(async () => {
      const reloaded: Reloaded = { done: [], failed: [] };
      for (const file of paths) {
        try {
          if (await this.take(file)) reloaded.done.push(file);
        } catch (error) {
          reloaded.failed.push({ file, cause: error instanceof Error ? error.message : String(error) });
        }
      }
      return reloaded;
    });
    return (this.underWay = result);
  }

  /** A new scene draws the map afresh, and leaves its events as they are. */
  afterTick(): void {
    const { world } = this;
    if (!this.redrawsMap || !world.Scene_Map || !world.$gamePlayer || !isScene(world, world.Scene_Map)) return;
    if (isLoading(world) || world.SceneManager.isSceneChanging?.() || world.$gameMessage?.isBusy?.()) return;
    this.redrawsMap = false;
    if (world.$gamePlayer.isTransferring()) return;
    world.$gamePlayer._fadeType = NO_FADE;
    world.SceneManager.goto(world.Scene_Map);
  }

  /** Returns whether the file held anything new for the game. */
  private async take(path: string): Promise<boolean> {
    if (/^img\//i.test(path)) return this.takeImage(stemOf(encodeURIComponent(path)));
    const mapId = Number(/^data\/map(\d+)\.json$/i.exec(path)?.[1]);
    if (mapId > 0) return this.takeMap(mapId, await readData<MapFile>(path));
    const table = this.world.DataManager?._databaseFiles?.find(
      ({ src }) => `data/${src}`.toLowerCase() === path.toLowerCase(),
    );
    return table ? this.takeTable(table.name, table.src, await readData(path)) : false;
  }

  private takeImage(stem: string): boolean {
    const { _cache, _system, cache, _imageCache } = this.world.ImageManager ?? {};
    this.versions.set(stem, (this.versions.get(stem) ?? 0) + 1);
    for (const images of rowsOf([_cache, _system, cache?._inner, _imageCache?._items])) {
      for (const key of Object.keys(images).filter((each) => stemOf(each) === stem)) {
        Reflect.deleteProperty(images, key);
        this.redrawsMap = true;
      }
    }
    return true;
  }

  /** The engines do the same for a save that is older than its map. Other maps are read when they are entered. */
  private takeMap(id: number, { width, height }: MapFile): boolean {
    const { $gamePlayer: player } = this.world;
    if (!player || id !== currentMapId(this.world)) return true;
    if (player.isTransferring() && player.newMapId() !== id) return true;
    this.threads.abortWithin(({ kind, mapId }) => kind === 'map' && mapId === id);
    if (!player.isTransferring())
      player.reserveTransfer(
        id,
        Math.min(player.x, width - 1),
        Math.min(player.y, height - 1),
        player.direction(),
        NO_FADE,
      );
    player.requestMapReload();
    hurryTransfer(this.world);
    return true;
  }

  private async takeTable(name: string, file: string, data: unknown): Promise<boolean> {
    const { world } = this;
    const live: unknown = Reflect.get(world, name);
    const before = await this.saved.get(file);
    if (!isRecord(live) || !isRecord(data)) return false;
    this.saved.set(file, Promise.resolve(structuredClone(data)));
    const old = isRecord(before) ? before : {};
    // The editor gives the game a new `versionId` on every save.
    const changed = changedKeys(old, data).filter((key) => key !== 'versionId');
    if (changed.length === 0) return false;
    const kind = name === '$dataCommonEvents' ? 'common' : name === '$dataTroops' && 'troop';
    this.threads.abortWithin((place) => place.kind === kind && changed.includes(String(place.id)));
    // Only what has changed: plugins add to the rows at boot, and the game holds on to them.
    for (const key of changed) {
      const [row, was, now] = [live[key], old[key], data[key]];
      if (Array.isArray(data) && isRecord(row) && isRecord(was) && isRecord(now)) {
        for (const field of changedKeys(was, now)) row[field] = now[field];
      } else live[key] = now;
    }
    world.DataManager?.onLoad?.(live);
    if (kind === 'common') this.listParallelCommonEvents();
    this.redrawsMap ||= name === '$dataTilesets';
    world.$gameMap?.requestRefresh?.();
    return true;
  }

  private listParallelCommonEvents(): void {
    const { $gameMap, Game_CommonEvent } = this.world;
    const runners = $gameMap?._commonEvents;
    if (!runners || !Game_CommonEvent) return;
    $gameMap._commonEvents = $gameMap
      .parallelCommonEvents?.()
      .map(({ id }) => runners.find((runner) => runner._commonEventId === id) ?? new Game_CommonEvent(id));
  }
}

function changedKeys(before: Fields, after: Fields): string[] {
  return Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}
