import type { StopReason } from '../../../playback/profiler/report';
import type { EventCommand } from '../../../formats/lcf';
import type { Character } from './character';
import type { Game } from './game';
import type { Token } from './message';
import type { CallFrame, Thread } from './thread';

export type { StopReason };

/** Watches scripts run, for the profiler and the debugger. Without one, no work is done per command. */
export interface Probe {
  /** Turns can nest: under `rpg-rt`, walking into an event runs its parallel script at once. */
  turnStarts(thread: Thread): void;
  turnEnds(thread: Thread, reason: StopReason): void;
  /**
   * Before each command. Answering true, when `canHalt`, stops the step there: it returns `halted`,
   * and the next step carries on by asking about the same command again.
   */
  beforeCommand(thread: Thread, frame: CallFrame, command: EventCommand, canHalt: boolean): boolean;
  /** Having this makes every write slower, so only a debugger should. */
  wrote?(kind: 'switch' | 'variable', id: number): void;
  /** Around each refresh of pages. Inside a turn, the last command is the one that caused it. */
  refreshStarts(): void;
  refreshEnds(eventsChecked: number): void;
}

/** What a patch changes in the reading of messages. */
export interface MessageCodes {
  /** Puts in names and variables, in place of the stock rules. */
  substitute?(game: Game, raw: string): string;
  /** Replaces the codes that work in names and terms, outside the message window. */
  substituteLabel?(game: Game, raw: string): string;
  /** The patch's own code at this place, if there is one, and the place after it. */
  readToken?(game: Game, line: string, at: number): { token: Token; end: number } | undefined;
  /** Hears of each `MessageEvent`, with the token that caused it, if one did. */
  notify?(game: Game, event: number, token?: Token): void;
  /** Is given each tick before the window, which stands still while this returns true. */
  holdsWindow?(game: Game): boolean;
}

/** The few calls that go against the direction of the imports. Not part of the state. */
export interface EngineHooks {
  /** The game's commands by code; script/ knows what a behaviour is. */
  readonly behaviours: ReadonlyMap<number, unknown>;
  readonly messageCodes: MessageCodes;
  /** Lets a character who is in someone's way take its turn early, as the scheduler sees fit. */
  readonly nudge: (game: Game, character: Character) => void;
  probe: Probe | null;
  /** For a host that plays many games in one thread. True halts the step as a probe can, at no cost per command. */
  isOutOfTime?: () => boolean;
}
