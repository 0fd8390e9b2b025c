import {
  boolean,
  booleans,
  bytes,
  chunk,
  commandList,
  flags,
  idOf,
  int,
  oneOf,
  record,
  row,
  table,
  text,
  type Decoded,
} from '../../nodes';
import { enemyChunks } from './easyrpg';

export const EnemyActionKind = oneOf({ basic: 0, skill: 1, transformation: 2 });

export const EnemyActionBasic = oneOf({
  attack: 0,
  dualAttack: 1,
  defense: 2,
  observe: 3,
  charge: 4,
  autodestruction: 5,
  escape: 6,
  nothing: 7,
});

export const EnemyActionConditionType = oneOf({
  always: 0,
  switch: 1,
  turn: 2,
  actors: 3,
  hp: 4,
  sp: 5,
  partyLvl: 6,
  partyFatigue: 7,
});

export const EnemyAction = row('EnemyAction', {
  kind: chunk(0x01, EnemyActionKind, { alwaysWritten: true }),
  basic: chunk(0x02, EnemyActionBasic, { default: 1, alwaysWritten: true }),
  skillId: chunk(0x03, idOf('Skill'), { default: 1 }),
  enemyId: chunk(0x04, idOf('Enemy'), { default: 1 }),
  conditionType: chunk(0x05, EnemyActionConditionType, { alwaysWritten: true }),
  conditionParam1: chunk(0x06, int),
  conditionParam2: chunk(0x07, int),
  switchId: chunk(0x08, idOf('Switch'), { default: 1 }),
  switchOn: chunk(0x09, boolean),
  switchOnId: chunk(0x0a, idOf('Switch'), { default: 1 }),
  switchOff: chunk(0x0b, boolean),
  switchOffId: chunk(0x0c, idOf('Switch'), { default: 1 }),
  rating: chunk(0x0d, int, { default: 50 }),
});
export type EnemyAction = Decoded<typeof EnemyAction>;

export const Enemy = row('Enemy', {
  name: chunk(0x01, text),
  battlerName: chunk(0x02, text),
  battlerHue: chunk(0x03, int),
  maxHp: chunk(0x04, int, { default: 10 }),
  maxSp: chunk(0x05, int, { default: 10 }),
  attack: chunk(0x06, int, { default: 10 }),
  defense: chunk(0x07, int, { default: 10 }),
  spirit: chunk(0x08, int, { default: 10 }),
  agility: chunk(0x09, int, { default: 10 }),
  transparent: chunk(0x0a, boolean),
  exp: chunk(0x0b, int),
  gold: chunk(0x0c, int),
  dropId: chunk(0x0d, idOf('Item')),
  dropProb: chunk(0x0e, int, { default: 100 }),
  maniacUnarmedAnimation: chunk(0x0f, idOf('Animation'), { default: 1 }),
  criticalHit: chunk(0x15, boolean),
  criticalHitChance: chunk(0x16, int, { default: 30 }),
  miss: chunk(0x1a, boolean),
  levitate: chunk(0x1c, boolean),
  stateRanks: chunk(0x20, bytes, { sizeChunk: 0x1f, alwaysWritten: true }),
  attributeRanks: chunk(0x22, bytes, { sizeChunk: 0x21, alwaysWritten: true }),
  actions: chunk(0x2a, table(EnemyAction), { alwaysWritten: true }),
  ...enemyChunks,
});
export type Enemy = Decoded<typeof Enemy>;

export const TroopMember = row('TroopMember', {
  enemyId: chunk(0x01, idOf('Enemy'), { default: 1 }),
  x: chunk(0x02, int),
  y: chunk(0x03, int),
  invisible: chunk(0x04, boolean),
});
export type TroopMember = Decoded<typeof TroopMember>;

const TroopPageConditionFlags = flags(
  ['switchA', 'switchB', 'variable', 'turn', 'fatigue', 'enemyHp', 'actorHp', 'turnEnemy', 'turnActor', 'commandActor'],
  7,
);

export const TroopPageCondition = record('TroopPageCondition', {
  flags: chunk(0x01, TroopPageConditionFlags, { alwaysWritten: true }),
  switchAId: chunk(0x02, idOf('Switch'), { default: 1 }),
  switchBId: chunk(0x03, idOf('Switch'), { default: 1 }),
  variableId: chunk(0x04, idOf('Variable'), { default: 1 }),
  variableValue: chunk(0x05, int),
  turnA: chunk(0x06, int),
  turnB: chunk(0x07, int),
  fatigueMin: chunk(0x08, int),
  fatigueMax: chunk(0x09, int, { default: 100 }),
  enemyId: chunk(0x0a, int),
  enemyHpMin: chunk(0x0b, int),
  enemyHpMax: chunk(0x0c, int, { default: 100 }),
  actorId: chunk(0x0d, idOf('Actor'), { default: 1 }),
  actorHpMin: chunk(0x0e, int),
  actorHpMax: chunk(0x0f, int, { default: 100 }),
  turnEnemyId: chunk(0x10, int, { only2003: true }),
  turnEnemyA: chunk(0x11, int, { only2003: true }),
  turnEnemyB: chunk(0x12, int, { only2003: true }),
  turnActorId: chunk(0x13, idOf('Actor'), { default: 1, only2003: true }),
  turnActorA: chunk(0x14, int, { only2003: true }),
  turnActorB: chunk(0x15, int, { only2003: true }),
  commandActorId: chunk(0x16, idOf('Actor'), { default: 1, only2003: true }),
  commandId: chunk(0x17, idOf('BattleCommand'), { default: 1, only2003: true }),
});
export type TroopPageCondition = Decoded<typeof TroopPageCondition>;

export const TroopPage = row('TroopPage', {
  condition: chunk(0x02, TroopPageCondition, { alwaysWritten: true }),
  eventCommands: chunk(0x0c, commandList, { sizeChunk: 0x0b, sizeAlwaysWritten: true, alwaysWritten: true }),
});
export type TroopPage = Decoded<typeof TroopPage>;

export const Troop = row('Troop', {
  name: chunk(0x01, text),
  members: chunk(0x02, table(TroopMember), { alwaysWritten: true }),
  autoAlignment: chunk(0x03, boolean, { only2003: true }),
  terrainSet: chunk(0x05, booleans, { sizeChunk: 0x04, alwaysWritten: true }),
  appearRandomly: chunk(0x06, boolean, { only2003: true }),
  pages: chunk(0x0b, table(TroopPage, { isLazy: true }), { alwaysWritten: true }),
});
export type Troop = Decoded<typeof Troop>;
