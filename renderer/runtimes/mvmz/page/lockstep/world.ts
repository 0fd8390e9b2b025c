import type { Engine } from '../engine/engine';

/** The rest of the engines, which plays start and trace. As with `Engine`, any part may be absent. */

export interface SceneClass {
  new (): object;
  prototype: { reloadMapIfUpdated?(): void };
}

export interface Character {
  x: number;
  y: number;
  _eventId?: number;
  _direction?: number;
}

export interface Actor {
  _actorId: number;
  level: number;
  hp: number;
  mp: number;
  atk: number;
  def: number;
  mat: number;
  agi: number;
  currentExp(): number;
}

export type World = Engine & {
  [scene: `Scene_${string}`]: SceneClass | undefined;
  SceneManager: {
    _scene?: { update?(): void; updateTransform?(): void; parent?: unknown } | null;
    _exiting?: boolean;
    goto?(scene: SceneClass | undefined): void;
    updateScene?(): void;
    isSceneChanging?(): boolean;
    isCurrentSceneBusy?(): boolean;
  };
  DataManager?: {
    isDatabaseLoaded?(): boolean;
    isBattleTest?(): boolean;
    setupNewGame?(): void;
    setupBattleTest?(): void;
    createGameObjects?(): void;
    makeSaveContents?(): object;
    extractSaveContents?(contents: object): void;
  };
  AudioManager?: { _currentBgm?: { name?: string } | null };
  BattleManager?: { _escaped?: boolean; endBattle?(result: number): void };
  PIXI?: { Container?: new () => object };
  Bitmap?: { snap?(stage: unknown): unknown };
  JsonEx?: { stringify(value: object): string; parse(json: string): object };
  $dataSystem?: { testTroopId?: number } | null;
  $gameSystem?: { onBeforeSave?(): void; onAfterLoad?(): void } | null;
  $gameMap?: { _events?: (Character | null)[] } | null;
  $gameMessage?: { isBusy?(): boolean } | null;
  $gamePlayer?:
    (Character & { reserveTransfer?(map: number, x: number, y: number, direction: number, fade: number): void }) | null;
  $gameSwitches?: { _data?: unknown[] } | null;
  $gameVariables?: { _data?: unknown[] } | null;
  $gameParty?: { _gold?: number; _items?: Record<string, number>; _actors?: number[] } | null;
  $gameActors?: { _data?: (Actor | null)[] } | null;
  $gameTroop?: { _enemies?: { hp: number }[] } | null;
};

export const world = window as unknown as World;

/** By the engines' classes, the more particular first. */
const SCENE_NAMES = Object.entries({
  Map: 'map',
  Battle: 'battle',
  Title: 'title',
  Gameover: 'gameover',
  Shop: 'shop',
  Name: 'name',
  Save: 'save',
  Load: 'load',
  MenuBase: 'menu',
});

/** As in a trace. A plugin's own scene goes by its class. */
export function sceneName(): string | null {
  const scene = world.SceneManager?._scene;
  if (!scene) return null;
  const known = SCENE_NAMES.find(([name]) => {
    const Scene = world[`Scene_${name}`];
    return typeof Scene === 'function' && scene instanceof Scene;
  });
  return known?.[1] ?? scene.constructor.name;
}
