import type { EventCommand } from '../../../formats/lcf';
import type { State } from './state';

/** Values of `CallFrame.sourceMap` that are not a map's id. */
export const Source = { commonEvent: 0, troop: -1, save: -2 } as const;

/** In `CallFrame.branchPath`: no option is waiting to be taken at this indent. */
export const NO_OPTION = 255;

/** One level of a running script's call stack. */
export interface CallFrame {
  /** Where the script is written: a map's id or a `Source`, an event's or troop's id, and a page from 1. */
  sourceMap: number;
  sourceId: number;
  sourcePage: number;
  /** For `Source.save`: a save carries its own copy, so that it resumes after the game is patched. */
  savedCommands: EventCommand[] | null;
  pc: number;
  /** How many pages of the translated message at `pc` have been shown. */
  messagePage?: number;
  /** Zero for a common event, or an event left behind on another map. */
  eventId: number;
  startedByKey: boolean;
  /** The option to take at each indent level: a choice, an else, a battle result, a shop visit. */
  branchPath: number[];
  /** For each indent level, the index and the last index of a counted loop. Null until the script has one. */
  loops: number[] | null;
}

export interface KeyWait {
  /** The accepted `Button` bits. */
  buttons: number;
  variableId: number;
  /** Receives the tenths of a second waited; 0 for none. */
  timeVariableId: number;
  ticks: number;
  /** The `Button` bits whose counterparts on the mouse are accepted too. */
  mouse?: number;
}

export type ThreadKind = 'foreground' | 'mapParallel' | 'commonParallel' | 'battle';

/** Names a thread from elsewhere in the state. */
export interface ThreadRef {
  kind: ThreadKind;
  /** The map event or common event that a parallel thread belongs to; else 0. */
  ownerId: number;
}

export interface Thread extends ThreadRef {
  /** Only the first `depth` are live. The rest are kept so that calls do not allocate. */
  frames: CallFrame[];
  depth: number;
  /** Steps spent in this turn. */
  steps: number;
  waitTicks: number;
  /** It showed a message and goes on once that has closed. */
  waitsForMessage: boolean;
  waitsForMovement: boolean;
  waitsForConfirm: boolean;
  keyWait: KeyWait | null;
  /** Escaping the battle it started ends the script. */
  abortOnEscape: boolean;
}

/** Where the answer to a choice, shop or battle goes. */
export interface SceneResult extends ThreadRef {
  indent: number;
}

export function createThread(kind: ThreadKind, ownerId: number = 0): Thread {
  return {
    kind,
    ownerId,
    frames: [],
    depth: 0,
    steps: 0,
    waitTicks: 0,
    waitsForMessage: false,
    waitsForMovement: false,
    waitsForConfirm: false,
    keyWait: null,
    abortOnEscape: false,
  };
}

export function createCallFrame(): CallFrame {
  return {
    sourceMap: Source.commonEvent,
    sourceId: 0,
    sourcePage: 0,
    savedCommands: null,
    pc: 0,
    eventId: 0,
    startedByKey: false,
    branchPath: [],
    loops: null,
  };
}

export function clearThread(thread: Thread): void {
  thread.depth = 0;
  thread.waitTicks = 0;
  thread.waitsForMessage = thread.waitsForMovement = thread.waitsForConfirm = thread.abortOnEscape = false;
  thread.keyWait = null;
}

export function isRunning(thread: Thread): boolean {
  return thread.depth > 0;
}

/** The map's one foreground script and the battle's script hold up play; parallels do not. */
export function isForeground({ kind }: ThreadRef): boolean {
  return kind === 'foreground' || kind === 'battle';
}

export function findThread(state: State, { kind, ownerId }: ThreadRef): Thread | undefined {
  switch (kind) {
    case 'foreground':
      return state.foreground;
    case 'battle':
      return [state.battleThread, state.battleControl.hookThread, ...state.battleControl.parallels].find(
        (thread) => thread.ownerId === ownerId,
      );
    case 'commonParallel':
      return state.commonThreads.find((thread) => thread.ownerId === ownerId);
    case 'mapParallel':
      return state.map.events.find((event) => event.id === ownerId)?.thread ?? undefined;
  }
}

export function setOption(frame: CallFrame, indent: number, option: number): void {
  while (frame.branchPath.length < indent) frame.branchPath.push(NO_OPTION);
  frame.branchPath[indent] = option;
}

export function replyTo({ kind, ownerId }: ThreadRef, indent: number): SceneResult {
  return { kind, ownerId, indent };
}

/** Tells the asking script which of its handlers to run, unless it has been dropped meanwhile. */
export function setSceneResult(state: State, reply: SceneResult, option: number): void {
  const thread = findThread(state, reply);
  if (thread && isRunning(thread)) setOption(thread.frames[thread.depth - 1], reply.indent, option);
}
