import { boolean, chunk, idOf, int, int16s, oneOf, record, row, table, text, type Decoded } from '../../nodes';
import { Music, Sound } from '../audio';
import { systemChunks, battleCommandChunks } from './easyrpg';

export const TestBattler = row('TestBattler', {
  actorId: chunk(0x01, idOf('Actor'), { default: 1 }),
  level: chunk(0x02, int, { default: 1 }),
  weaponId: chunk(0x0b, idOf('Item')),
  shieldId: chunk(0x0c, idOf('Item')),
  armorId: chunk(0x0d, idOf('Item')),
  helmetId: chunk(0x0e, idOf('Item')),
  accessoryId: chunk(0x0f, idOf('Item')),
});
export type TestBattler = Decoded<typeof TestBattler>;

export const SystemFadeOut = oneOf({
  default: 0,
  fadeOut: 1,
  removeBlocks: 2,
  wipeDownward: 3,
  wipeUpward: 4,
  venetianBlinds: 5,
  verticalBlinds: 6,
  horizontalBlinds: 7,
  recedingSquare: 8,
  expandingSquare: 9,
  screenMovesUp: 10,
  screenMovesDown: 11,
  screenMovesLeft: 12,
  screenMovesRight: 13,
  verticalDiv: 14,
  horizontalDiv: 15,
  quadrasection: 16,
  zoomIn: 17,
  mosaic: 18,
  waverScreen: 19,
  instantaneous: 20,
  none: 21,
});

export const SystemFadeIn = oneOf({
  default: 0,
  fadeIn: 1,
  reconstituteBlocks: 2,
  unwipeDownward: 3,
  unwipeUpward: 4,
  venetianBlinds: 5,
  verticalBlinds: 6,
  horizontalBlinds: 7,
  recedingSquare: 8,
  expandingSquare: 9,
  screenMovesDown: 10,
  screenMovesUp: 11,
  screenMovesRight: 12,
  screenMovesLeft: 13,
  verticalUnify: 14,
  horizontalUnify: 15,
  unifyQuadrants: 16,
  zoomOut: 17,
  mosaic: 18,
  waverScreen: 19,
  instantaneous: 20,
  none: 21,
});

export const SystemStretch = oneOf({ stretch: 0, tiled: 1 });

export const SystemFont = oneOf({ gothic: 0, mincho: 1 });

export const SystemBattleFormation = oneOf({ terrain: 0, loose: 1, tight: 2 });

export const SystemBattleCondition = oneOf({ none: 0, initiative: 1, back: 2, surround: 3, pincers: 4 });

export const SystemEquipmentSetting = oneOf({ actor: 0, class: 1 });

export const System = record('System', {
  ldbId: chunk(0x0a, int),
  boatName: chunk(0x0b, text),
  shipName: chunk(0x0c, text),
  airshipName: chunk(0x0d, text),
  boatIndex: chunk(0x0e, int),
  shipIndex: chunk(0x0f, int),
  airshipIndex: chunk(0x10, int),
  titleName: chunk(0x11, text),
  gameoverName: chunk(0x12, text),
  systemName: chunk(0x13, text),
  system2Name: chunk(0x14, text, { only2003: true }),
  party: chunk(0x16, int16s, { default: [1], sizeChunk: 0x15, alwaysWritten: true }),
  menuCommands: chunk(0x1b, int16s, { default: [1], sizeChunk: 0x1a, alwaysWritten: true, only2003: true }),
  titleMusic: chunk(0x1f, Music, { alwaysWritten: true }),
  battleMusic: chunk(0x20, Music, { alwaysWritten: true }),
  battleEndMusic: chunk(0x21, Music, { alwaysWritten: true }),
  innMusic: chunk(0x22, Music, { alwaysWritten: true }),
  boatMusic: chunk(0x23, Music, { alwaysWritten: true }),
  shipMusic: chunk(0x24, Music, { alwaysWritten: true }),
  airshipMusic: chunk(0x25, Music, { alwaysWritten: true }),
  gameoverMusic: chunk(0x26, Music, { alwaysWritten: true }),
  cursorSe: chunk(0x29, Sound, { alwaysWritten: true }),
  decisionSe: chunk(0x2a, Sound, { alwaysWritten: true }),
  cancelSe: chunk(0x2b, Sound, { alwaysWritten: true }),
  buzzerSe: chunk(0x2c, Sound, { alwaysWritten: true }),
  battleSe: chunk(0x2d, Sound, { alwaysWritten: true }),
  escapeSe: chunk(0x2e, Sound, { alwaysWritten: true }),
  enemyAttackSe: chunk(0x2f, Sound, { alwaysWritten: true }),
  enemyDamagedSe: chunk(0x30, Sound, { alwaysWritten: true }),
  actorDamagedSe: chunk(0x31, Sound, { alwaysWritten: true }),
  dodgeSe: chunk(0x32, Sound, { alwaysWritten: true }),
  enemyDeathSe: chunk(0x33, Sound, { alwaysWritten: true }),
  itemSe: chunk(0x34, Sound, { alwaysWritten: true }),
  transitionOut: chunk(0x3d, SystemFadeOut, { alwaysWritten: true }),
  transitionIn: chunk(0x3e, SystemFadeIn, { alwaysWritten: true }),
  battleStartFadeout: chunk(0x3f, SystemFadeOut, { alwaysWritten: true }),
  battleStartFadein: chunk(0x40, SystemFadeIn, { alwaysWritten: true }),
  battleEndFadeout: chunk(0x41, SystemFadeOut, { alwaysWritten: true }),
  battleEndFadein: chunk(0x42, SystemFadeIn, { alwaysWritten: true }),
  messageStretch: chunk(0x47, SystemStretch),
  fontId: chunk(0x48, SystemFont),
  selectedCondition: chunk(0x51, int),
  selectedHero: chunk(0x52, idOf('Actor'), { alwaysWritten: true }),
  battletestBackground: chunk(0x54, text),
  battletestData: chunk(0x55, table(TestBattler), { alwaysWritten: true }),
  saveCount: chunk(0x5b, int),
  battletestTerrain: chunk(0x5e, idOf('Terrain')),
  battletestFormation: chunk(0x5f, SystemBattleFormation),
  battletestCondition: chunk(0x60, SystemBattleCondition),
  equipmentSetting: chunk(0x61, SystemEquipmentSetting, { only2003: true }),
  battletestAltTerrain: chunk(0x62, idOf('Terrain'), { default: -1, only2003: true }),
  showFrame: chunk(0x63, boolean, { only2003: true }),
  frameName: chunk(0x64, text, { only2003: true }),
  invertAnimations: chunk(0x65, boolean, { only2003: true }),
  showTitle: chunk(0x6f, boolean, { default: true, only2003: true }),
  ...systemChunks,
});
export type System = Decoded<typeof System>;

export const BattleCommandType = oneOf({
  attack: 0,
  skill: 1,
  subskill: 2,
  defense: 3,
  item: 4,
  escape: 5,
  special: 6,
});

export const BattleCommand = row('BattleCommand', {
  name: chunk(0x01, text, { alwaysWritten: true }),
  type: chunk(0x02, BattleCommandType),
});
export type BattleCommand = Decoded<typeof BattleCommand>;

export const BattleCommandsPlacement = oneOf({ manual: 0, automatic: 1 });

export const BattleCommandsRowShown = oneOf({ front: 0, back: 1 });

export const BattleCommandsBattleType = oneOf({ traditional: 0, alternative: 1, gauge: 2 });

export const BattleCommandsWindowSize = oneOf({ large: 0, small: 1 });

export const BattleCommandsTransparency = oneOf({ opaque: 0, transparent: 1 });

export const BattleCommandsFacing = oneOf({ retain: 0, up: 1, right: 2, down: 3, left: 4 });

export const BattleCommands = record('BattleCommands', {
  placement: chunk(0x02, BattleCommandsPlacement),
  deathHandlerUnused: chunk(0x04, boolean, { only2003: true }),
  row: chunk(0x06, BattleCommandsRowShown),
  battleType: chunk(0x07, BattleCommandsBattleType),
  unusedDisplayNormalParameters: chunk(0x09, boolean, { default: true }),
  commands: chunk(0x0a, table(BattleCommand), { alwaysWritten: true }),
  deathHandler: chunk(0x0f, boolean, { only2003: true }),
  deathEvent: chunk(0x10, idOf('CommonEvent'), { default: 1 }),
  windowSize: chunk(0x14, BattleCommandsWindowSize),
  transparency: chunk(0x18, BattleCommandsTransparency),
  deathTeleport: chunk(0x19, boolean),
  deathTeleportId: chunk(0x1a, idOf('MapData'), { default: 1 }),
  deathTeleportX: chunk(0x1b, int),
  deathTeleportY: chunk(0x1c, int),
  deathTeleportFace: chunk(0x1d, BattleCommandsFacing),
  ...battleCommandChunks,
});
export type BattleCommands = Decoded<typeof BattleCommands>;
