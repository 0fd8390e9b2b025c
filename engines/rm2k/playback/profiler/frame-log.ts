import type { Pacer } from '../../../../playback/pacing/pacer';
import {
  closeFrame,
  DETAIL_ROWS,
  framePeriod,
  isSlow,
  slowest,
  spansWithin,
  type FrameWork,
  type Span,
} from '../../../../playback/profiler/frames';
import { total } from '../../../../playback/profiler/merge';
import {
  REPORT_INTERVAL_MS,
  type FrameSample,
  type ProfileReport,
  type SlowFrame,
} from '../../../../playback/profiler/report';
import type { Profiler } from './profiler';

/** However slow they are: it takes two ticks to see that an event repeats. */
const LEAST_FRAMES = 2;

/** Gathers frames into reports, and describes the slow ones. */
export class FrameLog {
  /** Files that the game waited for since the last frame. */
  readonly loads: Span[] = [];
  /** Scripts that ran between frames. The browser tells of them a frame late. */
  scripts: Span[] = [];
  private frames: FrameSample[] = [];
  private slowFrames: SlowFrame[] = [];
  private last: FrameWork | undefined;
  private lastTick = 0;

  constructor(private readonly profiler: Profiler) {}

  interrupted(): void {
    this.last = undefined;
  }

  /** Takes a frame that has just been drawn, and returns a report when one is due. */
  add(work: FrameWork, tick: number, pacer: Pacer): ProfileReport | undefined {
    const { frames, last, loads } = this;
    const number = this.profiler.frameEnds();
    const period = framePeriod(pacer.displayHz);
    const isDue = frames.length >= LEAST_FRAMES && work.at - frames[0].at >= REPORT_INTERVAL_MS;
    const report = isDue ? this.takeReport(pacer, period) : undefined;
    if (last) {
      const frame = closeFrame(last, work.at, { scriptMs: 0, waitsForFiles: loads.length > 0, period });
      this.frames.push(frame);
      if (isSlow(frame, period)) {
        const files = spansWithin(loads, last.at, work.at).slice(0, DETAIL_ROWS);
        this.slowFrames.push(this.profiler.describeFrame(number - 1, frame, this.lastTick, files));
      }
    }
    this.last = work;
    this.lastTick = tick;
    loads.length = 0;
    return report;
  }

  private takeReport({ name, mode, displayHz }: Pacer, period: number): ProfileReport {
    const { frames, slowFrames, scripts } = this;
    // Decoding a file is a part of loading it, so frames that waited for one stay as they are.
    for (const { frame } of slowFrames.filter(({ loads }) => loads.length === 0)) {
      const end = frame.at + frame.interval;
      const scriptMs = total(spansWithin(scripts, frame.at + frame.updateMs + frame.drawMs, end), ({ ms }) => ms);
      Object.assign(frame, closeFrame(frame, end, { scriptMs, waitsForFiles: false, period }));
    }
    this.frames = [];
    this.slowFrames = [];
    this.scripts = scripts.filter(({ end }) => end > (this.last?.at ?? Infinity));
    return this.profiler.takeReport({ name, mode, displayHz }, frames, slowest(slowFrames));
  }
}
