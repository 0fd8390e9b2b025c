import { closeGlobalSave } from '../saves/global-save';
import type { Painter } from '../draw';
import { advanceMusic, fadeOutMusic } from '../state/audio';
import type { Game } from '../state/game';
import { pollInput, type TickInput } from '../state/input';
import type { SceneChange, SceneRecord } from '../state/stage';
import { advanceTransition, eraseScreen, isTransitioning, QUICK_FADE_TICKS, showScreen } from '../state/transition';
import { behaviourOf } from '.';
import type { Stall } from './behaviour';
import { needOf, restart } from './starts';
import { remapInput, updateKeyPatch } from '../state/key-patch';
import { noteShownPictures } from '../state/texts';

const START_FADE_MS = 800;

export function topScene({ state: { stage } }: Game): SceneRecord | undefined {
  return stage.scenes.at(-1);
}

export function drawTopScene(paint: Painter): void {
  const { game } = paint;
  const scene = topScene(game);
  if (scene && game.state.stage.entering !== 'start') behaviourOf(scene).draw(paint, game, scene);
}

/** False during a transition or a pause, whose steps only read the buttons. */
export function isUpdateNext({ state: { stage, transition } }: Game): boolean {
  return !stage.midStep && !stage.ended && stage.delayTicks === 0 && !isTransitioning(transition);
}

/** Lets one sixtieth of a second pass. */
export function passTime(game: Game, input: TickInput): void {
  const { state } = game;
  const scene = topScene(game);
  pollInput(state.input, remapInput(game, input));
  advanceMusic(game);
  if (isTransitioning(state.transition)) {
    advanceTransition(state.transition);
  } else if (state.stage.delayTicks > 0) {
    state.stage.delayTicks--;
  } else if (scene && !state.stage.change) {
    state.updates++;
    state.system.frameCount++;
    updateKeyPatch(game);
    noteShownPictures(game);
    behaviourOf(scene).update(game, scene);
  }
}

function nextKindOf(game: Game, { quit, restart: start, add, keep }: SceneChange): string {
  if (quit) return '';
  if (start) return start.kind === 'title' ? 'title' : 'map';
  return (add.at(-1) ?? game.state.stage.scenes[keep - 1])?.kind ?? '';
}

function startFadeOut(game: Game, change: SceneChange): void {
  const scene = topScene(game);
  change.announced = true;
  if (!scene) return;
  if (change.restart && change.restart.kind !== 'title') fadeOutMusic(game, START_FADE_MS);
  if (isTransitioning(game.state.transition)) return;
  const { fadeOut } = behaviourOf(scene);
  if (fadeOut) fadeOut(game, scene, nextKindOf(game, change));
  else eraseScreen(game, 'fade', QUICK_FADE_TICKS);
}

function applyChange(game: Game, change: SceneChange): Stall | undefined {
  const { stage } = game.state;
  const need = change.restart && needOf(game, change.restart);
  if (need) return need;
  stage.previousKind = topScene(game)?.kind ?? '';
  stage.change = null;
  if (change.quit) {
    stage.ended = true;
    closeGlobalSave(game);
    game.out.push({ kind: 'quit' });
    return undefined;
  }
  if (change.restart) restart(game, change.restart);
  else stage.scenes = [...stage.scenes.slice(0, change.keep), ...change.add];
  stage.entering = change.restart || change.add.length > 0 ? 'start' : 'resume';
  return undefined;
}

/** Tells the top scene that it has come on, lets it finish what it was doing, and fades it in. */
function activate(game: Game, scene: SceneRecord): Stall | undefined {
  const { stage, transition } = game.state;
  const behaviour = behaviourOf(scene);
  const { entering, previousKind } = stage;
  if (entering) {
    stage.entering = null;
    stage.fadeInDue = true;
    if (entering === 'start') behaviour.start?.(game, scene);
    else behaviour.resume?.(game, scene, previousKind);
  }
  const stall = isTransitioning(transition) ? undefined : behaviour.proceed?.(game, scene);
  if (stall || !stage.fadeInDue) return stall;
  stage.fadeInDue = false;
  if (!transition.erased || isTransitioning(transition) || stage.change) return undefined;
  if (behaviour.fadeIn) behaviour.fadeIn(game, scene, previousKind);
  else showScreen(game, 'fade', QUICK_FADE_TICKS);
  return undefined;
}

/** Does all that takes no time: scene changes, and whatever was waiting for a transition to end. */
export function settle(game: Game): Stall | undefined {
  const { stage, transition } = game.state;
  do {
    const { change } = stage;
    if (change && !change.announced) startFadeOut(game, change);
    if (isTransitioning(transition)) return undefined;
    const need = change && applyChange(game, change);
    const scene = topScene(game);
    if (need || !scene || stage.ended || stage.delayTicks > 0) return need ?? undefined;
    const stall = activate(game, scene);
    if (stall) return stall;
  } while (stage.change);
  return undefined;
}
