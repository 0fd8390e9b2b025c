import { findEngine, isLoading, wrap } from '../engine/engine';
import type { FrameDriver } from '../loop/frame-driver';
import { Dice, VirtualClock } from './clock';
import { GlGate } from './gl-gate';
import { Loads } from './loads';
import { world } from './world';

/** Runs a game frame by frame, with its clock, timers, dice and loads in Koma's hands. Make it before the game's scripts run. */
export class Frames {
  /** The game has quit, or stopped for an error. */
  hasStopped = false;
  readonly clock = new VirtualClock();
  readonly dice = new Dice();
  readonly loads = new Loads();
  readonly gl = new GlGate();
  private readonly channel = new MessageChannel();
  private readonly pageLoaded: Promise<void>;
  private isAttached = false;
  private fontCount = 0;

  constructor() {
    // The engines start on `load`, which therefore waits for `boot`.
    this.pageLoaded = new Promise((resolve) => {
      const hold = (event: Event): void => {
        event.stopImmediatePropagation();
        resolve();
      };
      addEventListener('load', hold, { once: true });
    });
  }

  /** `prepare` is called when the plugins have run, and nothing else has. */
  async boot(prepare: () => void): Promise<void> {
    await this.pageLoaded;
    prepare();
    await this.settle();
    dispatchEvent(new Event('load'));
    await this.settle();
  }

  /** Whether the next frame updates a scene that is ready, and so is a tick. */
  isTickNext(): boolean {
    const engine = findEngine();
    if (!engine || isLoading(engine)) return false;
    return !world.SceneManager.isSceneChanging?.() || world.SceneManager.isCurrentSceneBusy?.() === true;
  }

  /** One frame. `settle` must come before the next. */
  step(driver: FrameDriver, draws: boolean): void {
    if (!this.isAttached && findEngine()) this.attach();
    this.gl.beginFrame();
    driver.step(1, draws);
    this.clock.advance();
  }

  /** Delivers every load and due timer, with all that they start in turn. */
  async settle(): Promise<void> {
    for (;;) {
      await this.nextTask();
      if (document.fonts.size !== this.fontCount) this.loads.requestFonts();
      this.fontCount = document.fonts.size;
      const load = this.loads.next();
      if (!load && !this.clock.runTimer()) return;
      for (const [index, deliver] of (load ? await load : []).entries()) {
        if (index > 0) await this.nextTask();
        deliver();
      }
    }
  }

  /** By then the game's promises have all run. */
  private nextTask(): Promise<unknown> {
    return new Promise((resolve) => {
      this.channel.port1.onmessage = resolve;
      this.channel.port2.postMessage(0);
    });
  }

  /** MV updates a scene in the frame that starts it. As in MZ, that waits for the next, so that a play can look first. */
  private attach(): void {
    this.isAttached = true;
    const { SceneManager, Bitmap } = world;
    this.gl.attach(Bitmap);
    wrap(SceneManager, 'updateScene', (updateScene) => () => {
      const scene = SceneManager._scene;
      if (!scene || SceneManager._sceneStarted !== false) return updateScene.call(SceneManager);
      const own = Object.getOwnPropertyDescriptor(scene, 'update');
      scene.update = () => {};
      try {
        updateScene.call(SceneManager);
      } finally {
        if (own) Object.defineProperty(scene, 'update', own);
        else delete scene.update;
      }
    });
  }
}
