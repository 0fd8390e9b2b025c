// What the Maniac patch lets scripts choose about the screen, the message window and battles.
import type { BattlerKey } from './battler';
import { createThread, type Thread } from './thread';
import type { Content } from './content';

export const PAD_BUTTONS = 16;

/** The situations in which the message hook is called, as saves number them. */
export const MessageEvent = { code: 1, open: 2, close: 4, character: 8 } as const;

export interface MessageHook {
  /** `MessageEvent` bits. */
  events: number;
  commonEventId: number;
  /** Where its arguments go; 0 for nowhere. */
  systemVariable: number;
  systemString: number;
  codeVariable: number;
  codeString: number;
}

export interface ScriptedOptions {
  /** These three are only kept: the player's settings decide, and Koma has no need to skip frames or limit pictures. */
  runsUnfocused: boolean;
  frameSkip: number;
  highestPicture: number;
  shiftSkipsMessages: boolean;
  messagesIgnoreMouse: boolean;
  /** Where a battle sits on a larger screen, numbered like a picture's origin. */
  battleOrigin: number;
  faceWidth: number;
  faceHeight: number;
  /** Zero for the usual. */
  messageWidth: number;
  messageHeight: number;
  messageFontName: string;
  messageFontSize: number;
  messageHook: MessageHook;
  messageHookThread: Thread;
  /** For each pad button, a place in the patch's list of keys, or -1. */
  padBindings: number[];
  /** Where a script has put the pointer, and where it really was then. */
  pointer: { x: number; y: number; realX: number; realY: number } | null;
}

export function createScriptedOptions(): ScriptedOptions {
  return {
    runsUnfocused: false,
    frameSkip: 0,
    highestPicture: 0,
    shiftSkipsMessages: false,
    messagesIgnoreMouse: false,
    battleOrigin: 0,
    faceWidth: 48,
    faceHeight: 48,
    messageWidth: 0,
    messageHeight: 0,
    messageFontName: '',
    messageFontSize: 0,
    messageHook: { events: 0, commonEventId: 0, systemVariable: 0, systemString: 0, codeVariable: 0, codeString: 0 },
    messageHookThread: createThread('commonParallel'),
    padBindings: new Array<number>(PAD_BUTTONS).fill(-1),
    pointer: null,
  };
}

/** How far across and down a rectangle each origin lies. */
const ORIGIN_X = [0.5, 0, 0, 1, 1, 0.5, 0.5, 0, 1];
const ORIGIN_Y = [0.5, 0, 1, 0, 1, 0, 1, 0.5, 0.5];

export function originX(origin: number): number {
  return ORIGIN_X[origin] ?? 0.5;
}

export function originY(origin: number): number {
  return ORIGIN_Y[origin] ?? 0.5;
}

export const BattleHook = { gauge: 0, popup: 1, action: 2, state: 3, stat: 4 } as const;

export type PartyOption = (typeof PARTY_OPTIONS)[number];

/** It lasts for one battle. */
export interface BattleControl {
  /** By `BattleHook`. A common event of 0 is none. */
  hooks: { commonEventId: number; variableId: number }[];
  /** Hooks that are due, with what they are told besides the battler and its place on the screen. */
  calls: { hook: number; battler: BattlerKey; values: number[] }[];
  /** The common events that have yet to open the battle. */
  openers: number[];
  /** Runs hooks and the common events that open a battle. The battle stands still while it waits. */
  hookThread: Thread;
  /** One for each common event that runs beside the battle. */
  parallels: Thread[];
  options: PartyOption[];
  offersRow: boolean;
}

/** No common event has this id. */
const HOOK_OWNER = -1;

export const PARTY_OPTIONS = ['fight', 'auto', 'escape', 'win', 'lose'] as const;

export function createBattleControl({ database, rules }: Content): BattleControl {
  return {
    hooks: Object.values(BattleHook).map(() => ({ commonEventId: 0, variableId: 0 })),
    calls: [],
    openers: [],
    hookThread: createThread('battle', HOOK_OWNER),
    parallels: [],
    options: database.system.easyrpgBattleOptions.flatMap((index) => PARTY_OPTIONS[index] ?? []),
    offersRow: rules.hasRows && database.battlecommands.easyrpgRowCommand,
  };
}

/** Returns whether there is such a hook. */
export function queueHook(control: BattleControl, hook: number, battler: BattlerKey, ...values: number[]): boolean {
  const isSet = control.hooks[hook].commonEventId > 0;
  if (isSet) control.calls.push({ hook, battler, values });
  return isSet;
}
