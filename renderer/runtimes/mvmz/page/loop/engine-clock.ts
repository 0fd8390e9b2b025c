import { TICK_MS } from '../../../../../playback/pacing';
import { wrap, type Engine } from '../engine/engine';

/** Keeps rounding from leaving MV's accumulator a hair short of a tick. */
const ROUNDING_MARGIN_MS = 1e-6;
/** Longer than any frame that a plugin's `maxFPS` asks pixi for. */
const LONG_AGO_MS = 1000;

/**
 * Makes each frame callback worth exactly one tick, by telling the engine that its last one was a tick ago.
 * The loop's own functions stay as they are, for the plugins that wrap, replace or rewrite them.
 */
export class EngineClock {
  private now = performance.now();

  constructor(private readonly engine: Engine) {
    const { SceneManager, PIXI } = engine;
    wrap(SceneManager, '_getTimeInMs', () => () => this.now);
    wrap(SceneManager, '_getTimeInMsWithoutMobileSafari', () => () => this.now);
    wrap((PIXI?.Ticker ?? PIXI?.ticker?.Ticker)?.prototype, 'update', (update) => {
      return function (time = performance.now()) {
        this.lastTime = time - TICK_MS;
        this._lastFrame = time - LONG_AGO_MS;
        update.call(this, time);
      };
    });
  }

  beginTick(now: number): void {
    const { SceneManager, Graphics } = this.engine;
    this.now = now;
    if ('_currentTime' in SceneManager) SceneManager._currentTime = now - TICK_MS - ROUNDING_MARGIN_MS;
    // MV skips draws by the wall clock, and for good once that steps back. Here the pacer decides.
    if ('_skipCount' in Graphics) Graphics._skipCount = 0;
  }
}
