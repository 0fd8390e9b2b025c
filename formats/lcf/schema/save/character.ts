import { boolean, chunk, double, int, oneOf, record, row, text, type Decoded } from '../../nodes';
import { MoveRoute, PageAnimType } from '../map/event';
import { SaveEventExecState } from './thread';

const characterFields = {
  active: chunk(0x01, boolean, { default: true }),
  mapId: chunk(0x0b, int, { alwaysWritten: true }),
  positionX: chunk(0x0c, int, { alwaysWritten: true }),
  positionY: chunk(0x0d, int, { alwaysWritten: true }),
  direction: chunk(0x15, int, { default: 2, alwaysWritten: true }),
  facing: chunk(0x16, int, { default: 2, alwaysWritten: true }),
  animFrame: chunk(0x17, int, { default: 1 }),
  transparency: chunk(0x18, int),
  remainingStep: chunk(0x1f, int),
  moveFrequency: chunk(0x20, int, { default: 2 }),
  layer: chunk(0x21, int, { default: 1, alwaysWritten: true }),
  overlapForbidden: chunk(0x22, boolean),
  animationType: chunk(0x23, PageAnimType, { alwaysWritten: true }),
  lockFacing: chunk(0x24, boolean),
  moveSpeed: chunk(0x25, int, { default: 4, alwaysWritten: true }),
  moveRoute: chunk(0x29, MoveRoute, { alwaysWritten: true }),
  moveRouteOverwrite: chunk(0x2a, boolean),
  moveRouteIndex: chunk(0x2b, int),
  moveRouteFinished: chunk(0x2c, boolean),
  spriteHidden: chunk(0x2e, boolean),
  moveRouteThrough: chunk(0x2f, boolean),
  animPaused: chunk(0x30, int),
  through: chunk(0x33, boolean),
  stopCount: chunk(0x34, int),
  animCount: chunk(0x35, int),
  maxStopCount: chunk(0x36, int),
  jumping: chunk(0x3d, boolean),
  beginJumpX: chunk(0x3e, int),
  beginJumpY: chunk(0x3f, int),
  pause: chunk(0x47, boolean),
  flying: chunk(0x48, boolean),
  spriteName: chunk(0x49, text),
  spriteId: chunk(0x4a, int),
  processed: chunk(0x4b, boolean),
  flashRed: chunk(0x51, int, { default: -1 }),
  flashGreen: chunk(0x52, int, { default: -1 }),
  flashBlue: chunk(0x53, int, { default: -1 }),
  flashCurrentLevel: chunk(0x54, double),
  flashTimeLeft: chunk(0x55, int),
};

export const SaveMapEventBase = record('SaveMapEventBase', characterFields);
export type SaveMapEventBase = Decoded<typeof SaveMapEventBase>;

export const VehicleType = oneOf({ none: 0, boat: 1, ship: 2, airship: 3 });

export const PanState = oneOf({ fixed: 0, follow: 1 });

export const SavePartyLocation = record('SavePartyLocation', {
  ...characterFields,
  boarding: chunk(0x65, boolean),
  aboard: chunk(0x66, boolean),
  vehicle: chunk(0x67, VehicleType),
  unboarding: chunk(0x68, boolean),
  preboardMoveSpeed: chunk(0x69, int, { default: 4 }),
  menuCalling: chunk(0x6c, boolean),
  panState: chunk(0x6f, PanState, { default: 1 }),
  panCurrentX: chunk(0x70, int, { default: 9 * 256 }),
  panCurrentY: chunk(0x71, int, { default: 7 * 256 }),
  panFinishX: chunk(0x72, int, { default: 9 * 256 }),
  panFinishY: chunk(0x73, int, { default: 7 * 256 }),
  panSpeed: chunk(0x79, int, { default: 16 }),
  totalEncounterRate: chunk(0x7c, int),
  encounterCalling: chunk(0x7d, boolean),
  mapSaveCount: chunk(0x83, int),
  databaseSaveCount: chunk(0x84, int),
  maniacHorizontalPanSpeed: chunk(0x8d, double),
  maniacVerticalPanSpeed: chunk(0x8e, double),
});
export type SavePartyLocation = Decoded<typeof SavePartyLocation>;

export const SaveVehicleLocation = record('SaveVehicleLocation', {
  ...characterFields,
  vehicle: chunk(0x65, VehicleType),
  remainingAscent: chunk(0x6a, int),
  remainingDescent: chunk(0x6b, int),
  origSpriteName: chunk(0x6f, text),
  origSpriteId: chunk(0x70, int),
});
export type SaveVehicleLocation = Decoded<typeof SaveVehicleLocation>;

export const SaveMapEvent = row('SaveMapEvent', {
  ...characterFields,
  waitingExecution: chunk(0x65, boolean),
  originalMoveRouteIndex: chunk(0x66, int),
  triggeredByDecisionKey: chunk(0x67, boolean),
  parallelEventExecstate: chunk(0x6c, SaveEventExecState, { alwaysWritten: true }),
  easyrpgCloneMapId: chunk(0xca, int),
  easyrpgCloneEventId: chunk(0xcb, int),
});
export type SaveMapEvent = Decoded<typeof SaveMapEvent>;
