import { boolean, chunk, idOf, int, oneOf, row, table, text, type Decoded } from '../../nodes';
import { Sound } from '../audio';

export const EffectScope = oneOf({ nothing: 0, target: 1, screen: 2 });

export const AnimationTiming = row('AnimationTiming', {
  frame: chunk(0x01, int),
  se: chunk(0x02, Sound, { alwaysWritten: true }),
  flashScope: chunk(0x03, EffectScope, { alwaysWritten: true }),
  flashRed: chunk(0x04, int, { default: 31 }),
  flashGreen: chunk(0x05, int, { default: 31 }),
  flashBlue: chunk(0x06, int, { default: 31 }),
  flashPower: chunk(0x07, int, { default: 31 }),
  screenShake: chunk(0x08, EffectScope),
});
export type AnimationTiming = Decoded<typeof AnimationTiming>;

export const AnimationCellData = row('AnimationCellData', {
  valid: chunk(0x01, int, { default: 1 }),
  cellId: chunk(0x02, int),
  x: chunk(0x03, int),
  y: chunk(0x04, int),
  zoom: chunk(0x05, int, { default: 100 }),
  toneRed: chunk(0x06, int, { default: 100 }),
  toneGreen: chunk(0x07, int, { default: 100 }),
  toneBlue: chunk(0x08, int, { default: 100 }),
  toneGray: chunk(0x09, int, { default: 100 }),
  transparency: chunk(0x0a, int),
});
export type AnimationCellData = Decoded<typeof AnimationCellData>;

export const AnimationFrame = row('AnimationFrame', {
  cells: chunk(0x01, table(AnimationCellData), { alwaysWritten: true }),
});
export type AnimationFrame = Decoded<typeof AnimationFrame>;

export const AnimationScope = oneOf({ target: 0, screen: 1 });

export const AnimationPosition = oneOf({ up: 0, middle: 1, down: 2 });

export const Animation = row('Animation', {
  name: chunk(0x01, text),
  animationName: chunk(0x02, text),
  large: chunk(0x03, boolean),
  timings: chunk(0x06, table(AnimationTiming), { alwaysWritten: true }),
  scope: chunk(0x09, AnimationScope, { alwaysWritten: true }),
  position: chunk(0x0a, AnimationPosition, { default: 2, alwaysWritten: true }),
  frames: chunk(0x0c, table(AnimationFrame, { isLazy: true }), { alwaysWritten: true }),
});
export type Animation = Decoded<typeof Animation>;

export const BattlerAnimationPoseAnimType = oneOf({ character: 0, battle: 1 });

export const BattlerAnimationPose = row('BattlerAnimationPose', {
  name: chunk(0x01, text, { only2003: true }),
  battlerName: chunk(0x02, text, { only2003: true }),
  battlerIndex: chunk(0x03, int, { only2003: true }),
  animationType: chunk(0x04, BattlerAnimationPoseAnimType, { only2003: true }),
  battleAnimationId: chunk(0x05, idOf('Animation'), { default: 1, only2003: true }),
});
export type BattlerAnimationPose = Decoded<typeof BattlerAnimationPose>;

export const BattlerAnimationWeapon = row('BattlerAnimationWeapon', {
  name: chunk(0x01, text, { only2003: true }),
  weaponName: chunk(0x02, text, { only2003: true }),
  weaponIndex: chunk(0x03, int, { only2003: true }),
});
export type BattlerAnimationWeapon = Decoded<typeof BattlerAnimationWeapon>;

export const BattlerAnimationSpeed = oneOf({ slow: 20, medium: 14, fast: 8 });

export const BattlerAnimation = row('BattlerAnimation', {
  name: chunk(0x01, text, { only2003: true }),
  speed: chunk(0x02, BattlerAnimationSpeed, { default: 20, only2003: true }),
  poses: chunk(0x0a, table(BattlerAnimationPose), { alwaysWritten: true, only2003: true }),
  weapons: chunk(0x0b, table(BattlerAnimationWeapon), { alwaysWritten: true, only2003: true }),
});
export type BattlerAnimation = Decoded<typeof BattlerAnimation>;

export const AttackAnimType = oneOf({ weapon: 0, battle: 1 });

export const AttackMovement = oneOf({ none: 0, step: 1, jump: 2, move: 3 });

export const AttackAfterimage = oneOf({ none: 0, add: 1 });

export const AttackSpeed = oneOf({ fast: 0, medium: 1, slow: 2 });

export const BattlerAnimationItemSkill = row('BattlerAnimationItemSkill', {
  unknown02: chunk(0x02, int, { only2003: true }),
  type: chunk(0x03, AttackAnimType, { only2003: true }),
  weaponAnimationId: chunk(0x04, idOf('BattlerAnimationWeapon'), { only2003: true }),
  movement: chunk(0x05, AttackMovement, { only2003: true }),
  afterImage: chunk(0x06, AttackAfterimage, { only2003: true }),
  attacks: chunk(0x07, int, { only2003: true }),
  ranged: chunk(0x08, boolean, { only2003: true }),
  rangedAnimationId: chunk(0x09, idOf('BattlerAnimationWeapon'), { only2003: true }),
  rangedSpeed: chunk(0x0c, AttackSpeed, { only2003: true }),
  battleAnimationId: chunk(0x0d, idOf('Animation'), { default: 1, only2003: true }),
  pose: chunk(0x0e, idOf('BattlerAnimationPose'), { default: 3, only2003: true }),
});
export type BattlerAnimationItemSkill = Decoded<typeof BattlerAnimationItemSkill>;
