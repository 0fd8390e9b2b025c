import {
  toggle,
  type MemoryKind,
  type ScriptPosition,
  type StopCause,
  type WriteBreakpoint,
} from '../../../../playback/debugger/target';
import { lastOfMessage } from '../../commands/messages';
import { scriptOf } from '../../script';
import type { Game } from '../../state/game';
import type { CallFrame, Thread, ThreadRef } from '../../state/thread';
import { placeOf, sourceKey, sourceOf, type ScriptSource } from '../profiler/places';
import type { ScriptPlace } from '../../../../playback/profiler/report';
import { Editor } from './editor';

/** Why the game stands still. */
export interface Stop {
  cause: StopCause;
  /** The script whose next command is about to run; null between ticks. */
  thread: ThreadRef | null;
}

type Pace = 'free' | 'oneTick' | 'oneCommand';

/** Holds a game between ticks or between commands. The `Inspector` runs the game and asks it when to stop. */
export class Debugger {
  readonly edit: Editor;
  stop: Stop | null = null;
  readonly lineBreakpoints: ScriptPosition[] = [];
  readonly writeBreakpoints: WriteBreakpoint[] = [];

  private pace: Pace = 'free';
  /** A stop that is due at the next chance: some commands run where a tick cannot be halted. */
  private due: StopCause | null = null;
  /** The engine asks again about the command it halted at. */
  private resumesIn: ThreadRef | null = null;
  private lastSource: ScriptSource = { sourceMap: 0, sourceId: 0, sourcePage: 0 };
  private lastLine = 0;
  private breakLines = new Map<number, Set<number>>();
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly game: Game,
    onEdit: () => void,
  ) {
    this.edit = new Editor(game, () => {
      onEdit();
      this.changed();
    });
  }

  get paused(): boolean {
    return this.stop !== null;
  }

  /** Whether the engine has to report every command. */
  get watchesCommands(): boolean {
    return this.pace === 'oneCommand' || this.lineBreakpoints.length + this.writeBreakpoints.length > 0;
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  pause(): void {
    if (!this.stop) this.halt({ kind: 'paused' }, null);
  }

  resume(): void {
    this.go('free');
  }

  /** Runs to the end of this tick, or through the next. */
  stepTick(): void {
    this.go('oneTick');
  }

  /** Runs until any script is about to run another command. */
  stepCommand(): void {
    this.go('oneCommand');
  }

  toggleLineBreakpoint(place: ScriptPlace, line: number): void {
    const key = sourceKey(sourceOf(place));
    toggle(
      this.lineBreakpoints,
      { place, line },
      (other) => other.line === line && sourceKey(sourceOf(other.place)) === key,
    );
    const lines = this.breakLines.get(key) ?? new Set();
    if (!lines.delete(line)) this.breakLines.set(key, lines.add(line));
    this.changed();
  }

  breaksOnWrite(kind: MemoryKind, id: number): boolean {
    return this.writeBreakpoints.some((other) => other.kind === kind && other.id === id);
  }

  toggleWriteBreakpoint(kind: MemoryKind, id: number): void {
    toggle(this.writeBreakpoints, { kind, id }, (other) => other.kind === kind && other.id === id);
    this.changed();
  }

  haltsBefore(thread: Thread, frame: CallFrame, canHalt: boolean): boolean {
    const resumed = this.resumesIn?.kind === thread.kind && this.resumesIn.ownerId === thread.ownerId;
    this.resumesIn = null;
    if (!resumed) {
      const line = this.breakLineOf(frame);
      if (line) this.due ??= { kind: 'breakpoint', at: this.positionOf(frame, line) };
      if (this.pace === 'oneCommand') this.due ??= { kind: 'step', at: this.positionOf(frame, frame.pc + 1) };
      if (this.due && canHalt) {
        this.halt(this.due, { kind: thread.kind, ownerId: thread.ownerId });
        this.edit.midTick = true;
        return true;
      }
    }
    this.lastSource = frame;
    this.lastLine = frame.pc + 1;
    return false;
  }

  wrote(kind: MemoryKind, id: number): void {
    if (this.edit.isWriting || !this.breaksOnWrite(kind, id)) return;
    const by = this.lastLine > 0 ? this.positionOf(this.lastSource, this.lastLine) : null;
    this.due ??= { kind: 'write', cell: { kind, id }, by };
  }

  /** What is written from here on is not that script's doing: move routes set switches too. */
  turnEnded(): void {
    this.lastLine = 0;
  }

  tickEnded(): void {
    this.resumesIn = null;
    this.edit.midTick = false;
    this.edit.betweenTicks();
    if (this.due || this.pace === 'oneTick')
      this.halt(this.due ?? { kind: 'tick', tick: this.game.state.updates }, null);
  }

  /** A message runs together with its further lines, and with the choice or number that follows them. */
  private breakLineOf(frame: CallFrame): number | undefined {
    const lines = this.breakLines.get(sourceKey(frame));
    if (!lines?.size) return undefined;
    const last = lastOfMessage({ commands: scriptOf(this.game, frame), rules: this.game.content.rules }, frame.pc);
    for (let line = frame.pc + 1; line <= last + 1; line++) if (lines.has(line)) return line;
    return undefined;
  }

  private positionOf(source: ScriptSource, line: number): ScriptPosition {
    return { place: placeOf(this.game.content, source), line };
  }

  private halt(cause: StopCause, thread: ThreadRef | null): void {
    this.stop = { cause, thread };
    this.due = null;
    this.changed();
  }

  private go(pace: Pace): void {
    this.resumesIn = this.stop?.thread ?? this.resumesIn;
    this.stop = null;
    this.pace = pace;
    this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
