import type { SpanSink } from '../../playback/profiler/report';

/** Shorter than the browser's clock can tell, and too short to see. */
const SHORTEST_MS = 0.05;

/** Shows spans under Timings in the DevTools Performance panel. */
export const devToolsSpans: SpanSink = (name, start, end) => {
  if (end - start < SHORTEST_MS) return;
  performance.measure(name, { start, end });
  // A recording and any observer have it by now; the page's own buffer would grow without end.
  performance.clearMeasures(name);
};

interface LongFrame extends PerformanceEntry {
  scripts: { invoker: string; startTime: number; duration: number }[];
}

/** Reports the scripts that ran in the page's long frames, where the browser tells. Returns the function that stops it. */
export function watchScripts(sink: SpanSink): () => void {
  const type = 'long-animation-frame';
  const observer = new PerformanceObserver((list) => {
    for (const { scripts } of list.getEntries() as LongFrame[])
      for (const { invoker, startTime, duration } of scripts) sink(invoker, startTime, startTime + duration);
  });
  if (PerformanceObserver.supportedEntryTypes.includes(type)) observer.observe({ type });
  return () => observer.disconnect();
}
