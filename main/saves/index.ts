export { writeAtomically } from './atomic-write';
export { saveHandlers } from '../kinds/rm2k/saves/handlers';
export { saveFolderOf } from './save-folder';
export { gameFolderSlots, SlotStore } from '../kinds/rm2k/saves/slot-store';
