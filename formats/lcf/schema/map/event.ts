import {
  boolean,
  chunk,
  commandList,
  flags,
  idOf,
  int,
  moveList,
  oneOf,
  record,
  row,
  table,
  text,
  type Decoded,
} from '../../nodes';

export const MoveRoute = record('MoveRoute', {
  moveCommands: chunk(0x0c, moveList, { sizeChunk: 0x0b, alwaysWritten: true }),
  repeat: chunk(0x15, boolean, { default: true }),
  skippable: chunk(0x16, boolean),
});
export type MoveRoute = Decoded<typeof MoveRoute>;

const EventPageConditionFlags = flags(['switchA', 'switchB', 'variable', 'item', 'actor', 'timer', 'timer2']);

export const PageComparison = oneOf({ equal: 0, greaterEqual: 1, lessEqual: 2, greater: 3, less: 4, notEqual: 5 });

export const EventPageCondition = record('EventPageCondition', {
  flags: chunk(0x01, EventPageConditionFlags, { alwaysWritten: true }),
  switchAId: chunk(0x02, idOf('Switch'), { default: 1 }),
  switchBId: chunk(0x03, idOf('Switch'), { default: 1 }),
  variableId: chunk(0x04, idOf('Variable'), { default: 1 }),
  variableValue: chunk(0x05, int),
  itemId: chunk(0x06, idOf('Item'), { default: 1 }),
  actorId: chunk(0x07, idOf('Actor'), { default: 1, alwaysWritten: true }),
  timerSec: chunk(0x08, int),
  timer2Sec: chunk(0x09, int, { only2003: true }),
  compareOperator: chunk(0x0a, PageComparison, { default: 1, only2003: true }),
});
export type EventPageCondition = Decoded<typeof EventPageCondition>;

export const PageDirection = oneOf({ up: 0, right: 1, down: 2, left: 3 });

export const PageFrame = oneOf({ left: 0, middle: 1, right: 2, middle2: 3 });

export const PageMoveType = oneOf({
  stationary: 0,
  random: 1,
  vertical: 2,
  horizontal: 3,
  toward: 4,
  away: 5,
  custom: 6,
});

export const PageTrigger = oneOf({ action: 0, touched: 1, collision: 2, autoStart: 3, parallel: 4 });

export const PageLayer = oneOf({ below: 0, same: 1, above: 2 });

export const PageAnimType = oneOf({
  nonContinuous: 0,
  continuous: 1,
  fixedNonContinuous: 2,
  fixedContinuous: 3,
  fixedGraphic: 4,
  spin: 5,
  stepFrameFix: 6,
});

export const PageMoveSpeed = oneOf({ eighth: 1, quarter: 2, half: 3, normal: 4, double: 5, fourfold: 6 });

export const EventPage = row('EventPage', {
  condition: chunk(0x02, EventPageCondition, { alwaysWritten: true }),
  characterName: chunk(0x15, text),
  characterIndex: chunk(0x16, int),
  characterDirection: chunk(0x17, PageDirection, { default: 2, alwaysWritten: true }),
  characterPattern: chunk(0x18, PageFrame, { default: 1 }),
  translucent: chunk(0x19, boolean, { alwaysWritten: true }),
  moveType: chunk(0x1f, PageMoveType, { default: 1, alwaysWritten: true }),
  moveFrequency: chunk(0x20, int, { default: 3 }),
  trigger: chunk(0x21, PageTrigger, { alwaysWritten: true }),
  layer: chunk(0x22, PageLayer, { alwaysWritten: true }),
  overlapForbidden: chunk(0x23, boolean, { alwaysWritten: true }),
  animationType: chunk(0x24, PageAnimType, { alwaysWritten: true }),
  moveSpeed: chunk(0x25, PageMoveSpeed, { default: 3 }),
  moveRoute: chunk(0x29, MoveRoute, { alwaysWritten: true }),
  eventCommands: chunk(0x34, commandList, { sizeChunk: 0x33, sizeAlwaysWritten: true, alwaysWritten: true }),
});
export type EventPage = Decoded<typeof EventPage>;

export const MapEvent = row('MapEvent', {
  name: chunk(0x01, text),
  x: chunk(0x02, int),
  y: chunk(0x03, int),
  pages: chunk(0x05, table(EventPage), { alwaysWritten: true }),
});
export type MapEvent = Decoded<typeof MapEvent>;
