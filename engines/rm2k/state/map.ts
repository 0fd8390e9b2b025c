import type { Wording } from '../../../locale/phrase';
import { TILE_UNITS, type Character } from './character';

export const SUBSTITUTABLE_TILES = 144;

export interface Panorama {
  name: string;
  loopsX: boolean;
  loopsY: boolean;
  /** Scrolling by itself on a looping axis, as a power of two with a sign; 0 for none. */
  speedX: number;
  speedY: number;
}

/** Where the pages of the event with this `id` are written. */
export interface EventSource {
  id: number;
  mapId: number;
  eventId: number;
}

export interface MapState {
  /** 0 until a map is entered. */
  id: number;
  events: Character[];
  /** One for each of `events`, once any has been cloned or destroyed. Until then they are the map's own. */
  eventSources: EventSource[] | null;
  chipsetId: number;
  encounterSteps: number;
  /** What each of the plain tiles of a layer is shown as. */
  lowerTiles: number[];
  upperTiles: number[];
  /** The whole map's tiles once an event has changed one, until the party leaves. */
  rewritten: { lower: Int32Array; upper: Int32Array } | null;
  /** Set by an event; null while the map shows its own. */
  changedPanorama: Panorama | null;
  /**
   * In 1/32 pixel, never wrapped: the image's size is not the state's business. It counts on an axis where the
   * panorama or the map loops; on the others the panorama's place follows from the camera.
   */
  panoramaX: number;
  panoramaY: number;
  /** Something that page conditions read has changed. */
  needsRefresh: boolean;
}

/** In 1/16 pixel. */
export interface Camera {
  /** The screen's top left corner on the map. */
  x: number;
  y: number;
  followsHero: boolean;
  /** Where on the screen the hero is kept, and where a pan is taking that point. */
  panCurrentX: number;
  panCurrentY: number;
  panFinishX: number;
  panFinishY: number;
  panSpeed: number;
  /** For a pan by pixels: each axis has a speed of its own, and a place that keeps its fractions. */
  pixelPan: { speedX: number; speedY: number; exactX: number; exactY: number } | null;
}

export const DEFAULT_PAN_SPEED = 16;

export const Vehicle = { none: 0, boat: 1, ship: 2, airship: 3 } as const;

export interface Teleport {
  mapId: number;
  x: number;
  y: number;
  /** -1 keeps the facing. */
  direction: number;
  cause: 'foreground' | 'parallel' | 'skill';
  /** The event and line, in words. */
  askedBy?: Wording;
}

/** How the party is getting about. */
export interface Travel {
  /** A `Vehicle`. It is set from the start of boarding; `aboard` from its end. */
  vehicle: number;
  boarding: boolean;
  aboard: boolean;
  unboarding: boolean;
  preboardMoveSpeed: number;
  /** The airship's, from `TILE_UNITS` down. */
  remainingAscent: number;
  remainingDescent: number;
  totalEncounterRate: number;
  encounterCalling: boolean;
  menuCalling: boolean;
  teleport: Teleport | null;
}

/** A place that the Teleport and Escape skills lead to. */
export interface TeleportTarget {
  mapId: number;
  x: number;
  y: number;
  /** Turned on upon arrival; 0 for none. */
  switchId: number;
}

export function createMapState(): MapState {
  const unchanged = (): number[] => Array.from({ length: SUBSTITUTABLE_TILES }, (_, tile) => tile);
  return {
    id: 0,
    events: [],
    eventSources: null,
    chipsetId: 0,
    encounterSteps: 0,
    lowerTiles: unchanged(),
    upperTiles: unchanged(),
    rewritten: null,
    changedPanorama: null,
    panoramaX: 0,
    panoramaY: 0,
    needsRefresh: true,
  };
}

/** Where the hero stands on a screen of this many pixels: nine tiles across and seven down at 320x240. */
export function centredPan(screenPixels: number): number {
  return (Math.ceil(screenPixels / 32) - 1) * TILE_UNITS;
}

export function createCamera(screen: { width: number; height: number }): Camera {
  const [x, y] = [centredPan(screen.width), centredPan(screen.height)];
  return {
    x: 0,
    y: 0,
    followsHero: true,
    panCurrentX: x,
    panCurrentY: y,
    panFinishX: x,
    panFinishY: y,
    panSpeed: DEFAULT_PAN_SPEED,
    pixelPan: null,
  };
}

export function createTravel(): Travel {
  return {
    vehicle: Vehicle.none,
    boarding: false,
    aboard: false,
    unboarding: false,
    preboardMoveSpeed: 4,
    remainingAscent: 0,
    remainingDescent: 0,
    totalEncounterRate: 0,
    encounterCalling: false,
    menuCalling: false,
    teleport: null,
  };
}
