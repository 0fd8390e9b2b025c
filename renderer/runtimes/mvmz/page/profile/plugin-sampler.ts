import type { FrameWork } from '../../../../../playback/profiler/frames';
import { grouped, mergeFunctions } from '../../../../../playback/profiler/merge';
import type { FunctionCost } from '../../../../../playback/profiler/report';
import { blameFor, type Blame, type Trace } from './blame';
import { EngineSource } from './engine-source';
import type { Patches } from './patches';
import { RUNTIME_URL } from '../../../../../playback/protocol/guest-page';

interface Profiler {
  stop(): Promise<Trace>;
}

type ProfilerClass = new (options: { sampleInterval: number; maxBufferSize: number }) => Profiler;

const OPTIONS = { sampleInterval: 10, maxBufferSize: 10_000 };

export interface StackSample {
  at: number;
  /** The time that it stands for. */
  ms: number;
  /** No script was running: the page was idle, or collecting garbage. */
  isEmpty: boolean;
  /** Undefined for Koma's own code. */
  blame?: Blame;
}

/**
 * Samples the stack to see which plugin is running. Timing plugins by wrapping them is not possible: each keeps the
 * function that it replaced out of reach, and some rewrite their neighbours' source.
 */
export class PluginSampler {
  private readonly read = scriptReader();
  private readonly engine = EngineSource.ofPage(this.read);
  private readonly names = new FunctionNames(this.read);
  private profiler = startProfiler();

  constructor(patches: Patches) {
    // The browser records no stack inside `Date.now`, which hides a loop that waits on it. It does inside
    // `performance.now`, so the date is read again only when that finer clock has moved.
    let [readAt, date] = [-1, 0];
    patches.wrap(Date, 'now', (now) => () => {
      const time = performance.now();
      if (time !== readAt) [readAt, date] = [time, now()];
      return date;
    });
  }

  /** Returns the samples so far, and goes on sampling. */
  async take(): Promise<StackSample[]> {
    const finished = this.profiler;
    // Starting before stopping keeps the browser from listing all code again.
    this.profiler = startProfiler();
    if (!finished) return [];
    const trace = await finished.stop();
    await this.names.fillIn(trace);
    return samplesOf(trace, await this.engine);
  }

  stop(): void {
    void this.profiler?.stop();
  }
}

/** Reads the game's own scripts, with `fetch` as it is before the profiler watches it for the game's loads. */
function scriptReader(): (url: string) => Promise<string> {
  const request = fetch.bind(window);
  const read = async (url: string): Promise<string> => (await request(url)).text();
  return async (url) => (url.startsWith(`${location.origin}/`) ? read(url).catch(() => '') : '');
}

/** Only Chromium has it, and only for a page served with the `js-profiling` policy. */
function startProfiler(): Profiler | undefined {
  try {
    return new (window as unknown as { Profiler: ProfilerClass }).Profiler(OPTIONS);
  } catch {
    return undefined;
  }
}

function samplesOf(trace: Trace, engine: EngineSource): StackSample[] {
  const { samples } = trace;
  const blames = new Map<number, Blame | undefined>();
  // The first sample is of the call that started the sampling.
  return samples.slice(1).map(({ stackId, timestamp: at }, index) => {
    // A late sample says more about the time before it: the page was held up where it now is.
    const ms = at - samples[index].timestamp;
    if (stackId === undefined) return { at, ms, isEmpty: true };
    if (!blames.has(stackId)) blames.set(stackId, blameFor(trace, stackId, engine));
    return { at, ms, isEmpty: false, blame: blames.get(stackId) };
  });
}

export interface SampledFrame {
  functions: FunctionCost[];
  collectMs: number;
  /** In scripts outside the frame's callbacks. */
  scriptMs: number;
}

const NOBODY: Blame = { plugin: '', name: '', source: '', callee: '' };

/** Sums up the samples of one frame. `busy` are the stretches in which its callbacks ran. */
export function sumSamples(samples: readonly StackSample[], busy: readonly FrameWork[]): SampledFrame {
  const functions: FunctionCost[] = [];
  let [collectMs, scriptMs] = [0, 0];
  for (const { at, ms: gapMs, isEmpty, blame } of samples) {
    const inside = busy.find((work) => at >= work.at && at < work.at + work.updateMs + work.drawMs);
    // A long gap before the frame began was not spent in it.
    const ms = inside ? Math.min(gapMs, at - inside.at + OPTIONS.sampleInterval) : gapMs;
    if (blame && !isEmpty) functions.push({ ...blame, ms, collectMs: 0, outsideMs: inside ? 0 : ms });
    if (isEmpty && inside) collectMs += ms;
    if (!isEmpty && !inside) scriptMs += ms;
  }
  if (collectMs > 0) functions.push({ ...allocator(functions), ms: collectMs, collectMs, outsideMs: 0 });
  return { functions: mergeFunctions(functions), collectMs, scriptMs };
}

/**
 * The browser records no stack while it collects. Allocating sets that off, so a function pays for it if it was seen
 * in most of the frame's other samples. A single sample could be anybody's.
 */
function allocator(sampled: readonly FunctionCost[]): Blame {
  const inLoop = sampled.filter(({ outsideMs }) => outsideMs === 0);
  const byFunction = grouped(inLoop, ({ source, name }) => `${source} ${name}`);
  return byFunction.find(({ length }) => length > 1 && length > inLoop.length / 2)?.[0] ?? NOBODY;
}

/** What stands before the parameters of `Game_Map.prototype.update = function (`, or of an arrow function. */
const ASSIGNMENT = /([\w$.]+)\s*=\s*(?:async\s*)?(?:function\b\s*[\w$]*\s*)?$/;
const LONGEST_ASSIGNMENT = 200;

/** The browser's samples have no name for a function that is assigned to a property, so it is read from the script. */
export class FunctionNames {
  private readonly scripts = new Map<string, Promise<string[]>>();

  constructor(private readonly read: (url: string) => Promise<string>) {}

  async fillIn({ resources, frames }: Trace): Promise<void> {
    const scripts = await Promise.all(resources.map((url) => this.linesOf(url)));
    for (const frame of frames) {
      const { resourceId = -1, line = 0, column = 0 } = frame;
      const before = scripts[resourceId]?.[line - 1]?.slice(Math.max(0, column - LONGEST_ASSIGNMENT), column - 1);
      frame.name = ASSIGNMENT.exec(before ?? '')?.[1].replace('.prototype.', '.') ?? frame.name;
    }
  }

  private linesOf(url: string): Promise<string[]> {
    let lines = this.scripts.get(url);
    lines ??= url.includes(RUNTIME_URL) ? Promise.resolve([]) : this.read(url).then((text) => text.split(/\r\n?|\n/));
    this.scripts.set(url, lines);
    return lines;
  }
}
