import { boolean, bytes, chunk, int, record, table, text, type Decoded, int32s, row } from '../../nodes';
import { SaveMapEvent, SavePartyLocation, SaveVehicleLocation } from './character';
import { SaveSystem, SaveTitle } from './system';
import { SaveEasyRpgData, SavePanorama, SavePicture, SaveScreen } from './screen';
import { SaveActor, SaveInventory, SaveTarget } from './party';
import { SaveCommonEvent, SaveEventExecState } from './thread';

const UNCHANGED_TILES = Array.from({ length: 144 }, (_, tile) => tile);

export const SaveMapInfo = record('SaveMapInfo', {
  positionX: chunk(0x01, int),
  positionY: chunk(0x02, int),
  encounterSteps: chunk(0x03, int, { default: -1 }),
  chipsetId: chunk(0x05, int),
  events: chunk(0x0b, table(SaveMapEvent), { alwaysWritten: true }),
  lowerTiles: chunk(0x15, bytes, { default: UNCHANGED_TILES, alwaysWritten: true }),
  upperTiles: chunk(0x16, bytes, { default: UNCHANGED_TILES, alwaysWritten: true }),
  parallaxName: chunk(0x20, text),
  parallaxHorz: chunk(0x21, boolean),
  parallaxVert: chunk(0x22, boolean),
  parallaxHorzAuto: chunk(0x23, boolean),
  parallaxHorzSpeed: chunk(0x24, int),
  parallaxVertAuto: chunk(0x25, boolean),
  parallaxVertSpeed: chunk(0x26, int),
});
export type SaveMapInfo = Decoded<typeof SaveMapInfo>;

/** A text of DynRPG's text plugin. */
const SaveText = row('SaveText', {
  name: chunk(0x01, text),
  x: chunk(0x02, int),
  y: chunk(0x03, int),
  text: chunk(0x04, text),
  isFixed: chunk(0x05, boolean),
  colour: chunk(0x06, int),
  pictureId: chunk(0x07, int),
});

export const Save = record('Save', {
  title: chunk(0x64, SaveTitle),
  system: chunk(0x65, SaveSystem, { alwaysWritten: true }),
  screen: chunk(0x66, SaveScreen, { alwaysWritten: true }),
  pictures: chunk(0x67, table(SavePicture), { alwaysWritten: true }),
  partyLocation: chunk(0x68, SavePartyLocation, { alwaysWritten: true }),
  boatLocation: chunk(0x69, SaveVehicleLocation, { alwaysWritten: true }),
  shipLocation: chunk(0x6a, SaveVehicleLocation, { alwaysWritten: true }),
  airshipLocation: chunk(0x6b, SaveVehicleLocation, { alwaysWritten: true }),
  actors: chunk(0x6c, table(SaveActor), { alwaysWritten: true }),
  inventory: chunk(0x6d, SaveInventory, { alwaysWritten: true }),
  targets: chunk(0x6e, table(SaveTarget), { alwaysWritten: true }),
  mapInfo: chunk(0x6f, SaveMapInfo, { alwaysWritten: true }),
  panorama: chunk(0x70, SavePanorama, { alwaysWritten: true }),
  foregroundEventExecstate: chunk(0x71, SaveEventExecState, { alwaysWritten: true }),
  commonEvents: chunk(0x72, table(SaveCommonEvent), { alwaysWritten: true }),
  easyrpgData: chunk(0xc8, SaveEasyRpgData),
  /** Koma's own chunks, which other runtimes pass over. */
  komaTexts: chunk(0xe0, table(SaveText)),
  komaShownPictures: chunk(0xe1, int32s),
});
export type Save = Decoded<typeof Save>;
