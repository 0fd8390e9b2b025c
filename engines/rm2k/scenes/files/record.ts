export const SLOT_COUNT = 15;
export const SLOTS_IN_VIEW = 3;
export const SLIDE_TICKS = 7;

/** The save and load screens. Slots count from 1. */
export interface FilesScene {
  kind: 'save' | 'load';
  slot: number;
  topSlot: number;
  /** The slot that was at the top before the slide that is under way. */
  slidFrom: number;
  slideTicksLeft: number;
  cursorBlink: number;
  arrowBlink: number;
}
