export { SaveKeeper } from './keeper';
export { decodeSlots, encodeSave, slotFileName, slotOfFile, type StoredSlot } from './slots';
