import type { Pacer } from '../../../../../playback/pacing';
import {
  REPORT_INTERVAL_MS,
  type FrameSample,
  type ProfileReport,
  type Schedule,
} from '../../../../../playback/profiler/report';
import { eventName } from '../../../../../playback/profiler/wording';
import type { Engine } from '../engine/engine';
import type { EventPlaces } from '../engine/event-places';
import type { FrameCost, LoopListener } from '../loop/frame-driver';
import { EventProbe } from './event-probe';
import { PluginSampler } from './plugin-sampler';

/** Shorter turns would only clutter DevTools' timeline. */
const SHORTEST_SPAN_MS = 0.2;

/** Gathers the reports that the profiler's panel shows. It is made on first use, so it costs nothing until then. */
export class GuestProfiler implements LoopListener {
  private readonly events: EventProbe;
  private readonly plugins = new PluginSampler();
  private frames: FrameSample[] = [];
  private schedule: Schedule | null = null;
  private tick = 0;
  private lastFrameAt?: number;
  private lastReportAt = 0;

  constructor(
    engine: Engine,
    places: EventPlaces,
    private readonly report: (report: ProfileReport) => void,
  ) {
    this.events = new EventProbe(engine, places);
  }

  setOn(on: boolean): void {
    this.events.on = on;
    this.plugins.turnOver(on);
    this.lastFrameAt = undefined;
    this.lastReportAt = performance.now();
  }

  afterTick(start: number): void {
    this.tick++;
    const turns = this.events.takeTurns();
    for (const { place, startMs, ms } of turns) {
      if (ms >= SHORTEST_SPAN_MS) performance.measure(eventName(place), { start: startMs, duration: ms });
    }
    const last = turns.at(-1);
    const ms = last ? last.startMs + last.ms - start : 0;
    if (ms <= (this.schedule?.ms ?? 0)) return;
    this.schedule = { tick: this.tick, ms, turns: turns.map((turn) => ({ ...turn, startMs: turn.startMs - start })) };
  }

  afterFrame({ time, ticks, tickMs, drawMs }: FrameCost, { name, mode, displayHz }: Pacer): void {
    const { frames, lastFrameAt } = this;
    frames.push({ at: time, interval: time - (lastFrameAt ?? time), updateMs: tickMs, drawMs, ticks });
    this.lastFrameAt = time;
    if (performance.now() - this.lastReportAt < REPORT_INTERVAL_MS) return;
    this.lastReportAt = performance.now();
    this.report({
      loop: { name, mode, displayHz },
      frames,
      ticks: frames.reduce((sum, frame) => sum + frame.ticks, 0),
      updateMs: frames.reduce((sum, frame) => sum + frame.updateMs, 0),
      events: this.events.takeCosts(),
      plugins: this.plugins.takeCosts(),
      schedule: this.schedule,
    });
    this.frames = [];
    this.schedule = null;
    this.plugins.turnOver(true);
    performance.clearMeasures();
  }
}
