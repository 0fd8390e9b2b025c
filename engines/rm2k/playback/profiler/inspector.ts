import { attachProbe, step, type TickInput } from '../..';
import type { Stall } from '../../scenes/behaviour';
import type { Need } from '../../state/content';
import type { Game } from '../../state/game';
import type { Probe } from '../../state/wiring';
import { Debugger } from '../debugger/debugger';
import type { Pacer } from '../../../../playback/pacing/pacer';
import { FrameLog } from './frame-log';
import { Profiler } from './profiler';
import type { RemoteContent } from '../content/remote';
import { type ProfileReport, type ProfileSource, type SpanSink } from '../../../../playback/profiler/report';

export interface InspectorOptions {
  /** In milliseconds. */
  now: () => number;
  spans?: SpanSink;
  /** Reports the page's scripts that run between frames, until the function that it returns is called. */
  watchScripts?: (sink: SpanSink) => () => void;
  /** The debugger has changed the game in a way that its inputs do not explain. */
  onEdit?: () => void;
}

type Loader = Pick<RemoteContent, 'supply' | 'supplyImage'>;

function needName(need: Need): string {
  return need.kind === 'map' ? `Map${String(need.id).padStart(4, '0')}` : `Music/${need.name}`;
}

const HALTED: Stall = { kind: 'halted' };

/** Steps a game on behalf of the profiler and the debugger. While neither is at work, the engine has no probe. */
export class Inspector {
  readonly debugger: Debugger;

  private profiler: Profiler | undefined;
  private readonly listeners = new Set<(report: ProfileReport) => void>();
  private attached: { profiler?: Profiler; debugs: boolean } = { debugs: false };
  private log: FrameLog | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: InspectorOptions,
  ) {
    this.debugger = new Debugger(game, () => options.onEdit?.());
  }

  readonly profile: ProfileSource = (listener) => {
    if (!this.profiler) {
      const { now, spans, watchScripts } = this.options;
      this.profiler = new Profiler(this.game, now, spans);
      const log = (this.log = new FrameLog(this.profiler));
      this.stopWatching = watchScripts?.((name, start, end) => log.scripts.push({ name, start, end }));
    }
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.stopWatching?.();
      this.profiler = this.log = undefined;
    };
  };

  /** The engine's `step`, which also returns `halted` for as long as the debugger holds the game. */
  step(input: TickInput): Stall | undefined {
    if (this.debugger.paused) return HALTED;
    const { profiler } = this;
    const debugs = this.debugger.watchesCommands;
    if (profiler !== this.attached.profiler || debugs !== this.attached.debugs) {
      this.attached = { profiler, debugs };
      attachProbe(this.game, debugs ? this.debuggingProbe() : (profiler ?? null));
    }
    profiler?.tickStarts();
    const stall = step(this.game, input);
    profiler?.tickEnds(stall === undefined);
    if (!stall) this.debugger.tickEnded();
    return stall;
  }

  /** The loader, with the time that the game waits for each file noted while profiling. */
  timed(loader: Loader): Loader {
    const time = (name: string, work: Promise<void>): Promise<void> => {
      const { log, options } = this;
      const start = options.now();
      return log ? work.finally(() => log.loads.push({ name, start, end: options.now() })) : work;
    };
    return {
      supply: (need) => time(needName(need), loader.supply(need)),
      supplyImage: (folder, name) => time(`${folder}/${name}`, loader.supplyImage(folder, name)),
    };
  }

  /** The time since the last frame is not the game's doing: it was hidden, or a movie played. */
  interrupted(): void {
    this.log?.interrupted();
  }

  /** Call it as soon as the frame is drawn. */
  frameEnded(updateMs: number, drawMs: number, ticks: number, pacer: Pacer): void {
    if (!this.log) return;
    const { now, spans } = this.options;
    const end = now();
    const at = end - drawMs - updateMs;
    spans?.('Update', at, end - drawMs);
    spans?.('Draw', end - drawMs, end);
    const report = this.log.add({ at, updateMs, drawMs, ticks }, this.game.state.updates, pacer);
    if (report) for (const listener of this.listeners) listener(report);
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
