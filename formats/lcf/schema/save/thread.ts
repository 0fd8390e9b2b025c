import { boolean, bytes, chunk, commandList, int, int32s, record, row, table, uint8, type Decoded } from '../../nodes';

export const SaveEventExecFrame = row('SaveEventExecFrame', {
  commands: chunk(0x02, commandList, { sizeChunk: 0x01, sizeAlwaysWritten: true, alwaysWritten: true }),
  currentCommand: chunk(0x0b, int),
  eventId: chunk(0x0c, int),
  triggeredByDecisionKey: chunk(0x0d, boolean),
  maniacEventInfo: chunk(0x0e, int),
  maniacEventId: chunk(0x0f, int),
  maniacEventPageId: chunk(0x10, int),
  /** The number of pairs in the next chunk. */
  maniacLoopInfoSize: chunk(0x11, int),
  maniacLoopInfo: chunk(0x12, int32s),
  subcommandPath: chunk(0x16, bytes, { sizeChunk: 0x15, alwaysWritten: true }),
});
export type SaveEventExecFrame = Decoded<typeof SaveEventExecFrame>;

export const SaveEventExecState = record('SaveEventExecState', {
  stack: chunk(0x01, table(SaveEventExecFrame), { alwaysWritten: true }),
  showMessage: chunk(0x04, boolean),
  abortOnEscape: chunk(0x0b, boolean),
  waitMovement: chunk(0x0d, boolean),
  keyinputWait: chunk(0x15, boolean),
  keyinputVariable: chunk(0x16, uint8),
  keyinputAllDirections: chunk(0x17, boolean),
  keyinputDecision: chunk(0x18, int),
  keyinputCancel: chunk(0x19, int),
  keyinput2kshift2k3numbers: chunk(0x1a, int),
  keyinput2kdown2k3operators: chunk(0x1b, int),
  keyinput2kleft2k3shift: chunk(0x1c, int),
  keyinput2kright: chunk(0x1d, int),
  keyinput2kup: chunk(0x1e, int),
  waitTime: chunk(0x1f, int),
  keyinputTimeVariable: chunk(0x20, int),
  keyinput2k3down: chunk(0x23, int),
  keyinput2k3left: chunk(0x24, int),
  keyinput2k3right: chunk(0x25, int),
  keyinput2k3up: chunk(0x26, int),
  keyinputTimed: chunk(0x29, boolean),
  waitKeyEnter: chunk(0x2a, boolean),
});
export type SaveEventExecState = Decoded<typeof SaveEventExecState>;

export const SaveCommonEvent = row('SaveCommonEvent', {
  parallelEventExecstate: chunk(0x01, SaveEventExecState, { alwaysWritten: true }),
});
export type SaveCommonEvent = Decoded<typeof SaveCommonEvent>;
