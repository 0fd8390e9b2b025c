import { attachProbe, type Game, type GameOptions } from '../..';
import type { LoadedContent } from '../content';
import { perform, type Play } from '../plays';
import { closeFrame, framePeriod, slowest } from '../../../../playback/profiler/frames';
import { mergeReports } from '../../../../playback/profiler/merge';
import { Profiler } from './profiler';
import type { ProfileReport, SlowFrame, SpanSink } from '../../../../playback/profiler/report';

/** Starvation is judged per report, so a play is cut into stretches of this many ticks. */
const TICKS_PER_REPORT = 60;
const WORST_TICKS = 5;

export interface ProfileOptions extends Pick<GameOptions, 'saves' | 'scheduler'> {
  now: () => number;
  spans?: SpanSink;
  warn(text: string): void;
}

export interface ProfiledPlay {
  report: ProfileReport;
  /** Why the play could not go on, if it could not. The report covers what ran. */
  error?: unknown;
}

/** Runs a play as fast as it goes, without drawing, and adds up what its events cost. */
export function profilePlay(
  loaded: LoadedContent,
  play: Play,
  { now, spans, warn, saves, scheduler }: ProfileOptions,
): ProfiledPlay {
  let profiler: Profiler | undefined;
  let report = mergeReports([]);
  let tickStart = 0;
  /** Of this tick, before it stalled. */
  let stalledMs = 0;
  let worst: SlowFrame[] = [];

  function collect(): void {
    const latest = profiler?.takeReport(null, [], []);
    if (latest?.ticks) report = mergeReports([report, latest]);
  }

  function afterTick(game: Game): void {
    if (profiler) {
      const updateMs = stalledMs + profiler.tickEnds(true);
      const number = profiler.frameEnds();
      stalledMs = 0;
      if (updateMs > (worst[WORST_TICKS - 1]?.frame.interval ?? -1)) {
        const after = { scriptMs: 0, waitsForFiles: false, period: framePeriod() };
        const frame = closeFrame({ at: tickStart, updateMs, drawMs: 0, ticks: 1 }, tickStart, after);
        worst = slowest([...worst, profiler.describeFrame(number, frame, game.state.updates)], WORST_TICKS);
      }
      spans?.(`Tick ${game.state.updates}`, tickStart, now());
      if (game.state.updates % TICKS_PER_REPORT === 0) collect();
    } else {
      attachProbe(game, (profiler = new Profiler(game, now, spans)));
    }
    for (const cue of game.out.splice(0)) if (cue.kind === 'warning') warn(cue.text);
    tickStart = now();
    profiler.tickStarts();
  }

  // Reading a file is no part of what a tick costs.
  const untimed: LoadedContent = {
    ...loaded,
    supply(need) {
      stalledMs += profiler?.tickEnds(false) ?? 0;
      loaded.supply(need);
      profiler?.tickStarts();
    },
  };
  let error: unknown;
  try {
    perform(untimed, play, { saves, scheduler }, afterTick);
  } catch (cause) {
    error = cause;
  }
  collect();
  return { report: { ...report, slowFrames: worst }, error };
}
