import type { GlobalSave } from '../../../formats/lcf/maniac-saves';
import { partyOf, type ActorState, type PartyState } from './actor';
import { createMusicState, type MusicState } from './audio';
import type { BattleOutcome, BattleState } from './battle';
import { CharacterId, createCharacter, type Character } from './character';
import type { Content, ImageName, SchedulerName } from './content';
import { createDice, type Dice } from './dice';
import { createBattleControl, createScriptedOptions, type BattleControl, type ScriptedOptions } from './game-options';
import { createInput, type InputState } from './input';
import {
  createCamera,
  createMapState,
  createTravel,
  type Camera,
  type MapState,
  type TeleportTarget,
  type Travel,
} from './map';
import { createMessage, type MessageState } from './message';
import type { Picture } from './picture';
import { createTurns, type BattleReply, type Cursor, type Suspension, type Turns, type RouteWait } from './schedule';
import { createScreen, type ScreenState } from './screen';
import { createStage, type Stage } from './stage';
import { createSystem, createTimer, type SystemState, type Timer } from './system';
import { createThread, type Thread } from './thread';
import { createTransition, type TransitionState } from './transition';
import { createKeyPatch, type KeyPatchState } from './key-patch';
import type { TextsState } from './texts';
import { dropCaches } from './caches';
import type { Game } from './game';

/** What the host chose. Scripts can tell, so it is part of the state and replays carry it. */
export interface PlayOptions {
  scheduler: SchedulerName;
  /** Someone is listening, so an inn waits for its jingle. */
  sound: boolean;
  testPlay: boolean;
  /** The debugger's: the hero ignores walls and meets no monsters. */
  walkThroughWalls: boolean;
  fullscreen: boolean;
}

/** What outlasts a new game or a load. */
export interface Persistent {
  options: PlayOptions;
  /** Scene updates so far. Steps spent in transitions do not count. */
  updates: number;
  dice: Dice;
  input: InputState;
  stage: Stage;
  transition: TransitionState;
  jukebox: MusicState;
  /** The Maniac patch's, while it is open. */
  globalSave: GlobalSave | null;
  keyPatch: KeyPatchState;
}

export interface State extends Persistent {
  system: SystemState;
  /** By id, so the first entry is unused. Written only through `memory.ts`. */
  switches: Uint8Array;
  variables: Int32Array;
  /** The Maniac patch's string variables, by id, as far as the highest that has been set. */
  strings: string[];
  /** The frame counter of the save that this game was loaded from; 0 in a new game. */
  loadedFrame: number;
  timers: [Timer, Timer];
  actors: ActorState[];
  party: PartyState;
  battle: BattleState | null;

  map: MapState;
  camera: Camera;
  hero: Character;
  /** Boat, ship and airship. */
  vehicles: Character[];
  travel: Travel;
  /** In order of map id. */
  teleportTargets: TeleportTarget[];
  escapeTarget: TeleportTarget | null;
  screen: ScreenState;
  /** By id - 1, as far as the highest that has been used. */
  pictures: Picture[];
  message: MessageState;
  scripted: ScriptedOptions;
  battleControl: BattleControl;
  /** Asked for by scripts that cannot suspend a tick. They are loaded before the next. */
  awaitedImages: ImageName[];
  texts: TextsState;

  foreground: Thread;
  /** One for each parallel common event, in order of id. */
  commonThreads: Thread[];
  battleThread: Thread;
  routeWaits: RouteWait[];
  /** Null in a random encounter or a battle test. */
  battleReply: BattleReply | null;
  /** Of the last battle. */
  battleOutcome: BattleOutcome | null;
  interlude: Suspension | null;
  cursor: Cursor;
  turns: Turns;
}

export function createPersistent(options: PlayOptions, seed: number): Persistent {
  return {
    options,
    updates: 0,
    dice: createDice(seed),
    input: createInput(),
    stage: createStage(),
    transition: createTransition(),
    jukebox: createMusicState(),
    globalSave: null,
    keyPatch: createKeyPatch(),
  };
}

/** A state with no map yet, and no actors: making those takes the rules. */
export function createState(content: Content, lasting: Persistent): State {
  const { options, updates, dice, input, stage, transition, jukebox, globalSave } = lasting;
  return {
    options,
    updates,
    dice,
    input,
    stage,
    transition,
    jukebox,
    globalSave,
    keyPatch: lasting.keyPatch,
    system: { ...createSystem(), atbMode: content.database.battlecommands.easyrpgAtbMode },
    switches: new Uint8Array(content.database.switches.length + 1),
    variables: new Int32Array(content.database.variables.length + 1),
    strings: [],
    loadedFrame: 0,
    timers: [createTimer(), createTimer()],
    actors: [],
    party: partyOf([]),
    battle: null,
    map: createMapState(),
    camera: createCamera(content.screen),
    hero: createCharacter('hero', CharacterId.hero),
    vehicles: [CharacterId.boat, CharacterId.ship, CharacterId.airship].map((id) => createCharacter('vehicle', id)),
    travel: createTravel(),
    teleportTargets: [],
    escapeTarget: null,
    screen: createScreen(),
    pictures: [],
    message: createMessage(),
    scripted: createScriptedOptions(),
    battleControl: createBattleControl(content),
    awaitedImages: [],
    texts: { written: [], shownPictures: [] },
    foreground: createThread('foreground'),
    commonThreads: [],
    battleThread: createThread('battle'),
    routeWaits: [],
    battleReply: null,
    battleOutcome: null,
    interlude: null,
    cursor: { phase: 'idle', index: 0 },
    turns: createTurns(),
  };
}

function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Int32Array || value instanceof Uint8Array) return value.slice() as T;
  // Spreading first keeps the record's shape; adding keys one by one would make it a slow dictionary.
  const record = { ...value };
  for (const key in record) {
    if (typeof record[key] === 'object') record[key] = copy(record[key]);
  }
  return record;
}

/** A copy of the whole state that shares nothing with it: plain records, arrays and two typed arrays. */
export function snapshot(game: Game): State {
  return copy(game.state);
}

/** The snapshot stays untouched, so it can be restored again. The next step asks for any map it lacks. */
export function restore(game: Game, state: State): void {
  game.state = copy(state);
  dropCaches(game);
}
