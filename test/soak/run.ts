// npm run soak -- [--ticks N] [--seed N] [GAME…]: the long form of the soak and of the snapshot property.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { openRm2kProject } from '../../main/kinds/rm2k/open';
import { loadContent } from '../../engines/rm2k/playback/content';
import { PATCHED_GAMES, SHARED, SHARED_GAMES } from '../support/shared';
import { checkRestores } from './restores';
import { soak } from './soak';

const TICKS_PER_START = 1000;
const MEGABYTE = 2 ** 20;
/** Between the first quarter's end and the last. Images and glyphs, which a game has only so many of, stay loaded. */
const MOST_GROWTH = 8 * MEGABYTE;
/** A step that never returns can only be noticed from outside, so each game has a process of its own. */
const HANG_MS = 20 * 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ticks: { type: 'string', default: '200000' },
    seed: { type: 'string', default: '1' },
    child: { type: 'boolean' },
  },
});

function soakOne(path: string, ticks: number, seed: number): void {
  const project = loadContent(openRm2kProject(path, { rtp: join(SHARED, 'rtp') }));
  const heaps: number[] = [];
  const weigh = (): void => {
    gc!();
    heaps.push(process.memoryUsage().heapUsed);
  };
  const betweenStarts = (played: number): void => {
    // The monkey visits far more maps than a player would.
    project.content.maps.clear();
    if (played >= ((heaps.length + 1) * ticks) / 4) weigh();
  };
  const report = soak(project, { seed, ticks, ticksPerStart: TICKS_PER_START, betweenStarts });
  betweenStarts(ticks);
  const snapshots = checkRestores(project, { seed, starts: Math.ceil(ticks / 10_000), stepsPerStart: 2000 });

  const list = (counts: Record<string, number>): string => Object.entries(counts).flat().join(' ');
  console.log(`${basename(path)}: ${ticks} ticks from ${report.starts} starts (${list(report.ticksByScene)})`);
  console.log(`  heap by quarter: ${heaps.map((bytes) => (bytes / MEGABYTE).toFixed(1)).join(', ')} MB`);
  console.log(`  snapshots restored: ${list(snapshots)}`);
  for (const message of new Set(report.gameErrors)) console.log(`  the game's own fault: ${message}`);
  if (heaps[heaps.length - 1] - heaps[0] > MOST_GROWTH) throw new Error('Memory grew.');
}

if (values.child) {
  soakOne(positionals[0], Number(values.ticks), Number(values.seed));
} else {
  const all = [
    ...SHARED_GAMES.map((name) => join(SHARED, 'games', name)),
    ...PATCHED_GAMES.map((name) => join(SHARED, 'conformance/patched/games', name)),
  ];
  for (const path of positionals.length > 0 ? positionals : all) {
    const own = ['--child', '--ticks', values.ticks, '--seed', values.seed, path];
    const args = [...process.execArgv, '--expose-gc', process.argv[1], ...own];
    const { status, error } = spawnSync(process.execPath, args, { stdio: 'inherit', timeout: HANG_MS });
    if (status === 0) continue;
    console.error(`${basename(path)}: ${error ? 'hung' : 'failed'}`);
    process.exitCode = 1;
  }
}
