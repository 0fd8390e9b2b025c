import { createPacer, type LoopName, type Pacer } from '../../../../../playback/pacing';
import type { FrameWork } from '../../../../../playback/profiler/frames';
import { isLoading, type Engine } from '../engine/engine';
import { DrawGate } from './draw-gate';
import { EngineClock } from './engine-clock';
import { realNow } from './real-time';

export interface LoopListener {
  beforeFrame?(isLoading: boolean, pacer: Pacer): void;
  afterTick?(startMs: number): void;
  afterFrame?(work: FrameWork, pacer: Pacer): void;
  /** The game is paused or hidden, so the time until the next frame is not its doing. */
  interrupted?(): void;
}

/** Takes over `requestAnimationFrame`: the game gets one callback for each tick that Koma's pacer grants. */
export class FrameDriver {
  /** Someone is stepping the game by hand. Unlike a pause, it goes on hearing keys. */
  held = false;
  /** In lockstep, is given the ticks that are due, and runs them in its own time. */
  runElsewhere?: (ticks: number) => void;
  /** Runs each draw of the screen. */
  aside = (draw: () => void): void => draw();
  readonly listeners = new Set<LoopListener>();
  private readonly requestFrame = requestAnimationFrame.bind(window);
  private readonly callbacks = new Map<number, FrameRequestCallback>();
  private lastId = 0;
  private pacer = createPacer('adaptive');
  private paused = false;
  private halted = false;
  private speed = 1;
  private game?: { engine: Engine; clock: EngineClock; gate: DrawGate };

  constructor() {
    const request = (callback: FrameRequestCallback): number => {
      this.callbacks.set(++this.lastId, callback);
      return this.lastId;
    };
    const cancel = (id: number): void => void this.callbacks.delete(id);
    Object.assign(window, {
      requestAnimationFrame: request,
      cancelAnimationFrame: cancel,
      webkitRequestAnimationFrame: request,
      webkitCancelAnimationFrame: cancel,
    });
    document.addEventListener('visibilitychange', () => {
      this.pacer.reset();
      this.interrupt();
    });
    this.requestFrame(this.onFrame);
  }

  attach(engine: Engine): void {
    this.game = { engine, clock: new EngineClock(engine), gate: new DrawGate(engine, (draw) => this.aside(draw)) };
  }

  usePacer(name: LoopName): void {
    if (name !== this.pacer.name) this.pacer = createPacer(name);
  }

  setTransport(paused: boolean, speed: number): void {
    if (paused !== this.paused) this.pacer.reset();
    this.paused = paused;
    this.speed = speed;
  }

  /** For the debugger: the tick under way is the last, and is drawn. */
  halt(on: boolean): void {
    this.halted = on;
    this.pacer.reset();
    if (this.game) this.game.gate.open = true;
  }

  capture(): string {
    return this.game?.gate.capture() ?? '';
  }

  /** Runs up to `ticks` ticks at once and returns how many: it stops early when the game waits for a file. */
  step(ticks: number, draws = true): number {
    const gate = this.game?.gate;
    gate?.follow();
    let done = 0;
    for (let last = ticks <= 0; !last && !this.halted; done++) {
      last = done + 1 >= ticks || this.isLoading();
      if (gate) gate.open = last && draws;
      this.tick();
    }
    if (gate) gate.open = true;
    return done;
  }

  private readonly onFrame = (time: number): void => {
    this.requestFrame(this.onFrame);
    if (this.paused || this.held || this.halted) return this.interrupt();
    const wasLoading = this.isLoading();
    const due = this.pacer.ticksDue(time);
    for (const listener of this.listeners) listener.beforeFrame?.(wasLoading, this.pacer);
    this.game?.gate.takeSpentMs();
    const start = realNow();
    this.runElsewhere?.(due * this.speed);
    const ticks = this.runElsewhere ? due * this.speed : this.step(due * this.speed);
    const drawMs = this.game?.gate.takeSpentMs() ?? 0;
    const tickMs = realNow() - start - drawMs;
    if (!wasLoading) this.pacer.recordCost(due, tickMs);
    else if (!this.isLoading()) this.pacer.reset();
    for (const listener of this.listeners)
      listener.afterFrame?.({ at: start, ticks, updateMs: tickMs, drawMs }, this.pacer);
  };

  private interrupt(): void {
    for (const listener of this.listeners) listener.interrupted?.();
  }

  private tick(): void {
    const now = performance.now();
    const startMs = realNow();
    const newest = this.lastId;
    this.game?.clock.beginTick(now);
    for (const [id, callback] of this.callbacks) {
      if (id > newest) break;
      this.callbacks.delete(id);
      try {
        callback(now);
      } catch (error) {
        reportError(error);
      }
    }
    for (const listener of this.listeners) listener.afterTick?.(startMs);
  }

  private isLoading(): boolean {
    return this.game !== undefined && isLoading(this.game.engine);
  }
}
