import type { GuestStart, PlayFailure } from '../../../../../playback/protocol/guest-play';
import { findEngine, isLoading } from '../engine/engine';
import { sceneName, world } from './world';

const FACING_DOWN = 2;
const NO_FADE = 2;
/** Splash screens are passed over for this long. One that is still there waits for a key, which the play may press. */
const LONGEST_SPLASH_FRAMES = 1200;

export class PlayError extends Error {
  readonly failure: PlayFailure;

  constructor(cause: PlayFailure['cause'], subject: unknown) {
    super(cause);
    this.failure = { cause, subject: String(subject) };
  }
}

/** Runs frames, which count as no ticks, until `isDone`. */
export type RunUntil = (isDone: () => boolean) => Promise<void>;

/** Lets the game boot, and then sends it where the play starts. */
export async function goToStart(start: GuestStart, runUntil: RunUntil): Promise<void> {
  if (start.kind === 'boot') return;
  await runUntil(() => {
    const engine = findEngine();
    return engine !== undefined && !isLoading(engine) && (world.DataManager?.isDatabaseLoaded?.() ?? true);
  });
  const { DataManager, SceneManager } = world;
  switch (start.kind) {
    case 'title': {
      let frames = 0;
      return runUntil(() => ['title', 'map'].includes(sceneName() ?? '') || ++frames > LONGEST_SPLASH_FRAMES);
    }
    case 'newGame': {
      const { at } = start;
      if (at && !world.$dataMapInfos?.[at.mapId]) throw new PlayError('noMap', at.mapId);
      DataManager?.setupNewGame?.();
      if (at) world.$gamePlayer?.reserveTransfer?.(at.mapId, at.x, at.y, FACING_DOWN, NO_FADE);
      return SceneManager.goto?.(world.Scene_Map);
    }
    case 'battleTest':
      if (!world.$dataTroops?.[start.troopId] || !DataManager) throw new PlayError('noTroop', start.troopId);
      world.$dataSystem!.testTroopId = start.troopId;
      DataManager.isBattleTest = () => true;
      DataManager.setupBattleTest?.();
      return SceneManager.goto?.(world.Scene_Battle);
    case 'save':
      await loadSlot(start.slot, runUntil);
      return enterLoadedGame();
    case 'snapshot':
      DataManager?.createGameObjects?.();
      DataManager?.extractSaveContents?.(world.JsonEx!.parse(start.json));
      return enterLoadedGame();
  }
}

async function loadSlot(slot: number, runUntil: RunUntil): Promise<void> {
  const { DataManager, StorageManager } = world;
  if (!StorageManager?.exists(DataManager?.makeSavename?.(slot) ?? slot)) throw new PlayError('noSave', slot);
  let isLoaded: boolean | undefined;
  // MV returns whether it could, and MZ a promise.
  Promise.resolve(DataManager?.loadGame?.(slot)).then(
    (result) => (isLoaded = result !== false),
    () => (isLoaded = false),
  );
  await runUntil(() => isLoaded !== undefined);
  if (!isLoaded) throw new PlayError('badSave', slot);
}

/** What the load screen does. */
function enterLoadedGame(): void {
  world.Scene_Load?.prototype.reloadMapIfUpdated?.();
  world.SceneManager.goto?.(world.Scene_Map);
  world.$gameSystem?.onAfterLoad?.();
}
