// The engine's only door. It is pure and synchronous: the same content, start and inputs give the same play.
import { renderBlended, renderFrame, type DisplayList, type Frame, type Motion, type Painter } from './draw';
import { commandSetFor } from './patches';
import { behaviourOf } from './scenes';
import type { SceneName, Stall } from './scenes/behaviour';
import { drawTopScene, passTime, settle, topScene } from './scenes/stack';
import { nudge } from './schedule';
import { defineCache, dropCaches } from './state/caches';
import { isLoaded, type Content, type Need, type SchedulerName } from './state/content';
import type { WrittenFiles } from './state/files';
import type { Game, SaveSlots } from './state/game';
import type { TickInput } from './state/input';
import { restartGame, type Start } from './state/stage';
import { createPersistent, createState } from './state/state';
import { watchersOf } from './state/watchers';
import type { Probe } from './state/wiring';

export { pictureOffsetX, setWideWidth, type Frame } from './draw';
export type { SceneName, Stall } from './scenes/behaviour';
export { isUpdateNext } from './scenes/stack';
export { closeGlobalSave } from './saves/global-save';
export { restore, snapshot } from './state/state';
export type { Content, Need, SchedulerName } from './state/content';
export { GameError, type Cue } from './state/cues';
export type { Game, SaveSlots } from './state/game';
export { Button, BUTTON_NAMES, type ButtonName, type InputRecord, type TickInput } from './state/input';
export type { Start } from './state/stage';
export type { State } from './state/state';
export type { Probe, StopReason } from './state/wiring';

export interface GameOptions {
  start?: Start;
  seed?: number;
  saves?: SaveSlots;
  files?: WrittenFiles;
  /** Overrides the project's. */
  scheduler?: SchedulerName;
  sound?: boolean;
  testPlay?: boolean;
}

/** The game starts on its first step, which takes no time and may ask for a map. */
export function createGame(content: Content, given: GameOptions = {}): Game {
  const { start = { kind: 'title' }, seed = 0, saves = new Map(), sound = false, testPlay = false } = given;
  const scheduler = given.scheduler ?? content.scheduler;
  // RPG_RT starts in full screen; a host with a window says otherwise.
  const lasting = createPersistent({ scheduler, sound, testPlay, walkThroughWalls: false, fullscreen: true }, seed);
  const wiring = { ...commandSetFor(content.rules.patches), nudge, probe: null };
  const game: Game = {
    content,
    state: createState(content, lasting),
    caches: [],
    out: [],
    saves,
    files: given.files ?? new Map(),
    wiring,
  };
  dropCaches(game);
  restartGame(game, start);
  game.state.stage.midStep = true;
  return game;
}

/** A restored state may name maps that this run has not loaded: the current one, and those of running scripts. */
const mapsToCheck = defineCache(({ state }: Game): number[] => {
  const frames = [state.foreground, ...state.commonThreads].flatMap((thread) => thread.frames.slice(0, thread.depth));
  const sources = (state.map.eventSources ?? []).map(({ mapId }) => mapId);
  return [state.map.id, ...sources, ...frames.map(({ sourceMap }) => sourceMap)].filter((id) => id > 0);
});

/** What the content lacks for the state as it is. After a restore, meet these before drawing. */
export function missing(game: Game): Need | undefined {
  const { maps, timelines } = game.content;
  const ids = mapsToCheck(game);
  for (; ids.length > 0; ids.pop()) if (!maps.has(ids[ids.length - 1])) return { kind: 'map', id: ids[ids.length - 1] };
  for (const image of game.state.awaitedImages) if (!isLoaded(game.content, image)) return { kind: 'image', ...image };
  const { music } = game.state.jukebox;
  return music && !timelines.has(music.name) ? { kind: 'timeline', name: music.name } : undefined;
}

/**
 * Advances by a sixtieth of a second, with this input. If it returns a need, add that to the
 * content and call it again: the step goes on from where it stopped, and no time is counted twice.
 */
export function step(game: Game, input: TickInput): Stall | undefined {
  const { stage } = game.state;
  if (stage.ended) return undefined;
  const need = missing(game);
  if (need) return need;
  if (!stage.midStep) passTime(game, input);
  const stall = settle(game);
  stage.midStep = stall !== undefined;
  return stall;
}

export function draw(game: Game): Frame {
  return renderFrame(game, drawLoadedScene);
}

/** After `draw`: the same scene part of the way through its tick, or nothing if that would look no different. */
export function drawBetweenTicks(game: Game, motion: Motion, remainder: number): DisplayList | undefined {
  return renderBlended(game, drawLoadedScene, motion, remainder);
}

function drawLoadedScene(paint: Painter): void {
  if (missing(paint.game)?.kind !== 'map') drawTopScene(paint);
}

export function sceneName(game: Game): SceneName | undefined {
  const scene = topScene(game);
  return scene && behaviourOf(scene).name;
}

export function attachProbe(game: Game, probe: Probe | null): void {
  game.wiring.probe = probe;
  watchersOf.drop(game);
}
