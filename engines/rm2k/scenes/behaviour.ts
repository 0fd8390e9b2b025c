import type { Painter } from '../draw';
import type { Need } from '../state/content';
import type { Game } from '../state/game';
import type { SceneRecord } from '../state/stage';

/** What traces call a scene. Every sub-screen of the menu is `menu`. */
export type SceneName = 'map' | 'menu' | 'shop' | 'name' | 'battle' | 'save' | 'load' | 'gameover' | 'title';

/** Why a step is not over: a resource is missing, or the debugger has stopped it. */
export type Stall = Need | { kind: 'halted' };

export interface SceneBehaviour<S extends SceneRecord = SceneRecord> {
  kind: S['kind'];
  name: SceneName;
  /** Once, when it first comes on top. The screen is still black. */
  start?(game: Game, scene: S): void;
  /** When the scene above it has closed. */
  resume?(game: Game, scene: S, previousKind: string): void;
  update(game: Game, scene: S): void;
  /** Carries on with work that a transition or a stall cut short. Called whenever no transition is running. */
  proceed?(game: Game, scene: S): Stall | undefined;
  /** Start the transitions in and out. Both default to a quick fade. */
  fadeIn?(game: Game, scene: S, previousKind: string): void;
  /** `nextKind` is `map` for a new or loaded game, and empty on quitting. */
  fadeOut?(game: Game, scene: S, nextKind: string): void;
  draw(painter: Painter, game: Game, scene: S): void;
}
