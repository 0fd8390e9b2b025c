import { z } from 'zod';
import type { State } from '../../state/state';
import { seal, unseal, type StoredFormat } from '../../../../playback/timeline/container';
import { Fingerprint } from './fingerprint';

export const STATE_EXTENSION = '.komastate';

const SaveState = z.object({
  game: Fingerprint,
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  playTicks: z.number(),
  /** A PNG. */
  thumbnail: z.instanceof(Uint8Array),
  /** Goes through `upgradeState` before the engine sees it. */
  state: z.looseObject({}),
});
export type SaveState = z.infer<typeof SaveState>;
export type NewSaveState = Omit<SaveState, 'state' | 'thumbnail'> & { state: State; thumbnail: Uint8Array };

const FORMAT: StoredFormat<SaveState> = { name: 'save state', signature: 'KOMASTAT', version: 1, schema: SaveState };

export function writeSaveState(saveState: NewSaveState): Uint8Array {
  return seal(FORMAT, saveState);
}

export function readSaveState(fileName: string, bytes: Uint8Array): SaveState {
  return unseal(FORMAT, fileName, bytes);
}
