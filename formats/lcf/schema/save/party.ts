import {
  boolean,
  bytes,
  chunk,
  idOf,
  int,
  int16s,
  int32s,
  oneOf,
  record,
  repeated,
  row,
  text,
  type Decoded,
} from '../../nodes';

/** Stands for the name or title that the database gives. */
export const UNCHANGED_NAME = '\x01';

export const SaveActorRowType = oneOf({ front: 0, back: 1 });

export const SaveActor = row('SaveActor', {
  name: chunk(0x01, text, { default: UNCHANGED_NAME, alwaysWritten: true }),
  title: chunk(0x02, text, { default: UNCHANGED_NAME, alwaysWritten: true }),
  spriteName: chunk(0x0b, text),
  spriteId: chunk(0x0c, int),
  transparency: chunk(0x0d, int),
  faceName: chunk(0x15, text),
  faceId: chunk(0x16, int),
  level: chunk(0x1f, int, { default: -1 }),
  exp: chunk(0x20, int, { default: -1 }),
  hpMod: chunk(0x21, int, { default: -1 }),
  spMod: chunk(0x22, int, { default: -1 }),
  attackMod: chunk(0x29, int),
  defenseMod: chunk(0x2a, int),
  spiritMod: chunk(0x2b, int),
  agilityMod: chunk(0x2c, int),
  skills: chunk(0x34, int16s, { sizeChunk: 0x33, sizeAlwaysWritten: true, alwaysWritten: true }),
  equipped: chunk(0x3d, int16s, { default: repeated(0, 5), alwaysWritten: true }),
  currentHp: chunk(0x47, int, { default: -1 }),
  currentSp: chunk(0x48, int, { default: -1 }),
  battleCommands: chunk(0x50, int32s, { default: repeated(-1, 7), alwaysWritten: true, only2003: true }),
  status: chunk(0x52, int16s, { sizeChunk: 0x51, alwaysWritten: true }),
  changedBattleCommands: chunk(0x53, boolean),
  classId: chunk(0x5a, idOf('Class'), { default: -1 }),
  row: chunk(0x5b, SaveActorRowType, { only2003: true }),
  twoWeapon: chunk(0x5c, boolean, { only2003: true }),
  lockEquipment: chunk(0x5d, boolean, { only2003: true }),
  autoBattle: chunk(0x5e, boolean, { only2003: true }),
  superGuard: chunk(0x5f, boolean, { only2003: true }),
  battlerAnimation: chunk(0x60, idOf('BattlerAnimation'), { only2003: true }),
});
export type SaveActor = Decoded<typeof SaveActor>;

export const SaveInventory = record('SaveInventory', {
  party: chunk(0x02, int16s, { sizeChunk: 0x01, sizeAlwaysWritten: true, alwaysWritten: true }),
  itemIds: chunk(0x0c, int16s, { sizeChunk: 0x0b, sizeAlwaysWritten: true, alwaysWritten: true }),
  itemCounts: chunk(0x0d, bytes, { alwaysWritten: true }),
  itemUsage: chunk(0x0e, bytes, { alwaysWritten: true }),
  gold: chunk(0x15, int),
  timer1Frames: chunk(0x17, int),
  timer1Active: chunk(0x18, boolean),
  timer1Visible: chunk(0x19, boolean),
  timer1Battle: chunk(0x1a, boolean),
  timer2Frames: chunk(0x1b, int),
  timer2Active: chunk(0x1c, boolean),
  timer2Visible: chunk(0x1d, boolean),
  timer2Battle: chunk(0x1e, boolean),
  battles: chunk(0x20, int),
  defeats: chunk(0x21, int),
  escapes: chunk(0x22, int),
  victories: chunk(0x23, int),
  turns: chunk(0x29, int),
  steps: chunk(0x2a, int),
});
export type SaveInventory = Decoded<typeof SaveInventory>;

export const SaveTarget = row('SaveTarget', {
  mapId: chunk(0x01, int),
  mapX: chunk(0x02, int),
  mapY: chunk(0x03, int),
  switchOn: chunk(0x04, boolean),
  switchId: chunk(0x05, idOf('Switch')),
});
export type SaveTarget = Decoded<typeof SaveTarget>;
