// What a profiler tells the panel, whatever kind of game it watches. Plain JSON.
import type { LoopName, PacerMode } from '../pacing/pacer';

/** Why a script's turn ended. */
export type StopReason =
  | 'ended'
  | 'budget'
  | 'wait'
  | 'message'
  | 'key'
  | 'movement'
  | 'vehicle'
  | 'scene'
  | 'interlude'
  /** The command gave way, or cannot run yet. */
  | 'yielded';

/** How often a running profiler reports. */
export const REPORT_INTERVAL_MS = 250;

export type TriggerName = 'action' | 'playerTouch' | 'eventTouch' | 'autorun' | 'parallel' | 'call' | 'battle';

export interface FrameSample {
  /** When the frame began, and how long after the one before, in milliseconds. */
  at: number;
  interval: number;
  updateMs: number;
  drawMs: number;
  ticks: number;
}

/** Where a script is written. */
export interface ScriptPlace {
  kind: 'map' | 'common' | 'troop' | 'saved';
  /** 0 and empty unless `kind` is `map`. */
  mapId: number;
  mapName: string;
  id: number;
  name: string;
  /** From 1; 0 for a common event. */
  page: number;
}

export interface LineCost {
  /** The event's own script, or one that it calls. */
  place: ScriptPlace;
  /** From 1. */
  line: number;
  /** The command, readable. */
  text: string;
  runs: number;
  ms: number;
  showsPicture?: boolean;
}

/** Totals over the report's ticks, for an event and everything it calls. */
export interface EventCost {
  place: ScriptPlace;
  trigger: TriggerName;
  steps: number;
  /** Includes `refreshMs`. */
  ms: number;
  /** Page refreshes that its writes caused. */
  refreshes: number;
  refreshMs: number;
  /** How many of its turns stopped for each reason. */
  stops: Partial<Record<StopReason, number>>;
  lines: LineCost[];
  /** Events that qualify to run and get no turn because of this one. */
  starves: ScriptPlace[];
}

export interface PluginCost {
  name: string;
  /** Its own time, without what it calls in the engine or in other plugins. */
  ms: number;
}

export interface Turn {
  place: ScriptPlace;
  trigger: TriggerName;
  /** From the start of the tick. */
  startMs: number;
  ms: number;
  steps: number;
  stop: StopReason;
}

export interface Schedule {
  tick: number;
  ms: number;
  turns: Turn[];
}

/** Everything since the report before. */
export interface ProfileReport {
  /** Null where nothing paces the game. */
  loop: { name: LoopName; mode: PacerMode; displayHz: number } | null;
  frames: FrameSample[];
  ticks: number;
  /** The time those ticks took, events included. */
  updateMs: number;
  events: EventCost[];
  plugins: PluginCost[];
  /** The slowest of those ticks. */
  schedule: Schedule | null;
}

/** Starts profiling, and returns the function that stops it. */
export type ProfileSource = (listener: (report: ProfileReport) => void) => () => void;

/** Receives named stretches of time: for DevTools, or for a trace file. */
export type SpanSink = (name: string, startMs: number, endMs: number) => void;
