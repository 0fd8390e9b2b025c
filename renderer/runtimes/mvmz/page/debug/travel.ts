import { refusalOfTile, type Refusal, type Tile } from '../../../../../playback/debugger/target';
import { isLoading, wrap } from '../engine/engine';
import type { LoopListener } from '../loop/frame-driver';
import { currentMapId, hurryTransfer, isScene, mapPath, NO_FADE, readData, type MapFile, type World } from './world';

const DOWN = 2;

/** Teleports, starts at a map, and the battle test. */
export class Travel implements LoopListener {
  walksThroughWalls = false;
  private testsBattle = false;
  /** Runs once the old scene has gone, since that would trip over the new game's objects. */
  private nextStart?: () => void;

  constructor(private readonly world: World) {
    const { SceneManager, DataManager, Game_Player } = world;
    const walks = (): boolean => this.walksThroughWalls;
    wrap(Game_Player?.prototype, 'isDebugThrough', (isDebugThrough) => {
      return function () {
        return walks() || isDebugThrough.call(this);
      };
    });
    wrap(DataManager, 'isBattleTest', (isBattleTest) => () => this.testsBattle || isBattleTest.call(DataManager));
    // The engines close the window after a battle test.
    wrap(SceneManager, 'exit', (exit) => () => {
      if (!this.testsBattle || !world.Scene_Title) return exit.call(SceneManager);
      SceneManager.goto(world.Scene_Title);
    });
  }

  async teleport(tile: Tile): Promise<Refusal | null> {
    if (currentMapId(this.world) === 0) return { kind: 'noGame' };
    const refusal = await this.refusalOf(tile);
    const { $gamePlayer } = this.world;
    if (refusal) return refusal;
    $gamePlayer?.reserveTransfer(tile.mapId, tile.x, tile.y, $gamePlayer.direction(), NO_FADE);
    hurryTransfer(this.world);
    return null;
  }

  async startAt(tile: Tile): Promise<Refusal | null> {
    const { world } = this;
    return (
      (await this.refusalOf(tile)) ??
      this.restart(() => {
        world.DataManager?.setupNewGame?.();
        // As at a first start, for which MZ does not overwrite its autosave.
        world.$dataMap = null;
        world.$gamePlayer?.reserveTransfer(tile.mapId, tile.x, tile.y, DOWN, NO_FADE);
        if (world.Scene_Map) world.SceneManager.goto(world.Scene_Map);
      })
    );
  }

  battleTest(troopId: number): Refusal | null {
    const { world } = this;
    if (!world.$dataTroops?.[troopId]) return { kind: 'noTroop', id: troopId };
    return this.restart(() => {
      this.testsBattle = true;
      if (world.$dataSystem) world.$dataSystem.testTroopId = troopId;
      world.DataManager?.setupBattleTest?.();
      if (world.$gameParty?.size() === 0) world.$gameParty.setupStartingMembers();
      if (world.Scene_Battle) world.SceneManager.goto(world.Scene_Battle);
    });
  }

  afterTick(): void {
    const { world, nextStart } = this;
    const { SceneManager, Scene_Base } = world;
    if (SceneManager.isSceneChanging?.()) return;
    if (isScene(world, world.Scene_Title) || isScene(world, world.Scene_Map)) this.testsBattle = false;
    if (!nextStart || !Scene_Base || isLoading(world)) return;
    if (SceneManager._scene?.constructor !== Scene_Base) return SceneManager.goto(Scene_Base);
    this.nextStart = undefined;
    this.testsBattle = false;
    try {
      SceneManager.clearStack?.();
      world.AudioManager?.stopAll?.();
      nextStart();
    } catch (error) {
      SceneManager.catchException?.(error);
    }
  }

  private restart(start: () => void): Refusal | null {
    if (!this.world.$gamePlayer) return { kind: 'loading' };
    this.nextStart = start;
    return null;
  }

  private async refusalOf(tile: Tile): Promise<Refusal | null> {
    const id = tile.mapId;
    if (!this.world.$dataMapInfos?.[id]) return { kind: 'noMap', id };
    try {
      return refusalOfTile(tile, await readData<MapFile>(mapPath(id)));
    } catch {
      return { kind: 'unreadableMap', id };
    }
  }
}
