import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readGuestReplay, replayScript } from '../../../../engines/mvmz/replay';
import { messageOf } from '../../../../locale/phrase';
import { Button, type ButtonName } from '../../../../playback/buttons';
import type { Play } from '../../../../playback/plays/play';
import { ChromeTrace } from '../../../../playback/profiler/chrome-trace';
import { formatPlugins, formatReport } from '../../../../playback/profiler/table';
import type { GuestInput, GuestScript } from '../../../../playback/protocol/guest-play';
import { PlayFiles, readNamed, readPlaysFile, warnOnce, writeChromeTrace } from '../../../plays/files';
import { NoBrowserError } from '../../../sandbox/headless-browser';
import type { ProfileFlags, RunOptions, Terminal } from '../../kind';
import type { MvmzProject } from '../project';
import { HeadlessGame, type Done, type GameListener } from './headless-game';

interface PlayRun extends GameListener {
  /** The plays file, beside which replays are looked for. */
  plays: string;
  script: Partial<GuestScript>;
  screenshot?(tick: number, png: Uint8Array): void;
}

type Key = [code: string, key: string, keyCode: number];

/** The wall clock at the start of every play. */
const START_DATE = Date.UTC(2020, 0, 2, 3, 4, 5);

const KEYS = {
  up: ['ArrowUp', 'ArrowUp', 38],
  right: ['ArrowRight', 'ArrowRight', 39],
  down: ['ArrowDown', 'ArrowDown', 40],
  left: ['ArrowLeft', 'ArrowLeft', 37],
  confirm: ['Enter', 'Enter', 13],
  cancel: ['Escape', 'Escape', 27],
  shift: ['ShiftLeft', 'Shift', 16],
  ...Object.fromEntries([...'0123456789'].map((digit) => [digit, [`Digit${digit}`, digit, digit.charCodeAt(0)]])),
  plus: ['NumpadAdd', '+', 107],
  minus: ['NumpadSubtract', '-', 109],
  multiply: ['NumpadMultiply', '*', 106],
  divide: ['NumpadDivide', '/', 111],
  period: ['NumpadDecimal', '.', 110],
  pageUp: ['PageUp', 'PageUp', 33],
  pageDown: ['PageDown', 'PageDown', 34],
} satisfies Record<string, Key>;

/** A play's buttons as the keys that the engines read for them. */
export function keysOf(input: Play['input']): GuestInput[] {
  return input.flatMap(({ tick, buttons }, index) => {
    const changed = buttons ^ (input[index - 1]?.buttons ?? 0);
    return Object.entries(KEYS).flatMap(([name, [code, key, keyCode]]): GuestInput[] => {
      const bit = Button[name as ButtonName];
      return changed & bit ? [{ tick, kind: buttons & bit ? 'keydown' : 'keyup', code, key, keyCode }] : [];
    });
  });
}

export function scriptOf({ start, seed, input }: Pick<Play, 'start' | 'seed' | 'input'>): GuestScript {
  return { start, seed, dateMs: START_DATE, input: keysOf(input), checks: [], trace: 'none', profile: false };
}

/** Runs every play of a file, each from a fresh start, and returns how many failed. */
export function runPlays(project: MvmzProject, options: RunOptions, complain: (text: string) => void): Promise<number> {
  const warn = warnOnce(complain);
  return forEachPlay(project, options, complain, async (game, play) => {
    mkdirSync(options.out, { recursive: true });
    const files = new PlayFiles(options.out, play.name);
    try {
      await perform(game, play, {
        plays: options.plays,
        script: { trace: play.trace ? 'all' : 'last' },
        warn,
        line: (json) => files.addLine(json),
        screenshot: (tick, png) => files.addScreenshot(tick, png),
      });
    } finally {
      files.close();
    }
  });
}

/** Likewise, and prints where each play's time went. */
export async function profilePlays(project: MvmzProject, flags: ProfileFlags, terminal: Terminal): Promise<number> {
  const warn = warnOnce(terminal.complain);
  const trace = new ChromeTrace();
  const failures = await forEachPlay(project, flags, terminal.complain, async (game, play) => {
    const { profile, spans = [] } = await perform(game, play, { plays: flags.plays, script: { profile: true }, warn });
    const track = trace.track(play.name);
    for (const span of spans) track(...span);
    if (profile)
      terminal.print(`${play.name}: ${formatReport(profile, flags.top)}\n${formatPlugins(profile, flags.top)}`);
  });
  if (flags.trace) writeChromeTrace(flags.trace, trace, terminal);
  return failures;
}

/** Runs a play or a replay to its end, and returns the page's last report. */
async function perform(game: HeadlessGame, play: Play, run: PlayRun): Promise<Done> {
  const file = play.replay === undefined ? undefined : resolve(dirname(run.plays), play.replay);
  const replay =
    file === undefined ? undefined : readGuestReplay(file, readNamed('replay', file), game.project.layout.title);
  const ticks = Math.min(play.ticks, replay?.ticks ?? Infinity);
  try {
    await game.begin({ ...(replay ? replayScript(replay) : scriptOf(play)), ...run.script }, run, replay?.files);
    for (const tick of [...new Set(play.screenshots)]
      .filter((at) => run.screenshot && at <= ticks)
      .sort((a, b) => a - b)) {
      await game.order({ kind: 'advance', to: tick, shows: 'screenshot' });
      if (game.tick < tick) break;
      const { value: png } = await game.order({ kind: 'screenshot' });
      if (png) run.screenshot?.(tick, Buffer.from(png, 'base64'));
      else run.warn(`play "${play.name}" has nothing to draw at tick ${tick}.`);
    }
    await game.order({ kind: 'advance', to: ticks });
    return await game.order({ kind: 'finish' });
  } finally {
    const wrongAt = game.outOfStepAt ?? (game.hasEnded && game.tick < ticks ? game.tick : undefined);
    if (replay && wrongAt !== undefined) run.warn(`${file} is out of step by its tick ${wrongAt}.`);
  }
}

async function forEachPlay(
  project: MvmzProject,
  { plays }: { plays: string },
  complain: (text: string) => void,
  each: (game: HeadlessGame, play: Play) => Promise<void>,
): Promise<number> {
  const game = new HeadlessGame(project);
  const errorsOf = async (play: Play): Promise<string[]> => {
    game.survived.clear();
    const stop = await each(game, play).catch((error: unknown) => {
      if (error instanceof NoBrowserError) throw error;
      return messageOf(error);
    });
    return [...game.survived, ...(stop ? [stop] : [])].map((text) => `play "${play.name}": ${text}`);
  };
  let failures = 0;
  try {
    for (const line of readPlaysFile(plays)) {
      const errors = line.error === undefined ? await errorsOf(line.play) : [line.error];
      errors.forEach((text) => complain(text));
      if (errors.length > 0) failures++;
    }
  } finally {
    await game.close();
  }
  return failures;
}
