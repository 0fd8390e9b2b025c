import { attachProbe, step } from '../..';
import type { Stall } from '../../scenes/behaviour';
import type { Game } from '../../state/game';
import type { Probe } from '../../state/wiring';
import { Debugger } from '../debugger/debugger';
import type { Pacer } from '../../../../playback/pacing/pacer';
import { Profiler } from './profiler';
import {
  REPORT_INTERVAL_MS,
  type FrameSample,
  type ProfileReport,
  type ProfileSource,
  type SpanSink,
} from '../../../../playback/profiler/report';

export interface InspectorOptions {
  /** In milliseconds. */
  now: () => number;
  spans?: SpanSink;
  /** The debugger has changed the game in a way that its inputs do not explain. */
  onEdit?: () => void;
}

const HALTED: Stall = { kind: 'halted' };

/** Steps a game on behalf of the profiler and the debugger. While neither is at work, the engine has no probe. */
export class Inspector {
  readonly debugger: Debugger;

  private profiler: Profiler | undefined;
  private readonly listeners = new Set<(report: ProfileReport) => void>();
  private attached: { profiler?: Profiler; debugs: boolean } = { debugs: false };
  private frames: FrameSample[] = [];
  private lastFrameAt: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: InspectorOptions,
  ) {
    this.debugger = new Debugger(game, () => options.onEdit?.());
  }

  readonly profile: ProfileSource = (listener) => {
    this.profiler ??= new Profiler(this.game, this.options.now, this.options.spans);
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.profiler = this.lastFrameAt = undefined;
      this.frames = [];
    };
  };

  /** The engine's `step`, which also returns `halted` for as long as the debugger holds the game. */
  step(buttons: number): Stall | undefined {
    if (this.debugger.paused) return HALTED;
    const { profiler } = this;
    const debugs = this.debugger.watchesCommands;
    if (profiler !== this.attached.profiler || debugs !== this.attached.debugs) {
      this.attached = { profiler, debugs };
      attachProbe(this.game, debugs ? this.debuggingProbe() : (profiler ?? null));
    }
    profiler?.tickStarts();
    const stall = step(this.game, buttons);
    profiler?.tickEnds(stall === undefined);
    if (!stall) this.debugger.tickEnded();
    return stall;
  }

  /** Call it as soon as the frame is drawn. */
  frameEnded(at: number, updateMs: number, drawMs: number, ticks: number, pacer: Pacer): void {
    if (!this.profiler) return;
    const { now, spans } = this.options;
    const end = now();
    spans?.('Update', end - drawMs - updateMs, end - drawMs);
    spans?.('Draw', end - drawMs, end);
    const previous = this.lastFrameAt;
    this.lastFrameAt = at;
    if (previous === undefined) return;
    this.frames.push({ at, interval: at - previous, updateMs, drawMs, ticks });
    if (at - this.frames[0].at + this.frames[0].interval < REPORT_INTERVAL_MS) return;
    const report = this.profiler.takeReport(
      { name: pacer.name, mode: pacer.mode, displayHz: pacer.displayHz },
      this.frames,
    );
    this.frames = [];
    for (const listener of this.listeners) listener(report);
  }

  private debuggingProbe(): Probe {
    const { profiler, debugger: watcher } = this;
    return {
      turnStarts: () => profiler?.turnStarts(),
      turnEnds: (thread, reason) => {
        watcher.turnEnded();
        profiler?.turnEnds(thread, reason);
      },
      beforeCommand: (thread, frame, command, canHalt) =>
        watcher.haltsBefore(thread, frame, canHalt) || (profiler?.beforeCommand(thread, frame, command) ?? false),
      wrote: (kind, id) => watcher.wrote(kind, id),
      refreshStarts: () => profiler?.refreshStarts(),
      refreshEnds: () => profiler?.refreshEnds(),
    };
  }
}
