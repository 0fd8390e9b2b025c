import { z } from 'zod';

/** How the shell and a game's page talk of save states. The page imports only the types. */

const LONGEST_SAVE = 64 * 2 ** 20;
const WIDEST_PICTURE = 1024;
const count = z.number().int().min(0).max(Number.MAX_SAFE_INTEGER);
const side = count.min(1).max(WIDEST_PICTURE);

/** What a save state holds of an MV or MZ game. */
export const GuestSave = z.object({
  /** The text that the game would have compressed into a save file. */
  contents: z.string().max(LONGEST_SAVE),
  /** The game's own slot that was last used, which its save screen and autosave plugins go by. */
  slot: count.optional(),
});
export type GuestSave = z.infer<typeof GuestSave>;

export const SafeMoment = z.object({
  save: GuestSave,
  playTicks: count,
  /** Its place in the page's progress. */
  run: count,
  ticks: count,
  picture: z
    .object({ width: side, height: side, rgba: z.instanceof(Uint8Array) })
    .refine(({ width, height, rgba }) => rgba.length === width * height * 4)
    .optional(),
});
export type SafeMoment = z.infer<typeof SafeMoment>;

export const StateProblem = z.object({
  cause: z.enum(['noSaveCode', 'notYet', 'saveFailed', 'classLost', 'unreadable', 'loadFailed', 'noCheckpoint']),
  /** The game's own words: an error, or the name of a class. */
  detail: z.string().max(500).optional(),
});
export type StateProblem = z.infer<typeof StateProblem>;

export const StateStatus = z.object({
  run: count,
  inputs: count,
  ticks: count,
  /** There is no moment to come back to. */
  atTitle: z.boolean(),
  /** How much play the last safe moment lacks. */
  behindTicks: count,
  /** Why the game's last safe moment could not be kept. */
  problem: StateProblem.optional(),
});
export type StateStatus = z.infer<typeof StateStatus>;

const CheckpointReason = z.enum(['map', 'battle', 'time', 'load']);
export type CheckpointReason = z.infer<typeof CheckpointReason>;

export const StateReport = z.object({
  type: z.literal('states'),
  status: StateStatus,
  /** The request that this settles, if any. */
  id: count.optional(),
  problem: StateProblem.optional(),
  moment: SafeMoment.optional(),
  rewound: z.object({ reason: CheckpointReason, ticks: count }).optional(),
});
export type StateReport = z.infer<typeof StateReport>;

export type StateRequest =
  /** Nothing is kept until this comes. A page that was restarted counts on from the one before it. */
  | { op: 'watch'; from: Pick<StateStatus, 'run' | 'inputs' | 'ticks'> }
  | { op: 'capture' }
  | { op: 'restore'; save: GuestSave }
  /** With `findsOnly` the checkpoint comes back as the reply's moment, for another page to load. */
  | { op: 'rewind'; findsOnly?: boolean }
  | { op: 'title' };

export type StateCommand = { type: 'states'; id: number } & StateRequest;
