import type { Music } from '../../../../formats/lcf';

/** What the map scene is in the middle of. Transitions and missing maps can hold up each of these. */
export type Task =
  | 'idle'
  | 'tick'
  /** The first look at a new or loaded game's map. */
  | 'begin'
  /** A teleport, in order: move, run the map's entry pass, then go on with the script that teleported. */
  | 'relocate'
  | 'arrive'
  | 'afterTeleport'
  | 'openRequest';

/** How the teleport under way was set off. Those that follow straight on from it are treated alike. */
export interface TeleportContext {
  resumesForeground: boolean;
  /** The screen was black already, so it comes back with a plain fade. */
  fromBlack: boolean;
  /** RPG_RT: after a Teleport or Escape skill, the new map's own teleports wait for its first tick. */
  bySkill: boolean;
}

export interface InnStay {
  phase: 'goodnight' | 'dimming' | 'asleep';
  musicBefore: Music;
}

export interface MapScene {
  kind: 'map';
  /** The game comes from a save. */
  loaded: boolean;
  task: Task;
  journey: TeleportContext;
  /** An event erased the screen, and teleports and battles leave it so. */
  keptBlack: boolean;
  inn: InnStay | null;
}

export function createMapScene(loaded: boolean): MapScene {
  const journey = { resumesForeground: false, fromBlack: true, bySkill: false };
  return { kind: 'map', loaded, task: 'begin', journey, keptBlack: false, inn: null };
}
