// npm run test:games -- DIR [--only name,name] [--shots FOLDER] [--no-window | --resume-only]
// Plays each MV or MZ game under DIR in real Electron, with the network denied, then twice by `koma run`, and prints a table.
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { findGames } from '../../main/project';
import { lacksElectron } from '../support/app';
import { KEY_SETS, playGame, TICKS } from './play-game';
import { repeatGame } from './repeat-game';
import { resumeGame } from './resume-game';
import type { MvmzProject } from '../../main/kinds/mvmz/project';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    shots: { type: 'string' },
    'no-window': { type: 'boolean' },
    'resume-only': { type: 'boolean' },
  },
});
const hasWindow = !values['no-window'];
const lacking = hasWindow ? lacksElectron : undefined;
if (positionals.length !== 1 || lacking) {
  console.error(
    lacking ?? 'Usage: npm run test:games -- DIR [--only name,name] [--shots FOLDER] [--no-window | --resume-only]',
  );
  process.exit(2);
}

const root = resolve(process.env.INIT_CWD ?? '', positionals[0]);
const printRow = (...cells: unknown[]) =>
  console.log(`| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`);
const mark = (passed: boolean) => (passed ? 'yes' : 'no');
const inWindow = ['New game', 'Ticks', 'Saves', 'Loads after restart', 'Shipped saves'];
const allTrials = [
  { headings: inWindow, run: playInWindow, isWanted: hasWindow && !values['resume-only'] },
  { headings: ['Resumes after a kill'], run: killAndResume, isWanted: hasWindow },
  { headings: ['Equal traces', 'Lines', 'Speed'], run: playTwice, isWanted: !values['resume-only'] },
];
const trials = allTrials.filter(({ isWanted }) => isWanted);
const headings = ['Game', 'Engine', ...trials.flatMap((trial) => trial.headings), 'Notes'];
printRow(...headings);
printRow(...headings.map(() => '---'));

interface Result {
  cells: unknown[];
  notes: string[];
  passed: boolean;
}

/** Random keys find the games' own bugs too, so one that stops in play is tried with fewer. Each stop is reported. */
async function withFewerKeys<Tried extends { cause?: string }>(
  attempt: (keys: string[]) => Promise<Tried>,
  hasStarted: (tried: Tried) => boolean,
): Promise<Tried & { stops: string[] }> {
  const stops: string[] = [];
  let tried!: Tried;
  for (const [label, keys] of Object.entries(KEY_SETS)) {
    tried = await attempt(keys);
    if (tried.cause) stops.push(`Stopped${hasStarted(tried) ? ` under ${label}` : ''}: ${tried.cause}`);
    else if (stops.length > 0) stops.push(`Passed with ${label}`);
    if (!tried.cause || !hasStarted(tried)) break;
  }
  return { ...tried, stops };
}

async function playInWindow(project: MvmzProject, name: string): Promise<Result> {
  const shots = values.shots ? { folder: values.shots, name } : undefined;
  const { newGame, ticks, saved, loaded, shipped, notes, stops } = await withFewerKeys(
    (keys) => playGame(project, keys, shots),
    (outcome) => outcome.newGame,
  );
  return {
    cells: [
      mark(newGame),
      ticks,
      mark(saved),
      mark(loaded),
      shipped.total > 0 ? `${shipped.loaded} of ${shipped.total}` : '',
    ],
    notes: [...stops, ...notes],
    passed: ticks >= TICKS && saved && loaded && shipped.loaded === shipped.total,
  };
}

async function killAndResume(project: MvmzProject, name: string): Promise<Result> {
  const { isSame, notes } = await resumeGame(project, values.shots ? { folder: values.shots, name } : undefined);
  return { cells: [mark(isSame)], notes, passed: isSame };
}

async function playTwice({ path }: MvmzProject, name: string): Promise<Result> {
  const shot = values.shots && join(values.shots, `${name}-run.png`);
  const { isEqual, lines, speed, stops } = await withFewerKeys(
    (keys) => repeatGame(path, keys, shot),
    (repetition) => repetition.lines > 0,
  );
  return { cells: [mark(isEqual), lines, `${speed.toFixed(1)}×`], notes: stops, passed: isEqual };
}

const results: boolean[] = [];
for (const found of findGames(root).filter(({ kind }) => kind.id === 'mvmz')) {
  const project = found.open({}) as MvmzProject;
  const name = relative(root, found.path).split(sep)[0] || project.title;
  if (values.only?.split(',').includes(name) === false) continue;
  const parts: Result[] = [];
  for (const { run } of trials) parts.push(await run(project, name));
  const engine = `${project.layout.engine} ${project.layout.version ?? ''}`.trim();
  printRow(name, engine, ...parts.flatMap(({ cells }) => cells), parts.flatMap(({ notes }) => notes).join('. '));
  results.push(parts.every(({ passed }) => passed));
}

console.log(`\n${results.filter(Boolean).length} of ${results.length} games passed.`);
process.exitCode = results.length > 0 && results.every(Boolean) ? 0 : 1;
