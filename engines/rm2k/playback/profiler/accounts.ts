import {
  Comment,
  CommentLine,
  EndChoices,
  EndIf,
  EndLoop,
  EndOfBody,
  BattleEndIf,
  Label,
  Loop,
  ShowPicture,
} from '../../../../formats/commands';
import type { EventCommand } from '../../../../formats/lcf';
import type { Content } from '../../state/content';
import { total } from '../../../../playback/profiler/merge';
import { commandText, placeOf, sourceKey, type ScriptSource } from './places';
import type { EventCost, FrameEvent, LineCost, ScriptPlace, TriggerName } from '../../../../playback/profiler/report';

/** How much measured time it takes before a line's own timing outweighs its event's average. */
const DOUBT_MS = 0.25;
const OUTLIER_RATIO = 4;
const INERT_CODES = new Set(
  [Comment, CommentLine, EndChoices, EndIf, EndLoop, EndOfBody, BattleEndIf, Label, Loop].map(({ code }) => code),
);

export class LineAccount {
  runs = 0;
  refreshMs = 0;
  /** A few runs are timed. These two are never reset, so the estimate keeps improving. */
  timedRuns = 0;
  timedMs = 0;
  text: string | undefined;

  readonly isInert: boolean;

  constructor(readonly command: EventCommand) {
    this.isInert = INERT_CODES.has(command.code);
  }

  addSample(ms: number): void {
    // A pause for garbage collection or for another program is not the line's fault.
    const believable = Math.max(DOUBT_MS, (OUTLIER_RATIO * this.timedMs) / (this.timedRuns || 1));
    this.timedMs += Math.min(ms, believable);
    this.timedRuns++;
  }
}

export interface ScriptAccount {
  place: ScriptPlace;
  /** By program counter. */
  lines: (LineAccount | undefined)[];
}

/** What one page of an event, with all that it calls, has cost since the last report. */
export class EventAccount {
  steps = 0;
  /** Running commands; refreshes are kept apart. */
  ms = 0;
  refreshes = 0;
  refreshMs = 0;
  stops: EventCost['stops'] = {};
  /** What it cost in the last two frames, by their numbers' parity. A frame is known to be slow only after the next. */
  private readonly frames = [0, 1].map(() => ({ number: -1, ms: 0, steps: 0 }));
  private readonly scripts = new Map<number, ScriptAccount>();

  constructor(
    private readonly content: Content,
    readonly place: ScriptPlace,
    readonly trigger: TriggerName,
    /** For spans. */
    readonly label: string,
  ) {}

  script(source: ScriptSource): ScriptAccount {
    const key = sourceKey(source);
    let script = this.scripts.get(key);
    if (!script) this.scripts.set(key, (script = { place: placeOf(this.content, source), lines: [] }));
    return script;
  }

  addToFrame(number: number, ms: number, steps: number): void {
    const frame = this.frames[number & 1];
    if (frame.number !== number) frame.ms = frame.steps = 0;
    frame.number = number;
    frame.ms += ms;
    frame.steps += steps;
  }

  inFrame(number: number): FrameEvent[] {
    const { place, trigger } = this;
    const { number: last, ms, steps } = this.frames[number & 1];
    return last === number ? [{ place, trigger, ms, steps }] : [];
  }

  /** Returns the totals and starts again from nothing. */
  close(): EventCost {
    const { place, trigger, steps, ms, refreshes, refreshMs, stops } = this;
    const cost = {
      place,
      trigger,
      steps,
      ms: ms + refreshMs,
      refreshes,
      refreshMs,
      stops,
      lines: this.closeLines(),
      starves: [],
    };
    this.steps = this.ms = this.refreshes = this.refreshMs = 0;
    this.stops = {};
    return cost;
  }

  /**
   * A command takes nanoseconds and a browser's clock counts tenths of a millisecond. So the event's measured
   * time is shared among its lines by their exact run counts, each weighted by its sampled cost.
   */
  private closeLines(): LineCost[] {
    const active = [...this.scripts.values()].flatMap(({ place, lines }) =>
      lines.flatMap((line, pc) => (line && (line.runs > 0 || line.refreshMs > 0) ? [{ place, pc, line }] : [])),
    );
    const doubtRuns = (DOUBT_MS * this.steps) / (this.ms || DOUBT_MS);
    const weight = (line: LineAccount): number =>
      line.isInert ? 0 : (line.runs * (Math.max(0, line.timedMs) + DOUBT_MS)) / (line.timedRuns + doubtRuns || 1);
    const allWeight = total(active, ({ line }) => weight(line)) || 1;
    return active.map(({ place, pc, line }) => {
      const text = (line.text ??= commandText(this.content, line.command));
      const ms = (this.ms * weight(line)) / allWeight + line.refreshMs;
      const cost = {
        place,
        line: pc + 1,
        text,
        runs: line.runs,
        ms,
        showsPicture: line.command.code === ShowPicture.code,
        isInert: line.isInert,
      };
      line.runs = line.refreshMs = 0;
      return cost;
    });
  }
}
