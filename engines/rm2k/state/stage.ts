import type { BattleRequest } from './battle';
import type { Game } from './game';
import type { SceneResult } from './thread';

/** A scene's own state, as plain data. `kind` picks its behaviour in scenes/. */
export interface SceneRecord {
  kind: string;
}

/** A scene that an event or the hero asks the map for. It opens when the tick ends. */
export type SceneRequest =
  | { kind: 'save' | 'load' | 'gameOver' }
  /** `direct` is one of its screens, as `direct-menu.ts` numbers them, and a place in the party or minus an actor's id. */
  | { kind: 'menu'; direct?: { screen: number; member: number } }
  /** Answer `reply` with 0 after a purchase or sale, else with 1. `wording` picks one of the three sets of terms. */
  | { kind: 'shop'; goods: number[]; buys: boolean; sells: boolean; wording: number; reply: SceneResult }
  | { kind: 'name'; actorId: number; page: number; startsWithName: boolean }
  | { kind: 'battle'; battle: BattleRequest };

/** Where play starts from. Each replaces the whole game state. */
export type Start =
  | { kind: 'title' }
  | { kind: 'newGame'; at?: { mapId: number; x: number; y: number } }
  | { kind: 'save'; slot: number }
  | { kind: 'battleTest'; troopId: number };

/** The top scene stays, and is drawn, until it has faded out. Then this is carried out. */
export interface SceneChange {
  /** How many scenes stay at the bottom of the stack, and what goes on top of them. */
  keep: number;
  add: SceneRecord[];
  restart: Start | null;
  quit: boolean;
  /** The scene on top has been told, and has begun its way out. */
  announced: boolean;
}

export interface Stage {
  scenes: SceneRecord[];
  request: SceneRequest | null;
  change: SceneChange | null;
  /** The top scene is yet to be told that it has started, or that it is back on top. */
  entering: 'start' | 'resume' | null;
  /** Its fade in waits until it has finished starting. */
  fadeInDue: boolean;
  previousKind: string;
  /** Ticks of blank screen before the top scene starts. */
  delayTicks: number;
  /** This step's tick has run, and what it set off is waiting for a resource or the debugger. */
  midStep: boolean;
  /** How many times as fast as usual a script has asked the host to run the game. */
  speed: number;
  /** The game has been quit. */
  ended: boolean;
}

export function createStage(): Stage {
  return {
    scenes: [],
    request: null,
    change: null,
    entering: null,
    fadeInDue: false,
    previousKind: '',
    delayTicks: 0,
    speed: 1,
    midStep: false,
    ended: false,
  };
}

function changeOf(game: Game): SceneChange {
  const { stage } = game.state;
  return (stage.change ??= { keep: stage.scenes.length, add: [], restart: null, quit: false, announced: false });
}

export function pushScene<S extends SceneRecord>(game: Game, scene: S): void {
  changeOf(game).add.push(scene);
}

export function popScene(game: Game): void {
  const change = changeOf(game);
  if (!change.add.pop()) change.keep--;
}

/** Closes every menu: the map is always at the bottom of the stack. */
export function returnToMap(game: Game): void {
  Object.assign(changeOf(game), { keep: 1, add: [] });
}

/** Goes to the title, a new game or a saved one. */
export function restartGame(game: Game, start: Start): void {
  changeOf(game).restart = start.kind === 'title' && game.content.rules.skipsTitle ? { kind: 'newGame' } : start;
}

export function quitGame(game: Game): void {
  changeOf(game).quit = true;
}
