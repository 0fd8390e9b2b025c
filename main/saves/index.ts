export { writeAtomically } from './atomic-write';
export { saveHandlers } from './handlers';
export { saveFolderOf } from './save-folder';
export { gameFolderSlots, SlotStore } from './slot-store';
