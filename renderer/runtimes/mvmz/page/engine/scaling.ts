import type { GuestSettings } from '../../../../../playback/protocol/guest-page';
import { wrap, type Engine } from './engine';

/** Below this many screen pixels to a game pixel, uneven pixel widths disfigure text more than blur does. */
const SHARP_FROM_SCALE = 2;

/** Applies Koma's scaling through the engine's own, so that the mouse stays aligned. */
export class PageScaling {
  private mode: GuestSettings['scaling'] = 'sharp';

  constructor(private readonly engine: Engine) {
    const { Graphics } = engine;
    wrap(Graphics, '_updateRealScale', (update) => () => {
      update.call(Graphics);
      const fit = Graphics._realScale * devicePixelRatio;
      const scale = this.mode === 'integer' && fit >= 1 ? Math.floor(fit) : fit;
      if (scale !== fit) Graphics._realScale = scale / devicePixelRatio;
      const crisp = this.mode !== 'smooth' && (Number.isInteger(scale) || scale >= SHARP_FROM_SCALE);
      document.documentElement.style.imageRendering = crisp ? 'pixelated' : '';
    });
    document.documentElement.style.overflow = 'hidden';
  }

  use(mode: GuestSettings['scaling']): void {
    if (mode === this.mode) return;
    this.mode = mode;
    if (this.engine.Graphics._canvas) this.engine.Graphics._updateAllElements?.();
  }
}
