import type { Need } from './content';
import type { SceneResult, ThreadRef } from './thread';
import type { TransitionStyle } from './transition';

/** Something a script asked for that stops the tick half way. The tick goes on from the cursor afterwards. */
export type Suspension =
  | { kind: 'eraseScreen' | 'showScreen'; style: TransitionStyle }
  | { kind: 'inn' | 'title' | 'quit' | 'debugger' }
  /** The rest of the tick takes place in the loaded game. */
  | { kind: 'load'; slot: number; fades: boolean }
  /** A command cannot run until this is loaded. It takes no time, and the command is then tried again. */
  | { kind: 'need'; need: Need }
  /** An `id` of 0 or less takes the next that is free. */
  | { kind: 'cloneEvent'; mapId: number; eventId: number; id: number; x: number; y: number }
  | { kind: 'destroyEvent'; id: number }
  /** The party's vehicle was sent to another map, which takes no transition. */
  | { kind: 'vehicleTeleport'; mapId: number; x: number; y: number };

/** How far the tick under way has got. */
export interface Cursor {
  phase: 'idle' | 'commonEvents' | 'mapEvents' | 'afterMessage' | 'foreground' | 'turns';
  /** The place of the suspended event in its list. If that has been destroyed: ~ the place of the next. */
  index: number;
}

/** The classes of the `priority` scheduler, in the order it serves them. */
export const TURN_CLASSES = [
  'mapAutorun',
  'mapParallel',
  'commonAutorun',
  'commonParallel',
  'eventTouch',
  'playerTouch',
  'action',
] as const;
export type TurnClass = (typeof TURN_CLASSES)[number];

/** What the `priority` scheduler remembers. */
export interface Turns {
  stepsLeft: number;
  /** Per class, the last event served on this tick: ids only ascend. */
  served: Record<TurnClass, number>;
  /** The thread whose turn is not over: it was suspended, or used up the budget. */
  running: ThreadRef | null;
  /** The one carried over from the last tick, which gets no second turn on this one. */
  carried: ThreadRef | null;
  /** The class and event of the foreground script, and whether it has had its turn on this tick. */
  foregroundClass: TurnClass;
  foregroundId: number;
  foregroundServed: boolean;
  /** The page of the map autorun served on this tick. While it stays active, the others starve. */
  autorunPage: number;
}

/** A script that is waiting for one character's route. */
export interface RouteWait extends ThreadRef {
  characterId: number;
  mostFailures: number;
  resultVariable: number;
  /** The entry of the route when last seen, how often it has failed, and the update on which that was. */
  entry: number;
  failures: number;
  seenAt: number;
}

/** The script that is waiting for a battle's outcome. */
export interface BattleReply extends SceneResult {
  defeatEndsGame: boolean;
}

export function createTurns(): Turns {
  return {
    stepsLeft: 0,
    served: {
      mapAutorun: 0,
      mapParallel: 0,
      commonAutorun: 0,
      commonParallel: 0,
      eventTouch: 0,
      playerTouch: 0,
      action: 0,
    },
    running: null,
    carried: null,
    foregroundClass: 'action',
    foregroundId: 0,
    foregroundServed: false,
    autorunPage: 0,
  };
}

/** The handlers of a Start Battle command, as saves number them. */
export const BattleOption = { victory: 0, escape: 1, defeat: 2 } as const;
