import {
  boolean,
  chunk,
  idOf,
  int,
  oneOf,
  record,
  row,
  table,
  text,
  tuple,
  type Decoded,
  type Leftovers,
} from '../../nodes';
import { Music } from '../audio';

export const Rect = tuple('u32', ['l', 't', 'r', 'b']);
export type Rect = Decoded<typeof Rect>;

export const Encounter = row('Encounter', {
  troopId: chunk(0x01, idOf('Troop')),
});
export type Encounter = Decoded<typeof Encounter>;

export const MapNodeType = oneOf({ root: 0, map: 1, area: 2 });

export const MapMusicType = oneOf({ parent: 0, event: 1, specific: 2 });

export const MapBackgroundType = oneOf({ parent: 0, terrain: 1, specific: 2 });

export const MapPermission = oneOf({ parent: 0, allow: 1, forbid: 2 });

export const MapInfo = row('MapInfo', {
  name: chunk(0x01, text),
  parentMap: chunk(0x02, idOf('MapData')),
  indentation: chunk(0x03, int),
  type: chunk(0x04, MapNodeType, { default: -1 }),
  scrollbarX: chunk(0x05, int),
  scrollbarY: chunk(0x06, int),
  expandedNode: chunk(0x07, boolean),
  musicType: chunk(0x0b, MapMusicType, { alwaysWritten: true }),
  music: chunk(0x0c, Music, { alwaysWritten: true }),
  backgroundType: chunk(0x15, MapBackgroundType, { alwaysWritten: true }),
  backgroundName: chunk(0x16, text),
  teleport: chunk(0x1f, MapPermission, { alwaysWritten: true }),
  escape: chunk(0x20, MapPermission, { alwaysWritten: true }),
  save: chunk(0x21, MapPermission, { alwaysWritten: true }),
  encounters: chunk(0x29, table(Encounter), { alwaysWritten: true }),
  encounterSteps: chunk(0x2c, int, { default: 25 }),
  areaRect: chunk(0x33, Rect, { alwaysWritten: true }),
});
export type MapInfo = Decoded<typeof MapInfo>;

export const Start = record('Start', {
  partyMapId: chunk(0x01, idOf('MapData')),
  partyX: chunk(0x02, int),
  partyY: chunk(0x03, int),
  boatMapId: chunk(0x0b, idOf('MapData')),
  boatX: chunk(0x0c, int),
  boatY: chunk(0x0d, int),
  shipMapId: chunk(0x15, idOf('MapData')),
  shipX: chunk(0x16, int),
  shipY: chunk(0x17, int),
  airshipMapId: chunk(0x1f, idOf('MapData')),
  airshipX: chunk(0x20, int),
  airshipY: chunk(0x21, int),
});
export type Start = Decoded<typeof Start>;

/** RPG_RT.lmt. Unlike the other files it is four values in a row, not a record of chunks. */
export interface MapTree {
  /** The project's own node (id 0), then maps and areas. Ids have gaps, so look them up by `id`. */
  maps: MapInfo[];
  treeOrder: number[];
  activeNode: number;
  start: Start;
  lcf?: Leftovers;
}
