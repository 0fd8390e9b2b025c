// Where a frame's time went, and what is to blame for a slow one.
import { TICK_MS } from '../pacing/pacer';
import { total } from './merge';
import type { FrameSample, ScriptPlace, SlowFrame } from './report';
import { placeKey } from './wording';

/** A frame this many times as long as it should be has missed a refresh. */
const LATE_RATIO = 1.5;
/** Slower "displays" are a pacer's guess under load. */
const SLOWEST_DISPLAY_HZ = 24;
const SLOW_FRAMES_PER_REPORT = 6;
/** How many events, plugins, functions or files a slow frame lists. */
export const DETAIL_ROWS = 5;
/** A cause that explains this much of a broader one is the better answer: the plugin that an event called, say. */
const MOST_OF = 0.6;

/** What is known of a frame as soon as it is drawn. */
export type FrameWork = Pick<FrameSample, 'at' | 'updateMs' | 'drawMs' | 'ticks'>;

/** A named stretch of time. */
export interface Span {
  name: string;
  start: number;
  end: number;
}

export type Culprit =
  | { kind: 'event'; place: ScriptPlace }
  | { kind: 'plugin' | 'load'; name: string }
  | { kind: 'collect' | 'draw' | 'gpu' | 'engine' | 'other' };

/** How long a frame takes when nothing holds it up. */
export function framePeriod(displayHz = 0): number {
  return displayHz < SLOWEST_DISPLAY_HZ ? TICK_MS : Math.max(TICK_MS, 1000 / displayHz);
}

/** A frame lasts until the next begins. The time after its draw is other scripts', then the files' or the GPU's. */
export function closeFrame(
  { at, updateMs, drawMs, ticks }: FrameWork,
  nextAt: number,
  after: { scriptMs: number; waitsForFiles: boolean; period: number },
): FrameSample {
  const interval = Math.max(nextAt - at, updateMs + drawMs);
  const otherMs = Math.min(after.scriptMs, interval - updateMs - drawMs);
  const rest = interval - updateMs - drawMs - otherMs;
  const loadMs = after.waitsForFiles ? rest : 0;
  // Up to a period passes in waiting for the display. Beyond that the browser is holding the frame back.
  const gpuMs = rest - loadMs > LATE_RATIO * after.period ? rest : 0;
  return { at, interval, updateMs, drawMs, otherMs, loadMs, gpuMs, ticks };
}

export function isSlow({ interval }: FrameSample, period: number): boolean {
  return interval > LATE_RATIO * period;
}

/** The slow frames that a report has room to describe. */
export function slowest(frames: readonly SlowFrame[], count = SLOW_FRAMES_PER_REPORT): SlowFrame[] {
  return [...frames].sort((first, second) => second.frame.interval - first.frame.interval).slice(0, count);
}

export function costliest<Cost extends { ms: number }>(costs: Iterable<Cost>, count = Infinity): Cost[] {
  return [...costs].sort((first, second) => second.ms - first.ms).slice(0, count);
}

/** How much of each span lies between two times. */
export function spansWithin(spans: readonly Span[], from: number, to: number): { name: string; ms: number }[] {
  const byName = new Map<string, number>();
  for (const { name, start, end } of spans) {
    const ms = Math.min(end, to) - Math.max(start, from);
    if (ms > 0) byName.set(name, (byName.get(name) ?? 0) + ms);
  }
  return costliest([...byName].map(([name, ms]) => ({ name, ms })));
}

export function culpritOf({ frame, events, plugins, loads, collectMs }: SlowFrame): Culprit {
  const [[event], [plugin], [load]] = [events, plugins, loads];
  const scriptMs = frame.updateMs + frame.otherMs;
  const namedMs = Math.max(
    total(events, ({ ms }) => ms),
    total(plugins, ({ ms }) => ms),
    collectMs,
  );
  const [pluginMs, eventMs] = [plugin?.ms ?? 0, event?.ms ?? 0];
  const suspects: (Culprit & { ms: number })[] = [
    plugin && pluginMs >= MOST_OF * eventMs && { kind: 'plugin', name: plugin.name, ms: Math.max(pluginMs, eventMs) },
    event && { kind: 'event', place: event.place, ms: eventMs },
    { kind: 'load', name: load?.name ?? '', ms: frame.loadMs },
    { kind: 'collect', ms: MOST_OF * collectMs },
    { kind: 'draw', ms: frame.drawMs - Math.max(0, pluginMs - scriptMs) },
    { kind: 'gpu', ms: MOST_OF * frame.gpuMs },
    { kind: frame.otherMs > frame.updateMs ? 'other' : 'engine', ms: scriptMs - namedMs },
  ].filter((suspect): suspect is Culprit & { ms: number } => Boolean(suspect));
  return costliest(suspects)[0];
}

/** The slow frames that share a culprit, so that a frequent stutter does not push a rare one off the list. */
export interface Stutter {
  key: string;
  culprit: Culprit;
  count: number;
  worst: SlowFrame;
}

/** Returns the list with more frames taken into it, worst first. */
export function addStutters(known: readonly Stutter[], frames: readonly SlowFrame[]): Stutter[] {
  const byKey = new Map(known.map((stutter) => [stutter.key, stutter]));
  for (const slow of frames) {
    const culprit = culpritOf(slow);
    const key = `${culprit.kind}:${'place' in culprit ? placeKey(culprit.place) : 'name' in culprit ? culprit.name : ''}`;
    const { count = 0, worst = slow } = byKey.get(key) ?? {};
    byKey.set(key, { key, culprit, count: count + 1, worst: slowest([worst, slow])[0] });
  }
  return [...byKey.values()].sort((first, second) => second.worst.frame.interval - first.worst.frame.interval);
}

const CALIBRATION = { rounds: 5, readings: 2000 };

/** What one reading of a clock costs. The quickest round is the one that nothing interrupted. */
export function clockCost(now: () => number): number {
  const round = (): number => {
    const start = now();
    for (let reading = 1; reading < CALIBRATION.readings; reading++) now();
    return (now() - start) / CALIBRATION.readings;
  };
  return Math.min(...Array.from({ length: CALIBRATION.rounds }, round));
}
