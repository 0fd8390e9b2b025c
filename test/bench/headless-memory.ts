// The peak memory of `koma run` as it starts a game and draws its title. The game is the first argument.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin } from '../../package.json';
import { SHARED } from '../support/shared';

const game = process.argv[2] ?? join(SHARED, 'games/allreise');
if (!existsSync(game)) throw new Error(`${game} is missing: name a game, or set KOMA_SHARED`);

const folder = mkdtempSync(join(tmpdir(), 'koma-bench-'));
const [plays, reporter] = [join(folder, 'plays.jsonl'), join(folder, 'report.cjs')];
writeFileSync(plays, JSON.stringify({ name: 'title', title: true, ticks: 60, screenshots: [60] }));
writeFileSync(reporter, 'process.on("exit", () => console.log(process.resourceUsage().maxRSS));');
const peakMb = (...args: string[]) => Number(execFileSync(process.execPath, ['--require', reporter, ...args])) / 1024;

const koma = peakMb(bin.koma, 'run', game, '--plays', plays, '--out', folder);
console.log(
  `Peak memory to the title, headless: ${koma.toFixed(0)} MB; an empty Node takes ${peakMb('-e', '0').toFixed(0)} MB.`,
);
rmSync(folder, { recursive: true });
