import { handle, type Handler } from '../../../../playback/protocol/handlers';
import { ListSlots, RestoreBackup, WriteSlot } from '../../../../playback/protocol/saves';
import type { SlotStore } from './slot-store';

/** `storeOf` must throw for a game that the page has not opened. */
export function saveHandlers(storeOf: (game: string) => SlotStore): Handler[] {
  return [
    handle(ListSlots, ({ game }) => storeOf(game).list()),
    handle(WriteSlot, ({ game, slot, bytes }) => storeOf(game).write(slot, bytes)),
    handle(RestoreBackup, ({ game, slot }) => storeOf(game).restoreBackup(slot)),
  ];
}
