import { wrap, type Engine, type Renderer } from '../engine/engine';
import { realNow } from './real-time';

/**
 * Leaves out the draws of every tick but a frame's last. It sits below `Graphics.render`, which therefore still
 * runs once a tick, and counts MV's play time rightly on any display.
 */
export class DrawGate {
  open = true;
  private spentMs = 0;
  private renderer?: Renderer;
  private lastStage: unknown;

  constructor(
    private readonly engine: Engine,
    private readonly aside: (draw: () => void) => void,
  ) {}

  /** The renderer is made after plugins load, and some make it anew. */
  follow(): void {
    const { Graphics } = this.engine;
    const renderer = Graphics._app?.renderer ?? Graphics._renderer ?? undefined;
    if (renderer === this.renderer) return;
    this.renderer = renderer;
    wrap(renderer, 'render', (render) => (...args) => {
      const [stage, target] = args;
      // A draw into a texture is a snapshot or a light map, which the game goes on to use.
      if (target) return render.apply(renderer, args);
      this.lastStage = stage;
      if (!this.open) return;
      const start = realNow();
      this.aside(() => render.apply(renderer, args));
      this.spentMs += realNow() - start;
    });
  }

  /** The time spent drawing since the last call. */
  takeSpentMs(): number {
    const { spentMs } = this;
    this.spentMs = 0;
    return spentMs;
  }

  /** The picture as a base64 PNG, or ''. WebGL keeps it only until the task ends, so it is drawn again. */
  capture(): string {
    try {
      this.renderer?.render(this.lastStage);
      return this.engine.Graphics._canvas?.toDataURL('image/png').split(',')[1] ?? '';
    } catch {
      // Between two scenes there is nothing to draw.
      return '';
    }
  }
}
