import type { EventCommand } from '../../../../formats/lcf';
import type { Game } from '../../state/game';
import type { CallFrame, Thread } from '../../state/thread';
import type { Probe, StopReason } from '../../state/wiring';
import { EventAccount, LineAccount, type ScriptAccount } from './accounts';
import { placeOf, sourceKey, triggerOf } from './places';
import { clockCost, costliest, DETAIL_ROWS } from '../../../../playback/profiler/frames';
import type { FrameSample, ProfileReport, SlowFrame, SpanSink } from '../../../../playback/profiler/report';
import { noteStarvation } from './starvation';
import { TurnLog } from './turn-log';
import { placeName } from '../../../../playback/profiler/wording';

/** On average one command in half this many is timed. */
const SAMPLING_SPREAD = 128;

/** A turn under way. Its account is null until it runs a command, so waiting scripts cost no clock reading. */
class OpenTurn {
  account: EventAccount | null = null;
  rootKey = 0;
  script: ScriptAccount | null = null;
  sourceMap = 0;
  sourceId = 0;
  sourcePage = 0;
  line: LineAccount | null = null;
  start = 0;
  steps = 0;
  /** Spent in turns and refreshes inside this one. */
  innerMs = 0;
}

/** Measures what each event and line costs. It is told the time through `now`, in milliseconds. */
export class Profiler implements Probe {
  private readonly accounts = new Map<number, EventAccount>();
  /** The first stands for "no turn". */
  private readonly open = [new OpenTurn()];
  private depth = 0;
  private turn = this.open[0];

  private timedLine: LineAccount | null = null;
  private timedSince = 0;
  private untilSample = 1;
  private sampleSeed = 1;

  private refreshSince = 0;

  private log = new TurnLog();
  private slowest = new TurnLog();
  private ticks = 0;
  private updateMs = 0;
  private frame = 0;
  private readonly clockMs: number;

  constructor(
    private readonly game: Game,
    private readonly now: () => number,
    private readonly spans?: SpanSink,
  ) {
    this.clockMs = clockCost(now);
  }

  tickStarts(): void {
    // An error may have cut the last tick short.
    this.turn = this.open[(this.depth = 0)];
    this.log.clear();
    this.log.start = this.now();
  }

  /** Not `finished` when it stalled, and will be taken up again. Returns the time that it took. */
  tickEnds(finished: boolean): number {
    const { log } = this;
    log.ms = this.now() - log.start;
    log.tick = this.game.state.updates;
    this.updateMs += log.ms;
    if (finished) this.ticks++;
    if (log.ms > this.slowest.ms) [this.log, this.slowest] = [this.slowest, log];
    return log.ms;
  }

  /** Returns the frame's number. `describeFrame` takes it until the next frame has ended too. */
  frameEnds(): number {
    return this.frame++;
  }

  describeFrame(number: number, frame: FrameSample, tick: number, loads: SlowFrame['loads'] = []): SlowFrame {
    const events = costliest(
      [...this.accounts.values()].flatMap((account) => account.inFrame(number)),
      DETAIL_ROWS,
    );
    return { frame, tick, events, plugins: [], functions: [], loads, collectMs: 0 };
  }

  turnStarts(): void {
    this.endSample();
    this.turn = this.open[++this.depth] ??= new OpenTurn();
    this.turn.account = this.turn.script = this.turn.line = null;
  }

  turnEnds(_thread: Thread, reason: StopReason): void {
    if (this.depth === 0) return;
    this.closeAccount(reason);
    this.turn = this.open[--this.depth];
  }

  beforeCommand(thread: Thread, frame: CallFrame, command: EventCommand): boolean {
    const { turn } = this;
    this.endSample();
    const sameScript =
      frame.sourceId === turn.sourceId && frame.sourceMap === turn.sourceMap && frame.sourcePage === turn.sourcePage;
    const { lines } = sameScript && turn.script ? turn.script : this.enter(thread, frame);
    let line = lines[frame.pc];
    if (line?.command !== command) line = lines[frame.pc] = new LineAccount(command);
    line.runs++;
    turn.steps++;
    turn.line = line;
    if (!line.isInert && --this.untilSample === 0) this.startSample(line);
    return false;
  }

  refreshStarts(): void {
    this.endSample();
    this.refreshSince = this.now();
  }

  /** Pages are refreshed straight after the command that made it necessary, so that line pays. */
  refreshEnds(): void {
    const { account, line } = this.turn;
    const end = this.now();
    const ms = end - this.refreshSince;
    this.spans?.('Page refresh', this.refreshSince, end);
    if (!account || !line) return;
    this.turn.innerMs += ms;
    account.addToFrame(this.frame, ms, 0);
    account.refreshes++;
    account.refreshMs += ms;
    line.refreshMs += ms;
  }

  /** Everything since the last report. */
  takeReport(loop: ProfileReport['loop'], frames: FrameSample[], slowFrames: SlowFrame[]): ProfileReport {
    const { ticks, updateMs } = this;
    const events = [...this.accounts.values()]
      .filter((account) => account.steps + account.refreshes > 0)
      .map((account) => account.close());
    noteStarvation(this.game, events, ticks);
    const schedule = this.slowest.toSchedule();
    this.slowest.clear();
    this.ticks = this.updateMs = 0;
    return { loop, frames, slowFrames, ticks, updateMs, events, functions: [], schedule };
  }

  /** The running script has changed: a turn has begun, or there was a call or a return. */
  private enter(thread: Thread, frame: CallFrame): ScriptAccount {
    const { turn } = this;
    const rootKey = sourceKey(thread.frames[0]);
    let { account } = turn;
    if (!account || rootKey !== turn.rootKey) {
      this.closeAccount('ended');
      account = turn.account = this.accounts.get(rootKey) ?? this.openAccount(rootKey, thread);
      turn.rootKey = rootKey;
      turn.steps = turn.innerMs = 0;
      turn.start = this.now();
    }
    turn.sourceMap = frame.sourceMap;
    turn.sourceId = frame.sourceId;
    turn.sourcePage = frame.sourcePage;
    return (turn.script = account.script(frame));
  }

  private openAccount(key: number, thread: Thread): EventAccount {
    const { content } = this.game;
    const place = placeOf(content, thread.frames[0]);
    const account = new EventAccount(content, place, triggerOf(content, thread), placeName(place));
    this.accounts.set(key, account);
    return account;
  }

  private closeAccount(reason: StopReason): void {
    const { account, start, steps, innerMs } = this.turn;
    if (!account) return;
    this.endSample();
    const end = this.now();
    account.steps += steps;
    const ms = Math.max(0, end - start - innerMs);
    account.ms += ms;
    account.addToFrame(this.frame, ms, steps);
    account.stops[reason] = (account.stops[reason] ?? 0) + 1;
    this.open[Math.max(0, this.depth - 1)].innerMs += end - start;
    this.log.add(account, start, end, steps, reason);
    this.spans?.(account.label, start, end);
  }

  private startSample(line: LineAccount): void {
    // Uneven gaps, so that a loop's length cannot hide one of its lines.
    this.sampleSeed = (this.sampleSeed * 75) % 65537;
    this.untilSample = 1 + (this.sampleSeed % SAMPLING_SPREAD);
    this.timedLine = line;
    this.timedSince = this.now();
  }

  private endSample(): void {
    const line = this.timedLine;
    if (line === null) return;
    line.addSample(this.now() - this.timedSince - this.clockMs);
    this.timedLine = null;
  }
}
