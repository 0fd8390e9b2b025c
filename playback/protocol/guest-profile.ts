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
const line = z.object({ place, line: amount, text: z.string(), runs: amount, ms: amount, showsPicture: z.boolean() });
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

/** A guest's report, checked before the panel trusts its shape. */
export const GuestProfile: z.ZodType<ProfileReport> = z.object({
  loop: z.object({
    name: z.enum(PACER_NAMES),
    mode: z.enum(['accumulating', 'locked', 'smoothed', 'overloaded']),
    displayHz: amount,
  }),
  frames: z.array(z.object({ at: amount, interval: amount, updateMs: amount, drawMs: amount, ticks: amount })),
  ticks: amount,
  updateMs: amount,
  events: z.array(event),
  plugins: z.array(z.object({ name: z.string(), ms: amount })),
  schedule: z.object({ tick: amount, ms: amount, turns: z.array(turn) }).nullable(),
});
