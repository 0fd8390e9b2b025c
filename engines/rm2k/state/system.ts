import type { Music, Sound } from '../../../formats/lcf';

/** In the order in which commands number them; the names are the database's and the save's. */
export const SYSTEM_MUSIC = [
  'battleMusic',
  'battleEndMusic',
  'innMusic',
  'boatMusic',
  'shipMusic',
  'airshipMusic',
  'gameoverMusic',
] as const;
export const SYSTEM_SOUNDS = [
  'cursorSe',
  'decisionSe',
  'cancelSe',
  'buzzerSe',
  'battleSe',
  'escapeSe',
  'enemyAttackSe',
  'enemyDamagedSe',
  'actorDamagedSe',
  'dodgeSe',
  'enemyDeathSe',
  'itemSe',
] as const;
export const SYSTEM_TRANSITIONS = [
  'transitionOut',
  'transitionIn',
  'battleStartFadeout',
  'battleStartFadein',
  'battleEndFadeout',
  'battleEndFadein',
] as const;
export type SystemMusic = (typeof SYSTEM_MUSIC)[number];
export type SystemSound = (typeof SYSTEM_SOUNDS)[number];
export type SystemTransition = (typeof SYSTEM_TRANSITIONS)[number];

export const MessagePosition = { top: 0, middle: 1, bottom: 2 } as const;
export const SILENCE = '(OFF)';

export interface Timer {
  frames: number;
  active: boolean;
  visible: boolean;
  /** Runs and shows during battles too. */
  battle: boolean;
}

export interface SystemState {
  /** Play time, in ticks. */
  frameCount: number;
  /** The window skin; empty for the database's, and then the next two are the database's as well. */
  graphicsName: string;
  messageStretch: number;
  fontId: number;
  messageTransparent: boolean;
  messagePosition: number;
  messagePreventOverlap: boolean;
  messageContinueEvents: boolean;
  faceName: string;
  faceId: number;
  faceRight: boolean;
  faceFlip: boolean;
  currentMusic: Music;
  /** `currentMusic` has been faded out, so asking for it again restarts it. */
  musicStopping: boolean;
  beforeVehicleMusic: Music;
  beforeBattleMusic: Music;
  storedMusic: Music;
  /** What events have changed; the database has the rest. */
  music: Partial<Record<SystemMusic, Music>>;
  sounds: Partial<Record<SystemSound, Sound>>;
  transitions: Partial<Record<SystemTransition, number>>;
  /** Set by Change Vehicle Graphic, for boat, ship and airship; an empty name means the database's. */
  vehicleSprites: { name: string; id: number }[];
  teleportAllowed: boolean;
  escapeAllowed: boolean;
  saveAllowed: boolean;
  menuAllowed: boolean;
  saveCount: number;
  saveSlot: number;
  /** 0: gauges fill while a menu is open; 1: they wait. */
  atbMode: number;
}

export function noMusic(): Music {
  return { name: SILENCE, fadein: 0, volume: 100, tempo: 100, balance: 50 };
}

export function createTimer(): Timer {
  return { frames: 0, active: false, visible: false, battle: false };
}

export function createSystem(): SystemState {
  return {
    frameCount: 0,
    graphicsName: '',
    messageStretch: 0,
    fontId: 0,
    messageTransparent: false,
    messagePosition: MessagePosition.bottom,
    messagePreventOverlap: true,
    messageContinueEvents: false,
    faceName: '',
    faceId: 0,
    faceRight: false,
    faceFlip: false,
    currentMusic: noMusic(),
    musicStopping: false,
    beforeVehicleMusic: noMusic(),
    beforeBattleMusic: noMusic(),
    storedMusic: noMusic(),
    music: {},
    sounds: {},
    transitions: {},
    vehicleSprites: Array.from({ length: 3 }, () => ({ name: '', id: 0 })),
    teleportAllowed: true,
    escapeAllowed: true,
    saveAllowed: true,
    menuAllowed: true,
    saveCount: 0,
    saveSlot: 1,
    atbMode: 0,
  };
}

export function clearFace(system: SystemState): void {
  system.faceName = '';
  system.faceId = 0;
}
