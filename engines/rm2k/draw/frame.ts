import { defineCache } from '../state/caches';
import type { Game } from '../state/game';
import { BATTLE_FLASH_TICKS, isTransitioning } from '../state/transition';
import type { ImageName } from '../state/content';
import { flashOf, FULL, rgba } from '../../../playback/display/colour';
import {
  appendList,
  createDisplayList,
  SCREEN_A,
  SCREEN_B,
  type DisplayList,
} from '../../../playback/display/display-list';
import type { Motion } from './motion';
import { Painter } from './painter';
import { EFFECTS } from './transitions';
import { drawnWidth } from './viewport';

/** Valid until the same game is drawn again. */
export interface Frame {
  list: DisplayList;
  /** Load these into the content's `images` and draw again for the whole picture. */
  lacking: ImageName[];
}

type DrawScene = (paint: Painter) => void;

const BRIGHTEST_FLASH = 31;

const drawState = defineCache((game) => {
  const width = drawnWidth(game);
  const { height } = game.content.screen;
  // The last frame outside a transition stays in `steady`, for a transition from one picture to another.
  const steady = createDisplayList(width, height);
  const paint = new Painter(game, steady);
  const frame: Frame = { list: steady, lacking: paint.lacking };
  const transitionProgress = { progress: 0, erasing: false };
  return { paint, steady, passing: createDisplayList(width, height), frame, transitionProgress };
});

/** Draws a scene with whatever transition is under way. */
export function renderFrame(game: Game, drawScene: DrawScene): Frame {
  const { paint, steady, passing, frame } = drawState(game);
  const { transition } = game.state;
  const isPassing = isTransitioning(transition) && transition.style !== 'none';
  if (paint.lacking.length > 0) paint.lacking.length = 0;
  paint.begin((frame.list = isPassing || transition.flashTicksLeft > 0 ? passing : steady));

  if (transition.flashTicksLeft > 0) drawBattleFlash(paint, drawScene);
  else if (isPassing) drawTransition(paint, drawScene);
  else if (!transition.erased) paintScene(paint, drawScene);
  return frame;
}

const blendedList = defineCache((game): DisplayList => {
  const { steady } = drawState(game);
  return { ...createDisplayList(steady.width, steady.height), whole: steady };
});

/** Draws the game at this width from now on, if it is one that can be widened. Undefined is its own width. */
export function setWideWidth(game: Game, width: number | undefined): void {
  if (width === game.wideWidth) return;
  game.wideWidth = width;
  drawState.drop(game);
  blendedList.drop(game);
}

/**
 * Draws the scene of the last `renderFrame` again, with things `remainder` of the way from the tick before. It has a
 * list of its own, so that screenshots never see it. Returns nothing in a transition, and where nothing would differ.
 */
export function renderBlended(
  game: Game,
  drawScene: DrawScene,
  motion: Motion,
  remainder: number,
): DisplayList | undefined {
  const { paint, steady, frame } = drawState(game);
  if (frame.list !== steady || steady.count === 0) return undefined;
  motion.begin(remainder);
  paint.begin(blendedList(game));
  paint.motion = motion;
  try {
    paintScene(paint, drawScene);
  } finally {
    paint.motion = undefined;
  }
  return motion.isInUse ? paint.list : undefined;
}

function paintScene(paint: Painter, drawScene: DrawScene): void {
  paint.startScene();
  drawScene(paint);
  paint.plain();
  paint.originX = paint.originY = 0;
}

function drawBattleFlash(paint: Painter, drawScene: DrawScene): void {
  const { flashTicksLeft, fromErased } = paint.game.state.transition;
  const level = (BRIGHTEST_FLASH * (((flashTicksLeft - 1) % BATTLE_FLASH_TICKS) + 1)) / BATTLE_FLASH_TICKS;
  if (!fromErased) paintScene(paint, drawScene);
  paint.fill(0, 0, paint.width, paint.height, flashOf(BRIGHTEST_FLASH, BRIGHTEST_FLASH, BRIGHTEST_FLASH, level));
}

function drawTransition(paint: Painter, drawScene: DrawScene): void {
  const { style, tick, duration, fromErased, erased } = paint.game.state.transition;
  const { steady, transitionProgress } = drawState(paint.game);
  const progress = tick / duration;
  if (style === 'fade' && (erased || fromErased)) {
    // The usual case needs no captures.
    paintScene(paint, drawScene);
    paint.fill(0, 0, paint.width, paint.height, rgba(0, 0, 0, FULL * (erased ? progress : 1 - progress)));
    return;
  }
  if (erased || (!fromErased && steady.count === 0)) paintScene(paint, drawScene);
  else if (!fromErased) appendList(paint.list, steady);
  paint.capture(SCREEN_A);
  if (!erased) paintScene(paint, drawScene);
  paint.capture(SCREEN_B);
  transitionProgress.progress = progress;
  transitionProgress.erasing = erased;
  EFFECTS[style](paint, transitionProgress);
}
