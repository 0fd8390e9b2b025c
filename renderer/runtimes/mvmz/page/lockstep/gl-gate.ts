import { wrap } from '../engine/engine';

type Calls = Record<string, (...args: unknown[]) => unknown>;

/**
 * Leaves out the draws that a game makes into textures, which for a light map take software WebGL a fifth of a second
 * on every tick. It sits below the game's code, which runs the same either way.
 */
export class GlGate {
  /** `once` keeps what a later screenshot may show: all but what is drawn again frame after frame. */
  keeps: 'all' | 'once' | 'none' = 'all';
  private hasDrawn = false;
  private drewLastFrame = false;

  constructor() {
    for (const context of [globalThis.WebGLRenderingContext, globalThis.WebGL2RenderingContext]) {
      for (const name of ['drawArrays', 'drawElements', 'clear']) {
        const allows = (): boolean => this.allows();
        wrap(context?.prototype as unknown as Calls, name, (draw) => {
          return function (...args) {
            if (allows()) draw.apply(this, args);
          };
        });
      }
    }
  }

  /** The picture of the last scene is a menu's background, however much else is drawn. */
  attach(Bitmap: { snap?(stage: unknown): unknown } | undefined): void {
    wrap(Bitmap, 'snap', (snap) => (...args) => {
      this.drewLastFrame = false;
      return snap.apply(Bitmap, args);
    });
  }

  beginFrame(): void {
    this.drewLastFrame = this.hasDrawn;
    this.hasDrawn = false;
  }

  private allows(): boolean {
    this.hasDrawn = true;
    return this.keeps === 'all' || (this.keeps === 'once' && !this.drewLastFrame);
  }
}
