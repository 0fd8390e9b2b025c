import { boolean, bytes, chunk, flags, int, int16s, oneOf, repeated, row, text, type Decoded } from '../../nodes';
import { Sound } from '../audio';
import { terrainChunks } from './easyrpg';

export const TerrainBushDepth = oneOf({ normal: 0, third: 1, half: 2, full: 3 });

export const TerrainBackgroundAssociation = oneOf({ background: 0, frame: 1 });

const TerrainFlags = flags(['backParty', 'backEnemies', 'lateralParty', 'lateralEnemies']);

export const Terrain = row('Terrain', {
  name: chunk(0x01, text),
  damage: chunk(0x02, int),
  encounterRate: chunk(0x03, int, { default: 100 }),
  backgroundName: chunk(0x04, text),
  boatPass: chunk(0x05, boolean),
  shipPass: chunk(0x06, boolean),
  airshipPass: chunk(0x07, boolean, { default: true }),
  airshipLand: chunk(0x09, boolean, { default: true }),
  bushDepth: chunk(0x0b, TerrainBushDepth, { alwaysWritten: true }),
  footstep: chunk(0x0f, Sound, { alwaysWritten: true, only2003: true }),
  onDamageSe: chunk(0x10, boolean, { only2003: true }),
  backgroundType: chunk(0x11, TerrainBackgroundAssociation, { only2003: true }),
  backgroundAName: chunk(0x15, text, { only2003: true }),
  backgroundAScrollh: chunk(0x16, boolean, { only2003: true }),
  backgroundAScrollv: chunk(0x17, boolean, { only2003: true }),
  backgroundAScrollhSpeed: chunk(0x18, int, { only2003: true }),
  backgroundAScrollvSpeed: chunk(0x19, int, { only2003: true }),
  backgroundB: chunk(0x1e, boolean, { only2003: true }),
  backgroundBName: chunk(0x1f, text, { only2003: true }),
  backgroundBScrollh: chunk(0x20, boolean, { only2003: true }),
  backgroundBScrollv: chunk(0x21, boolean, { only2003: true }),
  backgroundBScrollhSpeed: chunk(0x22, int, { only2003: true }),
  backgroundBScrollvSpeed: chunk(0x23, int, { only2003: true }),
  specialFlags: chunk(0x28, TerrainFlags, { only2003: true }),
  specialBackParty: chunk(0x29, int, { default: 15, only2003: true }),
  specialBackEnemies: chunk(0x2a, int, { default: 10, only2003: true }),
  specialLateralParty: chunk(0x2b, int, { default: 10, only2003: true }),
  specialLateralEnemies: chunk(0x2c, int, { default: 5, only2003: true }),
  gridLocation: chunk(0x2d, int, { only2003: true }),
  gridTopY: chunk(0x2e, int, { default: 120, only2003: true }),
  gridElongation: chunk(0x2f, int, { default: 392, only2003: true }),
  gridInclination: chunk(0x30, int, { default: 16000, only2003: true }),
  ...terrainChunks,
});
export type Terrain = Decoded<typeof Terrain>;

export const ChipsetAnimType = oneOf({ reciprocating: 0, cyclic: 1 });

export const Chipset = row('Chipset', {
  name: chunk(0x01, text),
  chipsetName: chunk(0x02, text),
  terrainData: chunk(0x03, int16s, { default: repeated(1, 162) }),
  passableDataLower: chunk(0x04, bytes, { default: repeated(15, 162) }),
  passableDataUpper: chunk(0x05, bytes, { default: [31, ...repeated(15, 143)] }),
  animationType: chunk(0x0b, ChipsetAnimType),
  animationSpeed: chunk(0x0c, int),
});
export type Chipset = Decoded<typeof Chipset>;
