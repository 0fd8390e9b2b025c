import type { EventCost, LineCost, PluginCost, ProfileReport, Schedule, StopReason } from './report';
import { placeKey } from './wording';

/** Adds up reports, oldest first, into one whose events, lines and plugins are slowest first. */
export function mergeReports(reports: readonly ProfileReport[]): ProfileReport {
  const events = grouped(
    reports.flatMap((report) => report.events),
    (event) => `${placeKey(event.place)}:${event.trigger}`,
  );
  const plugins = grouped(
    reports.flatMap((report) => report.plugins),
    (plugin) => plugin.name,
  );
  return {
    loop: reports.at(-1)?.loop ?? null,
    frames: reports.flatMap((report) => report.frames),
    ticks: total(reports, (report) => report.ticks),
    updateMs: total(reports, (report) => report.updateMs),
    events: events.map(mergeEvents).sort((first, second) => second.ms - first.ms || second.steps - first.steps),
    plugins: plugins.map(mergePlugins).sort((first, second) => second.ms - first.ms),
    schedule: reports.map((report) => report.schedule).reduce(slower, null),
  };
}

export function total<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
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

function mergePlugins(parts: PluginCost[]): PluginCost {
  return { name: parts[0].name, ms: total(parts, (part) => part.ms) };
}
