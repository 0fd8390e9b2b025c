import {
  toggle,
  type DebugStatus,
  type ScriptPosition,
  type StopCause,
  type WriteBreakpoint,
} from '../../../../../playback/debugger/target';
import { placeKey } from '../../../../../playback/profiler/wording';
import { wrap, type Command } from '../engine/engine';
import type { EventPlaces } from '../engine/event-places';
import type { FrameDriver, LoopListener } from '../loop/frame-driver';
import type { Threads } from './threads';
import type { Thread, World } from './world';

/** The further lines that run with a command: of a message, a scrolling text, a comment, a shop and a script. */
const FURTHER_LINES: Readonly<Record<number, number>> = { 101: 401, 105: 405, 108: 408, 302: 605, 355: 655 };
const SHOW_TEXT = 101;
/** A choice, a number or an item, which a message takes with it. */
const PROMPTS = [102, 103, 104];
/** A plugin that runs a script to its end in a loop of its own would hang if that were held for ever. */
const MOST_HOLDS = 10_000;

/**
 * Holds a game between ticks or between commands. JavaScript cannot stop inside a tick, so the tick runs to its end
 * with every script held, and the scripts get the turns that they missed when the game goes on.
 */
export class Stepper implements LoopListener {
  tick = 0;
  stop: DebugStatus['stop'] = null;
  readonly lineBreakpoints: ScriptPosition[] = [];
  readonly writeBreakpoints: WriteBreakpoint[] = [];

  private stepsCommand = false;
  private stops = 0;
  private holds = 0;
  /** A stop that is due at the next chance. */
  private due: StopCause | null = null;
  /** The outermost script whose turn it is. */
  private current?: Thread;
  private running?: { thread: Thread; list: Command[]; index: number };
  private readonly missedTurns = new Set<Thread>();
  /** The command that a script has been asked about already: it halted there, or has to try it again. */
  private readonly passed = new WeakMap<Thread, Command>();
  private breakLines = new Map<string, Set<number>>();

  constructor(
    private readonly world: World,
    private readonly places: EventPlaces,
    private readonly threads: Threads,
    private readonly driver: FrameDriver,
    private readonly changed: () => void,
  ) {
    const takeTurn = this.takeTurn.bind(this);
    const runCommand = this.runCommand.bind(this);
    wrap(world.Game_Interpreter?.prototype, 'update', (update) => {
      return function (...args) {
        takeTurn(this as Thread, () => update.apply(this, args));
      };
    });
    wrap(world.Game_Interpreter?.prototype, 'executeCommand', (executeCommand) => {
      return function (...args) {
        return runCommand(this as Thread, () => executeCommand.apply(this, args));
      };
    });
  }

  pause(): void {
    if (!this.stop) this.halt({ kind: 'paused' });
  }

  resume(): void {
    this.go(false);
  }

  /** Runs to the end of this tick, or through the next. */
  stepTick(): void {
    const wasMidTick = this.missedTurns.size > 0;
    this.go(false);
    if (!this.stop && !wasMidTick) this.driver.step(1);
    if (!this.stop) this.halt({ kind: 'tick', tick: this.tick });
  }

  /** Runs until any script is about to run another command. */
  stepCommand(): void {
    this.go(true);
  }

  /** For a game that is about to be replaced: its scripts get no more turns. */
  release(): void {
    this.missedTurns.clear();
    this.resume();
  }

  toggleLineBreakpoint({ place, line }: ScriptPosition): void {
    const key = placeKey(place);
    toggle(this.lineBreakpoints, { place, line }, (other) => other.line === line && placeKey(other.place) === key);
    const lines = this.breakLines.get(key) ?? new Set();
    if (!lines.delete(line)) this.breakLines.set(key, lines.add(line));
  }

  toggleWriteBreakpoint({ kind, id }: WriteBreakpoint): void {
    toggle(this.writeBreakpoints, { kind, id }, (other) => other.kind === kind && other.id === id);
  }

  wrote(cell: WriteBreakpoint): void {
    if (!this.writeBreakpoints.some(({ kind, id }) => kind === cell.kind && id === cell.id)) return;
    const { running } = this;
    const by = running ? this.positionOf(running.thread, running.list, running.index + 1) : null;
    this.due ??= { kind: 'write', cell, by };
  }

  afterTick(): void {
    this.tick++;
    this.holds = 0;
    this.threads.tickEnded();
    if (this.due && !this.stop) this.halt(this.due);
  }

  private takeTurn(thread: Thread, update: () => void): void {
    if (this.current || !thread._list) return update();
    this.threads.note(thread);
    if (this.isHolding()) return void this.missedTurns.add(thread);
    this.current = thread;
    try {
      update();
    } finally {
      this.current = undefined;
    }
  }

  private runCommand(thread: Thread, execute: () => boolean): boolean {
    const { _list: list, _index: index } = thread;
    const command = list?.[index];
    if (!list || !command) return execute();
    if (this.current && this.isHolding()) return false;
    if (!this.stop && this.passed.get(thread) !== command) {
      this.due ??= this.causeBefore(thread, list, index);
      if (this.due && this.current) {
        this.passed.set(thread, command);
        this.missedTurns.add(this.current);
        this.halt(this.due, this.current);
        return false;
      }
    }
    const outer = this.running;
    this.running = { thread, list, index };
    try {
      const goesOn = execute();
      if (!goesOn && thread._index === index) this.passed.set(thread, command);
      else this.passed.delete(thread);
      return goesOn;
    } finally {
      this.running = outer;
    }
  }

  private isHolding(): boolean {
    return this.stop !== null && this.holds++ < MOST_HOLDS;
  }

  private causeBefore(thread: Thread, list: Command[], index: number): StopCause | null {
    const lines = this.lineBreakpoints.length > 0 && this.breakLines.get(placeKey(this.places.of(thread, list).place));
    for (let line = index + 1, last = lines ? lastLineOf(list, index) : 0; lines && line <= last; line++) {
      if (lines.has(line)) return { kind: 'breakpoint', at: this.positionOf(thread, list, line) };
    }
    return this.stepsCommand ? { kind: 'step', at: this.positionOf(thread, list, index + 1) } : null;
  }

  private positionOf(thread: Thread, list: Command[], line: number): ScriptPosition {
    return { place: this.places.of(thread, list).place, line };
  }

  private halt(cause: StopCause, thread?: Thread): void {
    this.stop = { id: ++this.stops, cause, threadId: thread ? this.threads.idOf(thread) : null };
    this.due = null;
    this.driver.halt(true);
    this.changed();
  }

  private go(stepsCommand: boolean): void {
    this.stop = null;
    this.holds = 0;
    this.stepsCommand = stepsCommand;
    this.driver.halt(false);
    const missed = [...this.missedTurns];
    this.missedTurns.clear();
    try {
      for (const thread of missed) thread.update();
    } catch (error) {
      this.world.SceneManager.catchException?.(error);
    }
    if (this.due && !this.stop) this.halt(this.due);
  }
}

/** The last line, from 1, of those that run as one with the command at `index`. */
function lastLineOf(list: Command[], index: number): number {
  const { code } = list[index];
  let next = index + 1;
  while (next < list.length && list[next].code === FURTHER_LINES[code]) next++;
  return code === SHOW_TEXT && PROMPTS.includes(list[next]?.code) ? next + 1 : next;
}
