import { create, SaveSystem, SaveSystemScene, type Music, type SaveInventory, type Sound } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { HIGHEST_MEMORY_ID } from '../state/memory';
import { clamp } from '../state/numbers';
import { MessagePosition, SYSTEM_MUSIC, SYSTEM_SOUNDS, SYSTEM_TRANSITIONS } from '../state/system';
import { copyFields } from './fields';

// prettier-ignore
const ALIKE = [
  'frameCount', 'graphicsName', 'messageStretch', 'fontId', 'faceName', 'faceId', 'faceRight', 'faceFlip',
  'musicStopping', 'teleportAllowed', 'escapeAllowed', 'saveAllowed', 'menuAllowed', 'saveCount', 'saveSlot', 'atbMode',
] as const;
/** Booleans in the state, numbers in the save. */
const MESSAGE_FLAGS = ['messageTransparent', 'messagePreventOverlap', 'messageContinueEvents'] as const;
const REMEMBERED_MUSIC = ['currentMusic', 'beforeVehicleMusic', 'beforeBattleMusic', 'storedMusic'] as const;
const TIMERS = ['timer1', 'timer2'] as const;

function musicCopy({ name, fadein, volume, tempo, balance }: Music): Music {
  return { name, fadein, volume, tempo, balance };
}

function soundCopy({ name, volume, tempo, balance }: Sound): Sound {
  return { name, volume, tempo, balance };
}

/** From id 1 to the last that is not zero: RPG_RT's lists grow only as they are used. */
function usedCells(cells: Uint8Array | Int32Array): number[] {
  return Array.from(cells.subarray(1, cells.findLastIndex((cell) => cell !== 0) + 1));
}

function filled<T extends Uint8Array | Int32Array>(
  cells: T,
  saved: readonly (number | boolean)[],
  Cells: new (length: number) => T,
): T {
  const count = Math.min(saved.length, HIGHEST_MEMORY_ID);
  const result = new Cells(Math.max(cells.length, count + 1));
  for (let i = 0; i < count; i++) result[i + 1] = Number(saved[i]);
  return result;
}

export function saveSystem({ state: { system, switches, variables } }: Game): SaveSystem {
  const saved = copyFields(create(SaveSystem), system, ALIKE);
  saved.scene = SaveSystemScene.values.file;
  saved.switches = usedCells(switches).map(Boolean);
  saved.variables = usedCells(variables);
  saved.messagePosition = system.messagePosition;
  for (const key of MESSAGE_FLAGS) saved[key] = Number(system[key]);
  for (const key of REMEMBERED_MUSIC) saved[key] = musicCopy(system[key]);
  // An empty name or -1, the save's defaults, stand for what the database has.
  for (const key of SYSTEM_MUSIC) saved[key] = musicCopy(system.music[key] ?? saved[key]);
  for (const key of SYSTEM_SOUNDS) saved[key] = soundCopy(system.sounds[key] ?? saved[key]);
  for (const key of SYSTEM_TRANSITIONS) saved[key] = system.transitions[key] ?? saved[key];
  return saved;
}

export function loadSystem({ state }: Game, saved: SaveSystem): void {
  const system = copyFields(state.system, saved, ALIKE);
  state.switches = filled(state.switches, saved.switches, Uint8Array);
  state.variables = filled(state.variables, saved.variables, Int32Array);
  system.messagePosition = clamp(saved.messagePosition, MessagePosition.top, MessagePosition.bottom);
  for (const key of MESSAGE_FLAGS) system[key] = saved[key] !== 0;
  for (const key of REMEMBERED_MUSIC) system[key] = musicCopy(saved[key]);
  for (const key of SYSTEM_MUSIC) if (saved[key].name !== '') system.music[key] = musicCopy(saved[key]);
  for (const key of SYSTEM_SOUNDS) if (saved[key].name !== '') system.sounds[key] = soundCopy(saved[key]);
  for (const key of SYSTEM_TRANSITIONS) if (saved[key] >= 0) system.transitions[key] = saved[key];
}

/** A save keeps the timers with the party. */
export function saveTimers({ state: { timers } }: Game, saved: SaveInventory): void {
  TIMERS.forEach((name, index) => {
    const { frames, active, visible, battle } = timers[index];
    saved[`${name}Frames`] = frames;
    saved[`${name}Active`] = active;
    saved[`${name}Visible`] = visible;
    saved[`${name}Battle`] = battle;
  });
}

export function loadTimers({ state: { timers } }: Game, saved: SaveInventory): void {
  TIMERS.forEach((name, index) => {
    timers[index] = {
      frames: Math.max(0, saved[`${name}Frames`]),
      active: saved[`${name}Active`],
      visible: saved[`${name}Visible`],
      battle: saved[`${name}Battle`],
    };
  });
}
