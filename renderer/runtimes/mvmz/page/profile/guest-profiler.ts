import type { Pacer } from '../../../../../playback/pacing';
import {
  closeFrame,
  costliest,
  DETAIL_ROWS,
  framePeriod,
  isSlow,
  slowest,
  spansWithin,
  type FrameWork,
  type Span,
} from '../../../../../playback/profiler/frames';
import { grouped, mergeFunctions, pluginCosts, total } from '../../../../../playback/profiler/merge';
import {
  REPORT_INTERVAL_MS,
  type FrameEvent,
  type ProfileReport,
  type Schedule,
  type SlowFrame,
} from '../../../../../playback/profiler/report';
import { eventName, placeKey } from '../../../../../playback/profiler/wording';
import type { Engine } from '../engine/engine';
import type { EventPlaces } from '../engine/event-places';
import type { LoopListener } from '../loop/frame-driver';
import type { Disk } from '../node/disk';
import { realNow } from '../loop/real-time';
import { EventProbe, type ProbedTurn } from './event-probe';
import { LoadWatch } from './load-watch';
import { Patches } from './patches';
import { PluginSampler, sumSamples, type SampledFrame, type StackSample } from './plugin-sampler';

/** Shorter turns would only clutter DevTools' timeline. */
const SHORTEST_SPAN_MS = 0.2;
/** A scene that never finishes loading must not silence the reports. */
const LONGEST_LOAD_MS = 5000;

/** A frame as the player sees it: while a scene loads the picture stands still, over many callbacks. */
interface SeenFrame {
  at: number;
  end: number;
  tick: number;
  work: FrameWork[];
  turns: ProbedTurn[];
}

/** Gathers the reports that the profiler's panel shows, from when it is made until `stop`. */
export class GuestProfiler implements LoopListener {
  private readonly patches = new Patches();
  private readonly sampler = new PluginSampler(this.patches);
  private readonly events: EventProbe;
  private readonly loads: LoadWatch;
  private frames: SeenFrame[] = [];
  private open?: SeenFrame;
  private schedule: Schedule | null = null;
  private tick = 0;

  constructor(
    engine: Engine,
    places: EventPlaces,
    disk: Disk,
    private readonly report: (report: ProfileReport) => void,
  ) {
    this.events = new EventProbe(engine, places, this.patches);
    this.loads = new LoadWatch(disk, this.patches);
  }

  stop(): void {
    this.patches.remove();
    this.sampler.stop();
  }

  interrupted(): void {
    this.open = undefined;
  }

  beforeFrame(isLoading: boolean, pacer: Pacer): void {
    const { open, frames } = this;
    const at = realNow();
    if (open && isLoading && at - open.at < LONGEST_LOAD_MS) return;
    if (open) frames.push({ ...open, end: at });
    this.open = { at, end: at, tick: this.tick + 1, work: [], turns: [] };
    if (frames.length > 0 && at - frames[0].at >= REPORT_INTERVAL_MS) void this.sendReport(pacer);
  }

  afterTick(start: number): void {
    this.tick++;
    const turns = this.events.takeTurns();
    for (const turn of turns) {
      const { place, startMs, ms } = turn;
      this.open?.turns.push(turn);
      if (ms >= SHORTEST_SPAN_MS) performance.measure(eventName(place), { start: startMs, duration: ms });
    }
    const last = turns.at(-1);
    const ms = last ? last.startMs + last.ms - start : 0;
    if (ms <= (this.schedule?.ms ?? 0)) return;
    this.schedule = { tick: this.tick, ms, turns: turns.map((turn) => ({ ...turn, startMs: turn.startMs - start })) };
  }

  afterFrame(work: FrameWork): void {
    this.open?.work.push(work);
  }

  private async sendReport({ name, mode, displayHz }: Pacer): Promise<void> {
    const { frames: seen, schedule } = this;
    const [events, loads] = [this.events.takeCosts(), this.loads.take()];
    this.frames = [];
    this.schedule = null;
    performance.clearMeasures();
    const samples = await this.sampler.take();
    const period = framePeriod(displayHz);
    const described = seen.map((frame) => describe(frame, samples, loads, period));
    const frames = described.map(({ frame }) => frame);
    const functions = mergeFunctions(described.flatMap(({ sampled }) => sampled.functions));
    this.report({
      loop: { name, mode, displayHz },
      frames,
      slowFrames: slowest(described.flatMap(({ slow }) => slow ?? [])),
      ticks: total(frames, (frame) => frame.ticks),
      updateMs: total(frames, (frame) => frame.updateMs),
      events,
      functions,
      schedule,
    });
  }
}

function describe(
  { at, end, tick, work, turns }: SeenFrame,
  samples: readonly StackSample[],
  loads: readonly Span[],
  period: number,
): { frame: SlowFrame['frame']; sampled: SampledFrame; slow?: SlowFrame } {
  // No sample stands for time before its frame, so that no share can pass the whole.
  const own = samples.filter((sample) => sample.at >= at && sample.at < end);
  const scale = Math.min(1, (end - at + period) / (total(own, ({ ms }) => ms) || 1));
  const sampled = sumSamples(
    own.map((sample) => ({ ...sample, ms: sample.ms * scale })),
    work,
  );
  const whole = {
    at,
    updateMs: total(work, ({ updateMs }) => updateMs),
    drawMs: total(work, ({ drawMs }) => drawMs),
    ticks: work[0]?.ticks ?? 0,
  };
  const frame = closeFrame(whole, end, { scriptMs: sampled.scriptMs, waitsForFiles: work.length > 1, period });
  if (!isSlow(frame, period)) return { frame, sampled };
  // Samples are coarse, and the clock knows better how long scripts ran in all.
  const fit = Math.min(1, (frame.updateMs + frame.drawMs + frame.otherMs) / total(sampled.functions, ({ ms }) => ms));
  const functions = sampled.functions.map((cost) => ({ ...cost, ms: cost.ms * fit }));
  const slow = {
    frame,
    tick,
    events: costliest(grouped(turns, ({ place }) => placeKey(place)).map(frameEvent), DETAIL_ROWS),
    plugins: pluginCosts(functions).slice(0, DETAIL_ROWS),
    functions: functions.slice(0, DETAIL_ROWS),
    loads: spansWithin(loads, at, end).slice(0, DETAIL_ROWS),
    collectMs: sampled.collectMs * fit,
  };
  return { frame, sampled, slow };
}

function frameEvent(turns: ProbedTurn[]): FrameEvent {
  const [{ place, trigger, line }] = costliest(turns);
  return { place, trigger, line, ms: total(turns, ({ ms }) => ms), steps: total(turns, ({ steps }) => steps) };
}
