import {
  boolean,
  booleans,
  bytes,
  chunk,
  double,
  int,
  int32s,
  int8,
  oneOf,
  record,
  text,
  type Decoded,
} from '../../nodes';
import { SystemFont, SystemStretch } from '../database/system';
import { Music, Sound } from '../audio';

export const SaveTitle = record('SaveTitle', {
  timestamp: chunk(0x01, double),
  heroName: chunk(0x0b, text),
  heroLevel: chunk(0x0c, int),
  heroHp: chunk(0x0d, int),
  face1Name: chunk(0x15, text),
  face1Id: chunk(0x16, int),
  face2Name: chunk(0x17, text),
  face2Id: chunk(0x18, int),
  face3Name: chunk(0x19, text),
  face3Id: chunk(0x1a, int),
  face4Name: chunk(0x1b, text),
  face4Id: chunk(0x1c, int),
});
export type SaveTitle = Decoded<typeof SaveTitle>;

// Saves count days of local time from Delphi's zero, 30 December 1899.
const MILLISECONDS_PER_DAY = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;

/** `localMs` counts from the start of 1970 in the local zone. */
export function timestampOf(localMs: number): number {
  return localMs / MILLISECONDS_PER_DAY + DAYS_BEFORE_1970;
}

/** The local date and time, in the `UTC` fields of the result. */
export function dateOfTimestamp(timestamp: number): Date {
  return new Date(Math.round((timestamp - DAYS_BEFORE_1970) * MILLISECONDS_PER_DAY));
}

export const SaveSystemScene = oneOf({
  map: 0,
  menu: 1,
  battle: 2,
  shop: 3,
  name: 4,
  file: 5,
  title: 6,
  gameOver: 7,
  debug: 8,
});

export const SaveSystemAtbMode = oneOf({ atbActive: 0, atbWait: 1 });

export const SaveSystem = record('SaveSystem', {
  scene: chunk(0x01, SaveSystemScene, { alwaysWritten: true }),
  frameCount: chunk(0x0b, int),
  graphicsName: chunk(0x15, text),
  messageStretch: chunk(0x16, SystemStretch),
  fontId: chunk(0x17, SystemFont),
  switches: chunk(0x20, booleans, { sizeChunk: 0x1f, alwaysWritten: true }),
  variables: chunk(0x22, int32s, { sizeChunk: 0x21, alwaysWritten: true }),
  /** As `packStrings` writes them. */
  maniacStrings: chunk(0x24, bytes),
  messageTransparent: chunk(0x29, int),
  messagePosition: chunk(0x2a, int, { default: 2 }),
  messagePreventOverlap: chunk(0x2b, int, { default: 1 }),
  messageContinueEvents: chunk(0x2c, int),
  maniacMessageWindowWidth: chunk(0x2d, int),
  maniacMessageWindowHeight: chunk(0x2e, int),
  maniacMessageFontName: chunk(0x2f, text),
  maniacMessageFontSize: chunk(0x30, int),
  maniacMessageHookFlags: chunk(0x32, int),
  faceName: chunk(0x33, text),
  faceId: chunk(0x34, int),
  faceRight: chunk(0x35, boolean),
  faceFlip: chunk(0x36, boolean),
  eventMessageActive: chunk(0x37, boolean),
  musicStopping: chunk(0x3d, boolean),
  maniacMessageHookCommonEventId: chunk(0x42, int),
  maniacMessageHookSystemVariable: chunk(0x43, int),
  maniacMessageHookSystemString: chunk(0x44, int),
  maniacMessageHookUserVariable: chunk(0x45, int),
  maniacMessageHookUserString: chunk(0x46, int),
  titleMusic: chunk(0x47, Music, { default: { name: '' }, alwaysWritten: true }),
  battleMusic: chunk(0x48, Music, { default: { name: '' }, alwaysWritten: true }),
  battleEndMusic: chunk(0x49, Music, { default: { name: '' }, alwaysWritten: true }),
  innMusic: chunk(0x4a, Music, { default: { name: '' }, alwaysWritten: true }),
  currentMusic: chunk(0x4b, Music, { alwaysWritten: true }),
  beforeVehicleMusic: chunk(0x4c, Music, { alwaysWritten: true }),
  beforeBattleMusic: chunk(0x4d, Music, { alwaysWritten: true }),
  storedMusic: chunk(0x4e, Music, { alwaysWritten: true }),
  boatMusic: chunk(0x4f, Music, { default: { name: '' }, alwaysWritten: true }),
  shipMusic: chunk(0x50, Music, { default: { name: '' }, alwaysWritten: true }),
  airshipMusic: chunk(0x51, Music, { default: { name: '' }, alwaysWritten: true }),
  gameoverMusic: chunk(0x52, Music, { default: { name: '' }, alwaysWritten: true }),
  cursorSe: chunk(0x5b, Sound, { default: { name: '' }, alwaysWritten: true }),
  decisionSe: chunk(0x5c, Sound, { default: { name: '' }, alwaysWritten: true }),
  cancelSe: chunk(0x5d, Sound, { default: { name: '' }, alwaysWritten: true }),
  buzzerSe: chunk(0x5e, Sound, { default: { name: '' }, alwaysWritten: true }),
  battleSe: chunk(0x5f, Sound, { default: { name: '' }, alwaysWritten: true }),
  escapeSe: chunk(0x60, Sound, { default: { name: '' }, alwaysWritten: true }),
  enemyAttackSe: chunk(0x61, Sound, { default: { name: '' }, alwaysWritten: true }),
  enemyDamagedSe: chunk(0x62, Sound, { default: { name: '' }, alwaysWritten: true }),
  actorDamagedSe: chunk(0x63, Sound, { default: { name: '' }, alwaysWritten: true }),
  dodgeSe: chunk(0x64, Sound, { default: { name: '' }, alwaysWritten: true }),
  enemyDeathSe: chunk(0x65, Sound, { default: { name: '' }, alwaysWritten: true }),
  itemSe: chunk(0x66, Sound, { default: { name: '' }, alwaysWritten: true }),
  transitionOut: chunk(0x6f, int8, { default: -1, alwaysWritten: true }),
  transitionIn: chunk(0x70, int8, { default: -1, alwaysWritten: true }),
  battleStartFadeout: chunk(0x71, int8, { default: -1, alwaysWritten: true }),
  battleStartFadein: chunk(0x72, int8, { default: -1, alwaysWritten: true }),
  battleEndFadeout: chunk(0x73, int8, { default: -1, alwaysWritten: true }),
  battleEndFadein: chunk(0x74, int8, { default: -1, alwaysWritten: true }),
  teleportAllowed: chunk(0x79, boolean, { default: true }),
  escapeAllowed: chunk(0x7a, boolean, { default: true }),
  saveAllowed: chunk(0x7b, boolean, { default: true }),
  menuAllowed: chunk(0x7c, boolean, { default: true }),
  background: chunk(0x7d, text),
  saveCount: chunk(0x83, int),
  saveSlot: chunk(0x84, int, { default: 1 }),
  maniacFrameskip: chunk(0x88, int),
  maniacPictureLimit: chunk(0x89, int),
  maniacJoypadBindings: chunk(0x8b, bytes),
  atbMode: chunk(0x8c, SaveSystemAtbMode, { only2003: true }),
  /** Koma's own, for the patch's options whose place in a save is not published. */
  komaOptions: chunk(0xf0, int32s),
});
export type SaveSystem = Decoded<typeof SaveSystem>;
