import { z } from 'zod';
import { hasSignature } from '../../formats/binary';
import { CodedError, phrase } from '../../locale/phrase';
import { GuestCheck, GuestInput, GuestPlace, type GuestScript } from '../../playback/protocol/guest-play';
import { seal, unseal, type StoredFormat } from '../../playback/timeline/container';

/** Where a game was, with the player's saves and options, and all that was done from there. */
const GuestReplay = GuestPlace.required().extend({
  seed: z.int(),
  dateMs: z.number(),
  ticks: z.int().nonnegative(),
  input: z.array(GuestInput),
  checks: z.array(GuestCheck),
});
export type GuestReplay = z.infer<typeof GuestReplay>;

const FORMAT: StoredFormat<GuestReplay> = { name: 'replay', signature: 'KOMAMVMZ', version: 1, schema: GuestReplay };

export function writeGuestReplay(replay: GuestReplay): Uint8Array {
  return seal(FORMAT, replay);
}

/** `title` is the game's that is to play it, or '' if that is not known. */
export function readGuestReplay(file: string, bytes: Uint8Array, title: string): GuestReplay {
  if (hasSignature(bytes, 'KOMAPLAY')) throw new CodedError(phrase('replay.otherKind', { file }));
  const replay = unseal(FORMAT, file, bytes);
  if (title && replay.title && title.trim() !== replay.title.trim())
    throw new CodedError(phrase('state.otherGame', { file, title: replay.title }));
  return replay;
}

export function replayScript({ start, seed, dateMs, input, checks }: GuestReplay): GuestScript {
  return { start, seed, dateMs, input, checks, trace: 'none', profile: false };
}
