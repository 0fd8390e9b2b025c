import { boolean, chunk, int, int16s, oneOf, record, table, text, uint32s, type Decoded } from '../../nodes';
import { MapEvent } from './event';

export const MapScrollType = oneOf({ none: 0, vertical: 1, horizontal: 2, both: 3 });

export const MapGeneratorMode = oneOf({ singlePassage: 0, linkedRooms: 1, mazePassage: 2, openRoom: 3 });

export const MapGeneratorTiles = oneOf({ one: 0, two: 1 });

export const MapData = record('MapData', {
  chipsetId: chunk(0x01, int, { default: 1 }),
  width: chunk(0x02, int, { default: 20 }),
  height: chunk(0x03, int, { default: 15 }),
  scrollType: chunk(0x0b, MapScrollType, { alwaysWritten: true }),
  parallaxFlag: chunk(0x1f, boolean),
  parallaxName: chunk(0x20, text),
  parallaxLoopX: chunk(0x21, boolean),
  parallaxLoopY: chunk(0x22, boolean),
  parallaxAutoLoopX: chunk(0x23, boolean),
  parallaxSx: chunk(0x24, int),
  parallaxAutoLoopY: chunk(0x25, boolean),
  parallaxSy: chunk(0x26, int),
  generatorFlag: chunk(0x28, boolean),
  generatorMode: chunk(0x29, MapGeneratorMode),
  topLevel: chunk(0x2a, boolean),
  generatorTiles: chunk(0x30, MapGeneratorTiles),
  generatorWidth: chunk(0x31, int, { default: 4 }),
  generatorHeight: chunk(0x32, int, { default: 1 }),
  generatorSurround: chunk(0x33, boolean, { default: true }),
  generatorUpperWall: chunk(0x34, boolean, { default: true }),
  generatorFloorB: chunk(0x35, boolean, { default: true }),
  generatorFloorC: chunk(0x36, boolean, { default: true }),
  generatorExtraB: chunk(0x37, boolean, { default: true }),
  generatorExtraC: chunk(0x38, boolean, { default: true }),
  generatorX: chunk(0x3c, uint32s),
  generatorY: chunk(0x3d, uint32s),
  generatorTileIds: chunk(0x3e, int16s),
  lowerLayer: chunk(0x47, int16s, { alwaysWritten: true }),
  upperLayer: chunk(0x48, int16s, { alwaysWritten: true }),
  events: chunk(0x51, table(MapEvent), { alwaysWritten: true }),
  saveCount2k3e: chunk(0x5a, int, { only2003: true }),
  saveCount: chunk(0x5b, int),
});
export type MapData = Decoded<typeof MapData>;
