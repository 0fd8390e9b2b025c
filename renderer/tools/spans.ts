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
