export { SaveKeeper } from './keeper';
export { decodeSlots, encodeSave, LSD_FORMAT, slotFileName, slotOfFile, type StoredSlot } from './slots';
