import type { FrameWork } from '../../../../../playback/profiler/frames';
import { mergeReports, total } from '../../../../../playback/profiler/merge';
import type { ProfileReport, Schedule } from '../../../../../playback/profiler/report';
import { eventName } from '../../../../../playback/profiler/wording';
import { EventPlaces } from '../engine/event-places';
import { realNow } from '../loop/real-time';
import { EventProbe } from '../profile/event-probe';
import { Patches } from '../profile/patches';
import { PluginSampler, sumSamples, type StackSample } from '../profile/plugin-sampler';
import { world } from './world';

const MOST_SPANS = 200_000;
/** The browser's buffer of samples holds more than this. */
const SAMPLING_MS = 30_000;

/** Times the ticks of a play: its events by their lines, and its plugins by sampling. */
export class PlayProfiler {
  readonly spans: [name: string, start: number, end: number][] = [];
  private readonly patches = new Patches();
  private readonly events = new EventProbe(world, new EventPlaces(world), this.patches);
  private readonly sampler = new PluginSampler(this.patches);
  private readonly samples: Promise<StackSample[]>[] = [];
  private readonly work: FrameWork[] = [];
  private sampledAt = realNow();
  private slowest: Schedule | null = null;

  time(tick: number, run: () => void): void {
    const at = realNow();
    run();
    const ms = realNow() - at;
    const turns = this.events.takeTurns();
    this.work.push({ at, ticks: 1, updateMs: ms, drawMs: 0 });
    if (this.spans.length < MOST_SPANS) {
      this.spans.push([`Tick ${tick}`, at, at + ms]);
      for (const turn of turns) this.spans.push([eventName(turn.place), turn.startMs, turn.startMs + turn.ms]);
    }
    if (ms > (this.slowest?.ms ?? 0))
      this.slowest = { tick, ms, turns: turns.map((turn) => ({ ...turn, startMs: turn.startMs - at })) };
    if (at - this.sampledAt > SAMPLING_MS) this.takeSamples();
  }

  async finish(): Promise<ProfileReport> {
    const { work } = this;
    this.takeSamples();
    this.sampler.stop();
    this.patches.remove();
    // Between ticks the game loads, and Koma writes the trace.
    let next = 0;
    const inTicks = (await Promise.all(this.samples)).flat().filter(({ at, isEmpty }) => {
      while (next < work.length && work[next].at + work[next].updateMs <= at) next++;
      return !isEmpty && work[next]?.at <= at;
    });
    return mergeReports([
      {
        loop: null,
        frames: [],
        slowFrames: [],
        ticks: work.length,
        updateMs: total(work, ({ updateMs }) => updateMs),
        events: this.events.takeCosts(),
        functions: sumSamples(inTicks, [{ at: 0, ticks: work.length, updateMs: Infinity, drawMs: 0 }]).functions,
        schedule: this.slowest,
      },
    ]);
  }

  private takeSamples(): void {
    this.sampledAt = realNow();
    this.samples.push(this.sampler.take());
  }
}
