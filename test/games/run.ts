// npm run test:games -- DIR [--only name,name] [--shots FOLDER]
// Plays each MV or MZ game under DIR in real Electron, with the network denied, and prints a table.
import { relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { findGames } from '../../main/project';
import { lacksElectron } from '../support/app';
import { KEY_SETS, playGame, TICKS, type Outcome } from './play-game';
import type { MvmzProject } from '../../main/kinds/mvmz/project';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, shots: { type: 'string' } },
});
if (positionals.length !== 1 || lacksElectron) {
  console.error(lacksElectron ?? 'Usage: npm run test:games -- DIR [--only name,name] [--shots FOLDER]');
  process.exit(2);
}

const root = resolve(process.env.INIT_CWD ?? '', positionals[0]);
const printRow = (...cells: unknown[]) =>
  console.log(`| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`);
const mark = (passed: boolean) => (passed ? 'yes' : 'no');
const headings = ['Game', 'Engine', 'New game', 'Ticks', 'Saves', 'Loads after restart', 'Shipped saves', 'Notes'];
printRow(...headings);
printRow(...headings.map(() => '---'));

const results: boolean[] = [];
for (const found of findGames(root).filter(({ kind }) => kind.id === 'mvmz')) {
  const project = found.open({}) as MvmzProject;
  const name = relative(root, found.path).split(sep)[0] || project.title;
  if (values.only?.split(',').includes(name) === false) continue;
  const shots = values.shots ? { folder: values.shots, name } : undefined;
  // Random keys find the games' own bugs too, so one that stops in play is tried with fewer. Each stop is reported.
  const stops: string[] = [];
  let outcome!: Outcome;
  for (const [label, keys] of Object.entries(KEY_SETS)) {
    outcome = await playGame(project, keys, shots);
    if (outcome.cause) stops.push(`Stopped${outcome.newGame ? ` under ${label}` : ''}: ${outcome.cause}`);
    else if (stops.length > 0) stops.push(`Passed with ${label}`);
    if (!outcome.cause || !outcome.newGame) break;
  }
  const { newGame, ticks, saved, loaded, shipped, notes } = outcome;
  printRow(
    name,
    `${project.layout.engine} ${project.layout.version ?? ''}`.trim(),
    mark(newGame),
    ticks,
    mark(saved),
    mark(loaded),
    shipped.total > 0 ? `${shipped.loaded} of ${shipped.total}` : '',
    [...stops, ...notes].join('. '),
  );
  results.push(ticks >= TICKS && saved && loaded && shipped.loaded === shipped.total);
}

console.log(`\n${results.filter(Boolean).length} of ${results.length} games passed.`);
process.exitCode = results.length > 0 && results.every(Boolean) ? 0 : 1;
