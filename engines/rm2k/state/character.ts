import type { MoveRoute } from '../../../formats/lcf';
import type { Thread } from './thread';

/** Map positions between tiles count in 1/16 pixel, as saves do. */
export const TILE_UNITS = 256;
export const TILE_PIXELS = 16;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const Layer = { below: 0, same: 1, above: 2 } as const;
export const Trigger = { none: -1, action: 0, playerTouch: 1, eventTouch: 2, autorun: 3, parallel: 4 } as const;
export const AnimationType = {
  walking: 0,
  stepping: 1,
  fixedWalking: 2,
  fixedStepping: 3,
  fixedGraphic: 4,
  spinning: 5,
  frozenStep: 6,
} as const;

export { CharacterId } from '../../../formats/commands';

/** The hero, a vehicle or a map event. One shape for all keeps the movement code fast. */
export interface Character {
  role: 'hero' | 'vehicle' | 'event';
  /** The event's id, or a `CharacterId`. */
  id: number;
  /** False once an event is erased. */
  active: boolean;
  mapId: number;
  /** Events are indexed by tile, so only `setTile` in world/ changes these. */
  x: number;
  y: number;
  /** Where it moves: 0 to 3, or 4 to 7 for up-right, down-right, down-left and up-left. */
  direction: number;
  facing: number;
  animFrame: number;
  animCount: number;
  animPaused: boolean;
  animationType: number;
  /** 0 (opaque) to 7. */
  transparency: number;
  /** What is left of the step or jump under way, from `TILE_UNITS` down. */
  remainingStep: number;
  moveFrequency: number;
  /** The frequency to go back to when a forced route ends. */
  ownFrequency: number;
  moveSpeed: number;
  layer: number;
  overlapForbidden: boolean;
  lockFacing: boolean;
  moveRoute: MoveRoute | null;
  moveRouteOverwrite: boolean;
  moveRouteIndex: number;
  moveRouteFinished: boolean;
  moveRouteThrough: boolean;
  through: boolean;
  stopCount: number;
  maxStopCount: number;
  jumping: boolean;
  beginJumpX: number;
  beginJumpY: number;
  /** Standing still for its own foreground script. */
  pause: boolean;
  flying: boolean;
  spriteHidden: boolean;
  /** Empty for a tile graphic, which `spriteId` then picks from the upper layer. */
  spriteName: string;
  spriteId: number;
  /** Has had its movement on this tick. */
  processed: boolean;
  flashRed: number;
  flashGreen: number;
  flashBlue: number;
  flashCurrentLevel: number;
  flashTimeLeft: number;

  /** Events only, from here on: its place in `map.events`, which is also its place in the map's file. */
  index: number;
  /** The active page, from 1; 0 for none. */
  page: number;
  /** That page's `Trigger`. */
  trigger: number;
  waitingExecution: boolean;
  triggeredByDecisionKey: boolean;
  originalMoveRouteIndex: number;
  /** Its parallel script, once it has had one. */
  thread: Thread | null;
}

export function createCharacter(role: Character['role'], id: number): Character {
  return {
    role,
    id,
    active: true,
    mapId: 0,
    x: 0,
    y: 0,
    direction: DOWN,
    facing: DOWN,
    animFrame: 1,
    animCount: 0,
    animPaused: false,
    animationType: AnimationType.walking,
    transparency: 0,
    remainingStep: 0,
    moveFrequency: 2,
    ownFrequency: 2,
    moveSpeed: 4,
    layer: Layer.same,
    overlapForbidden: false,
    lockFacing: false,
    moveRoute: null,
    moveRouteOverwrite: false,
    moveRouteIndex: 0,
    moveRouteFinished: false,
    moveRouteThrough: false,
    through: false,
    stopCount: 0,
    maxStopCount: 0,
    jumping: false,
    beginJumpX: 0,
    beginJumpY: 0,
    pause: false,
    flying: false,
    spriteHidden: false,
    spriteName: '',
    spriteId: 0,
    processed: false,
    flashRed: -1,
    flashGreen: -1,
    flashBlue: -1,
    flashCurrentLevel: 0,
    flashTimeLeft: 0,
    index: -1,
    page: 0,
    trigger: Trigger.none,
    waitingExecution: false,
    triggeredByDecisionKey: false,
    originalMoveRouteIndex: 0,
    thread: null,
  };
}

export function isStill(character: Character): boolean {
  return character.remainingStep <= 0 && !character.jumping;
}

/** How a page makes its event move by itself. */
export const MoveType = { still: 0, random: 1, vertical: 2, horizontal: 3, toward: 4, away: 5, route: 6 } as const;
