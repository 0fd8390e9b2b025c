import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../../playback/pacing';
import { runKoma } from '../support/command';
import { TICKS } from './play-game';

export interface Repetition {
  /** Both plays ran to their end, with the same trace. */
  isEqual: boolean;
  lines: number;
  /** Against real time, for the whole command: the browser's start and the game's loading count too. */
  speed: number;
  cause?: string;
}

const TICKS_PER_KEY = 12;
const BUTTONS: Record<string, string> = { Enter: 'confirm', Escape: 'cancel' };

/** Gives `koma run` one play of seeded keys twice. Only the second takes screenshots, which must change nothing. */
export async function repeatGame(path: string, keys: string[], shot?: string): Promise<Repetition> {
  let dice = 1;
  const input = Array.from({ length: TICKS / TICKS_PER_KEY }, (_, index) => {
    dice = (dice * 48271) % 0x7fffffff;
    const key = keys[dice % keys.length];
    return [
      [index * TICKS_PER_KEY + 1, BUTTONS[key] ?? key],
      [(index + 1) * TICKS_PER_KEY - 2, ''],
    ];
  }).flat();
  const out = mkdtempSync(join(tmpdir(), 'koma-games-'));
  const run = async (name: string, screenshots: number[]) => {
    const [plays, trace] = [join(out, 'plays.jsonl'), join(out, `${name}.trace.jsonl`)];
    writeFileSync(plays, JSON.stringify({ name, ticks: TICKS, input, screenshots }));
    const start = performance.now();
    const { status, stderr } = await runKoma(['run', path, '--plays', plays, '--out', out]);
    const seconds = (performance.now() - start) / 1000;
    const cause = status === 0 ? undefined : stderr.trim().split('\n').at(-1);
    return { seconds, cause, trace: existsSync(trace) ? readFileSync(trace, 'utf8') : '' };
  };
  try {
    const first = await run('first', []);
    const [lines, speed] = [first.trace.split('\n').length - 1, TICKS / TICKS_PER_SECOND / first.seconds];
    if (first.cause) return { isEqual: false, lines, speed, cause: first.cause };
    const second = await run('second', [TICKS / 2, TICKS]);
    const last = join(out, `second.${TICKS}.png`);
    const cause = second.cause ?? (existsSync(last) ? undefined : 'The game quit.');
    if (shot && !cause) cpSync(last, shot);
    return { isEqual: !cause && first.trace === second.trace, lines, speed, cause };
  } finally {
    rmSync(out, { recursive: true });
  }
}
