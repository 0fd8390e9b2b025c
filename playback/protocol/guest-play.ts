import { z } from 'zod';
import type { PlayStart } from '../plays/play';
import { GuestProfile } from './guest-profile';

/** How a guest is played in lockstep, where nothing but its input decides what happens: for plays and replays. */

const tick = z.int().nonnegative();
const name = z.string().max(100);

/** Something that the player did, just before update `tick`. */
export const GuestInput = z.discriminatedUnion('kind', [
  z.object({
    tick,
    kind: z.enum(['keydown', 'keyup', 'keypress']),
    code: name,
    key: name,
    keyCode: z.int(),
  }),
  /** In the game's pixels. */
  z.object({
    tick,
    kind: z.enum(['mousedown', 'mouseup', 'mousemove', 'wheel']),
    x: z.number(),
    y: z.number(),
    button: z.int(),
    deltaY: z.number(),
  }),
  z.object({ tick, kind: z.literal('blur') }),
  /** All pads as one, from this tick on. */
  z.object({ tick, kind: z.literal('pad'), pressed: z.array(z.int()), axes: z.array(z.number()) }),
]);
export type GuestInput = z.infer<typeof GuestInput>;

/** A hash of the game's state after a tick. */
export const GuestCheck = z.object({ tick, hash: z.number() });
export type GuestCheck = z.infer<typeof GuestCheck>;

/** `boot` is the game as it starts by itself. `snapshot` holds what its own save code made of a game in progress. */
const RecordedStart = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('boot') }),
  z.object({ kind: z.literal('snapshot'), json: z.string() }),
]);
export type GuestStart = PlayStart | z.infer<typeof RecordedStart>;

export const GuestFile = z.object({
  path: z.string(),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
});
export type GuestFile = z.infer<typeof GuestFile>;

/** Where a game is, with its saves and options. It has no `start` in a battle, a menu or a message. */
export const GuestPlace = z.object({ title: z.string(), start: RecordedStart.optional(), files: z.array(GuestFile) });
export type GuestPlace = z.infer<typeof GuestPlace>;

export interface GuestScript {
  start: GuestStart;
  seed: number;
  /** What the wall clock reads at the start. */
  dateMs: number;
  /** Both in order of tick. */
  input: GuestInput[];
  checks: GuestCheck[];
  /** Which ticks get a line of the trace. */
  trace: 'all' | 'last' | 'none';
  profile: boolean;
}

/** `everyFrame` runs at the player's speed. `screenshot` keeps what one will need. */
export type Showing = 'everyFrame' | 'screenshot';

export type PlayOrder =
  /** Starts the game, and stops before its first tick. */
  | { kind: 'begin'; script: GuestScript }
  /** Runs until tick `to`, with no drawing unless it `shows` something. */
  | { kind: 'advance'; to: number; shows?: Showing; input?: GuestInput[] }
  /** Runs at the player's speed and by their input, which it reports while `records` is on. */
  | { kind: 'handOver'; records: boolean }
  | { kind: 'screenshot' }
  | { kind: 'evaluate'; source: string }
  /** Reports the last line of the trace, and the profile. */
  | { kind: 'finish' };

export const PlayFailure = z.object({
  cause: z.enum(['noMap', 'noTroop', 'noSave', 'badSave', 'neverReady', 'script']),
  subject: z.string(),
});
export type PlayFailure = z.infer<typeof PlayFailure>;

/** What has happened since the last report. */
export const PlayReport = z.object({
  tick,
  /** Lines of the trace, as JSON. */
  lines: z.array(z.string().regex(/^[^\n]*$/)),
  input: z.array(GuestInput),
  checks: z.array(GuestCheck),
  /** The first tick whose check failed. */
  outOfStepAt: tick.optional(),
  /** Set when an order is done. */
  done: z
    .object({
      /** The game has quit or stopped, or its battle test is over. */
      ended: z.boolean(),
      failure: PlayFailure.optional(),
      /** A screenshot in base64, or a value as JSON. */
      value: z.string().optional(),
      profile: GuestProfile.optional(),
      spans: z.array(z.tuple([z.string(), z.number(), z.number()])).optional(),
    })
    .optional(),
});
export type PlayReport = z.infer<typeof PlayReport>;
