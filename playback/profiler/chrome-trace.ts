import type { SpanSink } from './report';

/** Chrome's viewer gives up on files much larger than this makes. */
const MOST_SPANS = 1_000_000;
const MICROSECONDS = 1000;

/** Collects spans in the Trace Event format, which DevTools' Performance panel and Perfetto open. */
export class ChromeTrace {
  /** Spans that did not fit. */
  dropped = 0;

  private readonly tracks: string[] = [];
  private readonly spans: { name: string; start: number; end: number; track: number }[] = [];

  /** A row of the viewer, and the sink that fills it. */
  track(title: string): SpanSink {
    const track = this.tracks.push(title);
    return (name, start, end) => {
      if (this.spans.length < MOST_SPANS) this.spans.push({ name, start, end, track });
      else this.dropped++;
    };
  }

  toJson(): string {
    const micro = (ms: number): number => Math.round(ms * MICROSECONDS * 100) / 100;
    const names = this.tracks.map((name, index) => ({
      ph: 'M',
      name: 'thread_name',
      pid: 1,
      tid: index + 1,
      args: { name },
    }));
    const spans = this.spans.map(({ name, start, end, track }) => {
      return { ph: 'X', cat: 'koma', name, pid: 1, tid: track, ts: micro(start), dur: micro(end - start) };
    });
    const process = { ph: 'M', name: 'process_name', pid: 1, tid: 0, args: { name: 'Koma' } };
    return JSON.stringify({ displayTimeUnit: 'ms', traceEvents: [process, ...names, ...spans] });
  }
}
