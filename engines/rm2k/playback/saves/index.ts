export { SaveKeeper } from './keeper';
export { decodeSlots, encodeSave, isWholeSave, slotFileName, slotOfFile, type StoredSlot } from './slots';
