import type { FrameDriver } from '../loop/frame-driver';
import { isLoading } from '../engine/engine';
import { isIn, isSettled, type SceneClass, type World } from './world';

const STEP_MS = 8;
/** How long a scene that comes before the engine's boot, such as a choice of language, may hold things up. */
const BOOT_PATIENCE_TICKS = 600;

/**
 * Takes the game to another scene, paused or not. Nothing is drawn on the way, so the old picture stays until the new
 * one is ready. `between` runs in an empty scene, since a scene that ends touches the game that it showed.
 */
export async function changeScene(
  world: World,
  driver: FrameDriver,
  to: SceneClass,
  between: () => void,
): Promise<void> {
  const { SceneManager } = world;
  const stepUntil = async (isDone: () => boolean): Promise<void> => {
    while (!isDone()) {
      if (isLoading(world)) await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      driver.step(1, false);
      // A game that has stopped makes no progress, and its fault must get out.
      if (!isDone() && !isLoading(world)) await new Promise((resolve) => setTimeout(resolve));
    }
  };
  const goTo = async (scene: SceneClass): Promise<void> => {
    const old = SceneManager._scene;
    SceneManager.goto(scene);
    // Neither a fade nor a title that waits for a key may hold on.
    Object.assign(old ?? {}, { isBusy: () => false });
    await stepUntil(() => SceneManager._scene !== old && !isLoading(world));
  };

  const wasHeld = driver.held;
  driver.held = true;
  try {
    let waited = 0;
    const hasBooted = (): boolean =>
      Boolean(world.$gameSystem || (world.$dataSystem && ++waited > BOOT_PATIENCE_TICKS));
    await stepUntil(() => !isLoading(world) && !isIn(world, world.Scene_Boot) && hasBooted());
    endMovie(world);
    await goTo(world.Scene_Base);
    await stepUntil(() => isSettled(world));
    world.AudioManager?.stopMe?.();
    world.AudioManager?.stopSe?.();
    between();
    await goTo(to);
    driver.step(1);
  } finally {
    driver.held = wasHeld;
  }
}

function endMovie({ Graphics, Video }: World): void {
  const movie = Video?._element ?? Graphics._video;
  if (!movie?.currentSrc || movie.ended) return;
  movie.pause();
  movie.dispatchEvent(new Event('ended'));
}
