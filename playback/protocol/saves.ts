import { z } from 'zod';
import type { StoredSlot } from '../../engines/rm2k/playback/saves/slots';
import { call } from './channel';

const HIGHEST_SLOT = 9999;
const slot = z.object({ game: z.string(), slot: z.number().int().min(1).max(HIGHEST_SLOT) });

/** The player's own slots, and those of the game's folder that they do not cover. */
export const ListSlots = call('saves.list', z.object({ game: z.string() })).returns<StoredSlot[]>();
/** All or nothing. It rejects with the file and the cause. */
export const WriteSlot = call(
  'saves.write',
  slot.extend({ bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array) }),
).returns();
/** Puts the backup in place of a damaged slot. */
export const RestoreBackup = call('saves.restoreBackup', slot).returns();
