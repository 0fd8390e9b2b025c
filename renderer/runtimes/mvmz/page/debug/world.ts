import { isLoading, type Command, type Engine, type Interpreter, type Page } from '../engine/engine';

/** More of the engines, for the debugger and live reload. As with `Engine`, any part may be absent. */

export type ListedCommand = Command & { indent?: number };

export interface Thread extends Interpreter {
  _waitCount?: number;
  _childInterpreter?: Thread | null;
  update(): void;
}

export interface MapEvent {
  id: number;
  name?: string;
  pages?: (Page & { conditions?: { selfSwitchValid?: boolean; selfSwitchCh?: string } })[];
}

export interface MapFile {
  width: number;
  height: number;
  events?: (MapEvent | null)[];
}

export type SceneClass = new () => object;

interface Store<Key> {
  _data: Record<string, unknown>;
  value(key: Key): unknown;
  setValue(key: Key, value: unknown): void;
}

export type SelfSwitchKey = [mapId: number, eventId: number, letter: string];

interface GameWindow {
  close?(): void;
  deactivate?(): void;
}

export interface MessageWindow {
  pause?: boolean;
  _textState?: unknown;
  _waitCount?: number;
  terminateMessage?(): void;
  subWindows?(): GameWindow[];
  _choiceListWindow?: GameWindow;
  _numberInputWindow?: GameWindow;
  _eventItemWindow?: GameWindow;
}

interface Player {
  x: number;
  y: number;
  _fadeType?: number;
  direction(): number;
  isTransferring(): boolean;
  newMapId(): number;
  reserveTransfer(mapId: number, x: number, y: number, direction: number, fadeType: number): void;
  requestMapReload(): void;
  isDebugThrough?(): boolean;
}

interface CommonEventRunner {
  _commonEventId?: number;
  _interpreter?: Thread | null;
}

type Cache = Record<string, unknown>;

export type World = Engine & {
  SceneManager: {
    _scene?: { _messageWindow?: MessageWindow; _scrollTextWindow?: MessageWindow & { _text?: string | null } } | null;
    goto(scene: SceneClass): void;
    exit?(): void;
    clearStack?(): void;
    isSceneChanging?(): boolean;
  };
  DataManager?: {
    _databaseFiles?: { name: string; src: string }[];
    onLoad?(data: unknown): void;
    setupNewGame?(): void;
    setupBattleTest?(): void;
    isBattleTest?(): boolean;
  };
  AudioManager?: { stopAll?(): void };
  /** MV 1.0 and MZ, MZ, MV 1.3, and MV 1.5. */
  ImageManager?: { _cache?: Cache; _system?: Cache; cache?: { _inner?: Cache }; _imageCache?: { _items?: Cache } };
  Bitmap?: { load?(url: string): unknown };
  Utils?: { isOptionValid?(name: string): boolean | number };
  Scene_Base?: SceneClass;
  Scene_Title?: SceneClass;
  Scene_Map?: SceneClass;
  Scene_Battle?: SceneClass;
  Game_Player?: { prototype: Player };
  Game_Switches?: { prototype: Store<number> };
  Game_Variables?: { prototype: Store<number> };
  Game_SelfSwitches?: { prototype: Store<SelfSwitchKey> };
  Game_CommonEvent?: new (id: number) => CommonEventRunner;
  $gameSwitches?: Store<number> | null;
  $gameVariables?: Store<number> | null;
  $gameSelfSwitches?: Store<SelfSwitchKey> | null;
  $gamePlayer?: Player | null;
  $gameParty?: { size(): number; setupStartingMembers(): void } | null;
  $gameTemp?: { _isPlaytest?: boolean } | null;
  $gameTroop?: { _interpreter?: Thread } | null;
  $gameMessage?: { clear?(): void; isBusy?(): boolean } | null;
  $gameMap?: {
    _interpreter?: Thread;
    _events?: ({ _interpreter?: Thread | null; erase?(): void } | null)[];
    _commonEvents?: CommonEventRunner[];
    parallelCommonEvents?(): { id: number }[];
    requestRefresh?(): void;
  } | null;
  $dataSystem?: {
    switches?: string[];
    variables?: string[];
    testTroopId?: number;
    hasEncryptedImages?: boolean;
  } | null;
};

/** A transfer's fade: black, white or none. */
export const NO_FADE = 2;

export function isScene({ SceneManager }: World, scene: SceneClass | undefined): boolean {
  return scene !== undefined && SceneManager._scene instanceof scene;
}

/** 0 before a game is started or loaded. The title keeps the last game's objects. */
export function currentMapId(world: World): number {
  return isScene(world, world.Scene_Title) ? 0 : (world.$gameMap?.mapId() ?? 0);
}

/** Starts a reserved transfer now. The map would wait for the end of a message, which an autorun never grants. */
export function hurryTransfer(world: World): void {
  const { SceneManager, Scene_Map } = world;
  if (Scene_Map && isScene(world, Scene_Map) && !isLoading(world) && !SceneManager.isSceneChanging?.())
    SceneManager.goto(Scene_Map);
}

export function rowsOf<Row>(table: readonly (Row | null | undefined)[] | null | undefined): Row[] {
  return (table ?? []).filter((row): row is Row => Boolean(row));
}

export function mapPath(id: number): string {
  return `data/Map${String(id).padStart(3, '0')}.json`;
}

const fetchFile = fetch.bind(window);

/** The file as it is on the disk now. */
export async function readData<Data>(path: string): Promise<Data> {
  const response = await fetchFile(path.split('/').map(encodeURIComponent).join('/'));
  if (!response.ok) throw new TypeError(await response.text());
  return response.json() as Promise<Data>;
}
