import type { PluginCost } from '../../../../../playback/profiler/report';
import { pluginOf } from '../engine/fault-report';

/** What the JS Self-Profiling API records. */
export interface Trace {
  resources: string[];
  frames: { name: string; resourceId?: number }[];
  stacks: { frameId: number; parentId?: number }[];
  samples: { timestamp: number; stackId?: number }[];
}

interface Profiler {
  readonly sampleInterval: number;
  stop(): Promise<Trace>;
}

type ProfilerClass = new (options: { sampleInterval: number; maxBufferSize: number }) => Profiler;

const OPTIONS = { sampleInterval: 10, maxBufferSize: 10_000 };

/**
 * Samples the stack to see which plugin is running. Timing plugins by wrapping them is not possible: each keeps the
 * function that it replaced out of reach, and some rewrite their neighbours' source.
 */
export class PluginSampler {
  private profiler?: Profiler;
  private costs = new Map<string, number>();

  /** Counts what was sampled so far, and goes on sampling or not. */
  turnOver(goOn: boolean): void {
    const finished = this.profiler;
    this.profiler = goOn ? startProfiler() : undefined;
    void finished?.stop().then((trace) => {
      for (const [name, ms] of chargePlugins(trace, finished.sampleInterval)) {
        this.costs.set(name, (this.costs.get(name) ?? 0) + ms);
      }
    });
  }

  takeCosts(): PluginCost[] {
    const costs = [...this.costs].map(([name, ms]) => ({ name, ms }));
    this.costs.clear();
    return costs;
  }
}

/** Only Chromium has it, and only for a page served with the `js-profiling` policy. */
function startProfiler(): Profiler | undefined {
  try {
    return new (window as unknown as { Profiler: ProfilerClass }).Profiler(OPTIONS);
  } catch {
    return undefined;
  }
}

/** Each sample goes to the plugin whose code is running, or which called the browser function that is. */
export function chargePlugins({ resources, frames, stacks, samples }: Trace, sampleMs: number): Map<string, number> {
  const costs = new Map<string, number>();
  const urlAt = (stackId: number | undefined): string => {
    if (stackId === undefined) return '';
    const { frameId, parentId } = stacks[stackId];
    return resources[frames[frameId].resourceId ?? -1] || urlAt(parentId);
  };
  samples.forEach(({ stackId, timestamp }, index) => {
    const plugin = pluginOf(urlAt(stackId));
    const ms = index + 1 < samples.length ? samples[index + 1].timestamp - timestamp : sampleMs / 2;
    if (plugin) costs.set(plugin, (costs.get(plugin) ?? 0) + ms);
  });
  return costs;
}
