import { boolean, chunk, idOf, int, oneOf, row, text, type Decoded } from '../../nodes';
import { stateChunks } from './easyrpg';

export const AttributeType = oneOf({ physical: 0, magical: 1 });

export const Attribute = row('Attribute', {
  name: chunk(0x01, text),
  type: chunk(0x02, AttributeType, { alwaysWritten: true }),
  aRate: chunk(0x0b, int, { default: 300 }),
  bRate: chunk(0x0c, int, { default: 200 }),
  cRate: chunk(0x0d, int, { default: 100 }),
  dRate: chunk(0x0e, int, { default: 50 }),
  eRate: chunk(0x0f, int),
});
export type Attribute = Decoded<typeof Attribute>;

export const StatePersistence = oneOf({ ends: 0, persists: 1 });

export const StateRestriction = oneOf({ normal: 0, doNothing: 1, attackEnemy: 2, attackAlly: 3 });

export const StateAffectType = oneOf({ half: 0, double: 1, nothing: 2 });

export const StateChangeType = oneOf({ lose: 0, gain: 1, nothing: 2 });

export const StatusEffect = row('StatusEffect', {
  name: chunk(0x01, text),
  type: chunk(0x02, StatePersistence, { alwaysWritten: true }),
  color: chunk(0x03, int, { default: 6 }),
  priority: chunk(0x04, int, { default: 50 }),
  restriction: chunk(0x05, StateRestriction, { alwaysWritten: true }),
  aRate: chunk(0x0b, int, { default: 100 }),
  bRate: chunk(0x0c, int, { default: 80 }),
  cRate: chunk(0x0d, int, { default: 60 }),
  dRate: chunk(0x0e, int, { default: 30 }),
  eRate: chunk(0x0f, int),
  holdTurn: chunk(0x15, int),
  autoReleaseProb: chunk(0x16, int),
  releaseByDamage: chunk(0x17, int),
  affectType: chunk(0x1e, StateAffectType, { only2003: true }),
  affectAttack: chunk(0x1f, boolean),
  affectDefense: chunk(0x20, boolean),
  affectSpirit: chunk(0x21, boolean),
  affectAgility: chunk(0x22, boolean),
  reduceHitRatio: chunk(0x23, int, { default: 100 }),
  avoidAttacks: chunk(0x24, boolean, { only2003: true }),
  reflectMagic: chunk(0x25, boolean, { only2003: true }),
  cursed: chunk(0x26, boolean, { only2003: true }),
  battlerAnimationId: chunk(0x27, idOf('Animation'), { default: 100, only2003: true }),
  restrictSkill: chunk(0x29, boolean),
  restrictSkillLevel: chunk(0x2a, int),
  restrictMagic: chunk(0x2b, boolean),
  restrictMagicLevel: chunk(0x2c, int),
  hpChangeType: chunk(0x2d, StateChangeType),
  spChangeType: chunk(0x2e, StateChangeType),
  messageActor: chunk(0x33, text),
  messageEnemy: chunk(0x34, text),
  messageAlready: chunk(0x35, text),
  messageAffected: chunk(0x36, text),
  messageRecovery: chunk(0x37, text),
  hpChangeMax: chunk(0x3d, int),
  hpChangeVal: chunk(0x3e, int),
  hpChangeMapSteps: chunk(0x3f, int),
  hpChangeMapVal: chunk(0x40, int),
  spChangeMax: chunk(0x41, int),
  spChangeVal: chunk(0x42, int),
  spChangeMapSteps: chunk(0x43, int),
  spChangeMapVal: chunk(0x44, int),
  ...stateChunks,
});
export type StatusEffect = Decoded<typeof StatusEffect>;
