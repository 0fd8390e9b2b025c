// What the debugger's panels know of a game. Every value is plain JSON, so that it can cross into a sandboxed page.
import type { ScriptPlace, TriggerName } from '../profiler/report';

export type MemoryKind = 'switch' | 'variable';

export interface MemoryCell {
  kind: MemoryKind;
  id: number;
  name: string;
  /** 0 or 1 for a switch. */
  value: number;
}

export interface StringCell {
  id: number;
  name: string;
  text: string;
}

export interface ScriptPosition {
  place: ScriptPlace;
  /** From 1. */
  line: number;
}

export interface WriteBreakpoint {
  kind: MemoryKind;
  id: number;
}

export interface ScriptLine {
  line: number;
  indent: number;
  text: string;
}

export interface CallStack {
  /** Names a running script. Only the target reads it. */
  threadId: string;
  trigger: TriggerName;
  /** What it is waiting for, if anything. */
  waiting: string;
  /** Innermost first. `line` is the next to run there, and in a caller the call itself. */
  calls: ScriptPosition[];
}

export interface DebugStatus {
  tick: number;
  /** Null while the game runs. `id` differs for each stop; `threadId` is null between ticks. */
  stop: { id: number; reason: string; threadId: string | null } | null;
  stacks: CallStack[];
  lineBreakpoints: ScriptPosition[];
  writeBreakpoints: WriteBreakpoint[];
  /** `mapId` is 0 before a game is started or loaded. */
  party: { mapId: number; x: number; y: number; walksThroughWalls: boolean };
  /** Changes whenever `scripts` or `listing` may return something new. */
  scriptsRevision: number;
}

export type DebugCommand =
  | { type: 'pause' | 'resume' | 'stepTick' | 'stepCommand' }
  | { type: 'toggleLineBreakpoint'; place: ScriptPlace; line: number }
  | { type: 'toggleWriteBreakpoint'; kind: MemoryKind; id: number }
  | { type: 'write'; kind: MemoryKind; id: number; value: number }
  | { type: 'writeString'; id: number; text: string }
  | { type: 'teleport'; mapId: number; x: number; y: number }
  | { type: 'walkThroughWalls'; on: boolean }
  /** Ends a script. With `erase` its map event stays away until the map is entered again. */
  | { type: 'abort'; threadId: string; erase: boolean };

export interface DebugTarget {
  /** Reports each stop, resume and edit. Returns a function that stops listening. */
  onChange(listener: (change: { stopped: boolean }) => void): () => void;
  /** Returns why the command was refused, or null. */
  send(command: DebugCommand): Promise<string | null>;
  status(): Promise<DebugStatus>;
  /** Every script with commands on the current map, then the common events. */
  scripts(): Promise<ScriptPlace[]>;
  listing(place: ScriptPlace): Promise<ScriptLine[]>;
  /** The first `limit` matches by name or id. An empty query matches those that are named or set. */
  searchMemory(kind: MemoryKind, query: string, limit: number): Promise<{ cells: MemoryCell[]; total: number }>;
  /** The same for string variables, which also match by their text. Null for a game that has none. */
  searchStrings(query: string, limit: number): Promise<{ cells: StringCell[]; total: number } | null>;
  /** Where the party can be teleported. */
  maps(): Promise<{ id: number; name: string }[]>;
}
