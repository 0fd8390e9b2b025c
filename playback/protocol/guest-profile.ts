import { z } from 'zod';
import { PACER_NAMES } from '../pacing/pacer';
import type { ProfileReport, StopReason, TriggerName } from '../profiler/report';
import { STOP_WORDS, TRIGGER_WORDS } from '../profiler/wording';

const amount = z.number();
const stop = z.enum(Object.keys(STOP_WORDS) as StopReason[]);
const trigger = z.enum(Object.keys(TRIGGER_WORDS) as TriggerName[]);
const place = z.object({
  kind: z.enum(['map', 'common', 'troop', 'saved']),
  mapId: amount,
  mapName: z.string(),
  id: amount,
  name: z.string(),
  page: amount,
});
const command = z.object({ place, line: amount, text: z.string() });
const line = command.extend({ runs: amount, ms: amount, showsPicture: z.boolean(), isInert: z.boolean() });
const turn = z.object({ place, trigger, startMs: amount, ms: amount, steps: amount, stop });
const event = z.object({
  place,
  trigger,
  steps: amount,
  ms: amount,
  refreshes: amount,
  refreshMs: amount,
  stops: z.partialRecord(stop, amount),
  lines: z.array(line),
  starves: z.array(place),
});
const named = z.object({ name: z.string(), ms: amount });
const functionCost = named.extend({
  plugin: z.string(),
  source: z.string(),
  callee: z.string(),
  collectMs: amount,
  outsideMs: amount,
});
const frame = z.object({
  at: amount,
  interval: amount,
  updateMs: amount,
  drawMs: amount,
  otherMs: amount,
  loadMs: amount,
  gpuMs: amount,
  ticks: amount,
});
const slowFrame = z.object({
  frame,
  tick: amount,
  events: z.array(z.object({ place, trigger, ms: amount, steps: amount, line: command.optional() })),
  plugins: z.array(named),
  functions: z.array(functionCost),
  loads: z.array(named),
  collectMs: amount,
});

/** A guest's report, checked before the panel trusts its shape. */
export const GuestProfile: z.ZodType<ProfileReport> = z.object({
  loop: z
    .object({
      name: z.enum(PACER_NAMES),
      mode: z.enum(['accumulating', 'locked', 'smoothed', 'overloaded']),
      displayHz: amount,
    })
    .nullable(),
  frames: z.array(frame),
  slowFrames: z.array(slowFrame),
  ticks: amount,
  updateMs: amount,
  events: z.array(event),
  functions: z.array(functionCost),
  schedule: z.object({ tick: amount, ms: amount, turns: z.array(turn) }).nullable(),
});
