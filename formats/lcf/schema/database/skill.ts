import { boolean, booleans, chunk, idOf, int, oneOf, row, table, text, type Decoded } from '../../nodes';
import { Sound } from '../audio';
import { BattlerAnimationItemSkill } from './animation';
import { skillChunks } from './easyrpg';

export const SkillType = oneOf({ normal: 0, teleport: 1, escape: 2, switch: 3, subskill: 4 });

export const SkillSpType = oneOf({ cost: 0, percent: 1 });

export const SkillScope = oneOf({ enemy: 0, enemies: 1, self: 2, ally: 3, party: 4 });

export const Skill = row('Skill', {
  name: chunk(0x01, text),
  description: chunk(0x02, text),
  usingMessage1: chunk(0x03, text),
  usingMessage2: chunk(0x04, text),
  failureMessage: chunk(0x07, int),
  type: chunk(0x08, SkillType, { alwaysWritten: true }),
  spType: chunk(0x09, SkillSpType, { only2003: true }),
  spPercent: chunk(0x0a, int, { only2003: true }),
  spCost: chunk(0x0b, int),
  scope: chunk(0x0c, SkillScope, { alwaysWritten: true }),
  switchId: chunk(0x0d, idOf('Switch'), { default: 1 }),
  animationId: chunk(0x0e, idOf('Animation'), { default: 1 }),
  soundEffect: chunk(0x10, Sound, { alwaysWritten: true }),
  occasionField: chunk(0x12, boolean, { default: true }),
  occasionBattle: chunk(0x13, boolean),
  reverseStateEffect: chunk(0x14, boolean, { only2003: true }),
  physicalRate: chunk(0x15, int),
  magicalRate: chunk(0x16, int, { default: 3 }),
  variance: chunk(0x17, int, { default: 4 }),
  power: chunk(0x18, int),
  hit: chunk(0x19, int, { default: 100 }),
  affectHp: chunk(0x1f, boolean),
  affectSp: chunk(0x20, boolean),
  affectAttack: chunk(0x21, boolean),
  affectDefense: chunk(0x22, boolean),
  affectSpirit: chunk(0x23, boolean),
  affectAgility: chunk(0x24, boolean),
  absorbDamage: chunk(0x25, boolean),
  ignoreDefense: chunk(0x26, boolean),
  stateEffects: chunk(0x2a, booleans, { sizeChunk: 0x29, alwaysWritten: true }),
  attributeEffects: chunk(0x2c, booleans, { sizeChunk: 0x2b, alwaysWritten: true }),
  affectAttrDefence: chunk(0x2d, boolean),
  battlerAnimation: chunk(0x31, idOf('Actor'), { default: -1, only2003: true }),
  battlerAnimationData: chunk(0x32, table(BattlerAnimationItemSkill), { alwaysWritten: true, only2003: true }),
  ...skillChunks,
});
export type Skill = Decoded<typeof Skill>;
