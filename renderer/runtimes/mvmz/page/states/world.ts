import { isLoading, type Engine } from '../engine/engine';

export interface Scene {
  isStarted?(): boolean;
  isBusy?(): boolean;
}

export type SceneClass = (new () => Scene) & { prototype: Scene & { reloadMapIfUpdated?(): void } };

export interface Character {
  _eventId?: number;
  _interpreter?: SavedInterpreter | null;
  endAnimation?(): void;
  endBalloon?(): void;
}

export interface SavedInterpreter {
  _character?: Character | null;
  _childInterpreter?: SavedInterpreter | null;
}

/** The parts of the engine that saving and loading need. */
export type World = Engine & {
  SceneManager: { _nextScene?: unknown; goto(scene: SceneClass): void };
  Graphics: { frameCount: number; isVideoPlaying?(): boolean };
  DataManager: {
    _lastAccessedId?: number;
    makeSaveContents(): object;
    createGameObjects(): void;
    extractSaveContents(contents: object): void;
    correctDataErrors?(): void;
  };
  JsonEx: { stringify(value: unknown): string; parse(json: string): unknown };
  AudioManager?: { stopMe?(): void; stopSe?(): void; stopAll?(): void };
  BattleManager?: { setup?(): void };
  Input?: { _latestButton?: string | null };
  TouchInput?: { isPressed?(): boolean };
  Video?: { isPlaying?(): boolean };
  Scene_Base: SceneClass;
  Scene_Map: SceneClass;
  Scene_Title: SceneClass;
  Scene_Boot?: SceneClass;
  Scene_Load?: SceneClass;
  Scene_Gameover?: SceneClass;
  $gameSystem?: (Record<string, unknown> & { onBeforeSave?(): void; onAfterLoad?(): void }) | null;
  $gameTemp?: { isCommonEventReserved?(): boolean } | null;
  $gameMessage?: { isBusy?(): boolean } | null;
  $gameParty?: { inBattle?(): boolean; isAllDead?(): boolean; size?(): number } | null;
  $gamePlayer?: (Character & { isTransferring?(): boolean }) | null;
  $gameMap?: {
    _interpreter?: SavedInterpreter;
    _events?: (Character | null)[];
    _commonEvents?: Character[];
    isEventRunning?(): boolean;
  } | null;
};

/** Undefined for a game that has done away with the engine's way of saving. */
export function worldOf(engine: Engine): World | undefined {
  const { DataManager, JsonEx, SceneManager, Scene_Base, Scene_Map, Scene_Title } = engine as Partial<World>;
  const saving = [DataManager?.makeSaveContents, DataManager?.extractSaveContents, JsonEx?.stringify];
  const parts = [...saving, SceneManager?.goto, Scene_Base, Scene_Map, Scene_Title];
  return parts.every((part) => typeof part === 'function') ? (engine as World) : undefined;
}

export function isIn({ SceneManager }: World, ...scenes: (SceneClass | undefined)[]): boolean {
  return scenes.some((scene) => typeof scene === 'function' && SceneManager._scene instanceof scene);
}

/** The title and the game over screen, where no game is under way. */
export function isInFrontEnd(world: World): boolean {
  return isIn(world, world.Scene_Title, world.Scene_Gameover);
}

export function isSettled(world: World): boolean {
  return !isLoading(world) && !world.SceneManager._nextScene;
}

/** Whether a save would hold all that is going on: messages, battles, movies and `$gameTemp` are not in one. */
export function isSafe(world: World): boolean {
  const { SceneManager, $gameParty } = world;
  // A scene that is built on the map's, such as a minigame, would load as the plain map.
  if (!isSettled(world) || Object.getPrototypeOf(SceneManager._scene) !== world.Scene_Map.prototype) return false;
  return !(
    SceneManager._stopped ||
    world.$gameMessage?.isBusy?.() ||
    world.$gamePlayer?.isTransferring?.() ||
    world.$gameTemp?.isCommonEventReserved?.() ||
    world.Graphics.isVideoPlaying?.() ||
    world.Video?.isPlaying?.() ||
    $gameParty?.inBattle?.() ||
    ($gameParty?.size?.() !== 0 && $gameParty?.isAllDead?.())
  );
}
