import type { EventCost, FunctionCost, LineCost, PluginCost, ProfileReport, Schedule, StopReason } from './report';
import { placeKey } from './wording';

/** Adds up reports, oldest first, into one whose events, lines and functions are slowest first. */
export function mergeReports(reports: readonly ProfileReport[]): ProfileReport {
  const events = grouped(
    reports.flatMap((report) => report.events),
    (event) => `${placeKey(event.place)}:${event.trigger}`,
  );
  return {
    loop: reports.at(-1)?.loop ?? null,
    frames: reports.flatMap((report) => report.frames),
    slowFrames: reports.flatMap((report) => report.slowFrames),
    ticks: total(reports, (report) => report.ticks),
    updateMs: total(reports, (report) => report.updateMs),
    events: events.map(mergeEvents).sort((first, second) => second.ms - first.ms || second.steps - first.steps),
    functions: mergeFunctions(reports.flatMap((report) => report.functions)),
    schedule: reports.map((report) => report.schedule).reduce(slower, null),
  };
}

export function total<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

export function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function slower(first: Schedule | null, second: Schedule | null): Schedule | null {
  return first && (!second || first.ms > second.ms) ? first : second;
}

function mergeEvents(parts: EventCost[]): EventCost {
  const stops: EventCost['stops'] = {};
  for (const [reason, count] of parts.flatMap((part) => Object.entries(part.stops) as [StopReason, number][])) {
    stops[reason] = (stops[reason] ?? 0) + count;
  }
  const lines = grouped(
    parts.flatMap((part) => part.lines),
    (line) => `${placeKey(line.place)}:${line.line}`,
  );
  return {
    ...parts[0],
    starves: grouped(
      parts.flatMap((part) => part.starves),
      placeKey,
    ).map(([place]) => place),
    steps: total(parts, (part) => part.steps),
    ms: total(parts, (part) => part.ms),
    refreshes: total(parts, (part) => part.refreshes),
    refreshMs: total(parts, (part) => part.refreshMs),
    stops,
    lines: lines.map(mergeLines).sort((first, second) => second.ms - first.ms || second.runs - first.runs),
  };
}

function mergeLines(parts: LineCost[]): LineCost {
  return { ...parts[0], runs: total(parts, (part) => part.runs), ms: total(parts, (part) => part.ms) };
}

/** Slowest first. */
export function mergeFunctions(costs: readonly FunctionCost[]): FunctionCost[] {
  return grouped(costs, ({ source, name, callee }) => `${source} ${name} ${callee}`)
    .map((parts) => ({
      ...parts[0],
      ms: total(parts, (part) => part.ms),
      collectMs: total(parts, (part) => part.collectMs),
      outsideMs: total(parts, (part) => part.outsideMs),
    }))
    .sort((first, second) => second.ms - first.ms);
}

/** Slowest first. */
export function pluginCosts(functions: readonly FunctionCost[]): PluginCost[] {
  const ofPlugins = functions.filter(({ plugin }) => plugin);
  return grouped(ofPlugins, ({ plugin }) => plugin)
    .map((parts) => ({ name: parts[0].plugin, ms: total(parts, (part) => part.ms) }))
    .sort((first, second) => second.ms - first.ms);
}

/** The lines worth showing, slowest first once the report is merged. */
export function hottestLines({ lines }: EventCost, count: number): LineCost[] {
  return lines.filter((line) => !line.isInert).slice(0, count);
}

/** All the time that a report covers. Where nothing paces the game, that is the time of its ticks. */
export function elapsedMs({ frames, updateMs }: ProfileReport): number {
  return total(frames, (frame) => frame.interval) || updateMs;
}

/** The latest reports that together cover `ms`, and at least two, however long one takes. */
export function latestReports(reports: readonly ProfileReport[], ms: number): ProfileReport[] {
  let first = reports.length;
  for (let covered = 0; first > 0 && (covered < ms || reports.length - first < 2);)
    covered += elapsedMs(reports[--first]);
  return reports.slice(first);
}
