import { boolean, bytes, chunk, curves, idOf, int, int32s, row, table, text, tuple, type Decoded } from '../../nodes';
import { actorChunks } from './easyrpg';

export const Parameters = curves(['maxhp', 'maxsp', 'attack', 'defense', 'spirit', 'agility']);
export type Parameters = Decoded<typeof Parameters>;

export const Equipment = tuple('i16', ['weaponId', 'shieldId', 'armorId', 'helmetId', 'accessoryId']);
export type Equipment = Decoded<typeof Equipment>;

export const Learning = row('Learning', {
  level: chunk(0x01, int, { default: 1 }),
  skillId: chunk(0x02, idOf('Skill'), { default: 1 }),
});
export type Learning = Decoded<typeof Learning>;

export const Actor = row('Actor', {
  name: chunk(0x01, text),
  title: chunk(0x02, text),
  characterName: chunk(0x03, text),
  characterIndex: chunk(0x04, int),
  transparent: chunk(0x05, boolean),
  initialLevel: chunk(0x07, int, { default: 1 }),
  finalLevel: chunk(0x08, int, { default: 50, defaultIn2003: 99 }),
  criticalHit: chunk(0x09, boolean, { default: true }),
  criticalHitChance: chunk(0x0a, int, { default: 30 }),
  faceName: chunk(0x0f, text),
  faceIndex: chunk(0x10, int),
  twoWeapon: chunk(0x15, boolean),
  lockEquipment: chunk(0x16, boolean),
  autoBattle: chunk(0x17, boolean),
  superGuard: chunk(0x18, boolean),
  parameters: chunk(0x1f, Parameters, { alwaysWritten: true }),
  expBase: chunk(0x29, int, { default: 30, defaultIn2003: 300 }),
  expInflation: chunk(0x2a, int, { default: 30, defaultIn2003: 300 }),
  expCorrection: chunk(0x2b, int),
  initialEquipment: chunk(0x33, Equipment, { alwaysWritten: true }),
  unarmedAnimation: chunk(0x38, idOf('Animation'), { default: 1 }),
  classId: chunk(0x39, idOf('Class'), { only2003: true }),
  battleX: chunk(0x3b, int, { default: 220, only2003: true }),
  battleY: chunk(0x3c, int, { default: 120, only2003: true }),
  battlerAnimation: chunk(0x3e, idOf('BattlerAnimation'), { default: 1, only2003: true }),
  skills: chunk(0x3f, table(Learning), { alwaysWritten: true }),
  renameSkill: chunk(0x42, boolean),
  skillName: chunk(0x43, text),
  stateRanks: chunk(0x48, bytes, { sizeChunk: 0x47, alwaysWritten: true }),
  attributeRanks: chunk(0x4a, bytes, { sizeChunk: 0x49, alwaysWritten: true }),
  battleCommands: chunk(0x50, int32s, { alwaysWritten: true, only2003: true }),
  ...actorChunks,
});
export type Actor = Decoded<typeof Actor>;

export const Class = row('Class', {
  name: chunk(0x01, text),
  twoWeapon: chunk(0x15, boolean),
  lockEquipment: chunk(0x16, boolean),
  autoBattle: chunk(0x17, boolean),
  superGuard: chunk(0x18, boolean),
  parameters: chunk(0x1f, Parameters),
  expBase: chunk(0x29, int, { default: 300 }),
  expInflation: chunk(0x2a, int, { default: 300 }),
  expCorrection: chunk(0x2b, int),
  battlerAnimation: chunk(0x3e, idOf('Animation')),
  skills: chunk(0x3f, table(Learning), { alwaysWritten: true }),
  stateRanks: chunk(0x48, bytes, { sizeChunk: 0x47, alwaysWritten: true }),
  attributeRanks: chunk(0x4a, bytes, { sizeChunk: 0x49, alwaysWritten: true }),
  battleCommands: chunk(0x50, int32s, { alwaysWritten: true }),
});
export type Class = Decoded<typeof Class>;
